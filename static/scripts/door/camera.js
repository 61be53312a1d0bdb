// Reads QR codes from the back camera: in the browser where it can, or else on the server from small grey frames.

import { byId, say } from "./page.js";
import { call } from "./server.js";

/** @typedef {() => Promise<string | null | undefined>} Reader */

const SIDE = 480;
const PAUSE = 200;
/** A ticket that stays in view is one scan. It must be away this long to be another. */
const AWAY = 2500;

const video = byId("video", HTMLVideoElement);
/** @type {MediaStream | null} */
let stream = null;

/**
 * @param {(text: string) => void} found
 * @param {(reason: string) => void} failed
 */
export function enhanceCamera(found, failed) {
  const button = byId("scan", HTMLButtonElement);
  button.addEventListener("click", async () => {
    if (stream) return use(null);
    if (!isSecureContext) return failed("Browsers open the camera only on a page served over HTTPS, and this one is not. Find guests by name instead.");
    button.disabled = true;
    try {
      use(await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 1280 } } }));
      await video.play();
      scrollTo(0, 0);
      watch((await builtInReader()) ?? serverReader(), found);
    } catch (cause) {
      use(null);
      const isRefused = cause instanceof DOMException && cause.name === "NotAllowedError";
      failed(`${isRefused ? "Allow the camera in the browser’s settings for this site" : "Check that no other app is using it"}, or find guests by name.`);
    } finally {
      button.disabled = false;
    }
  });
  document.addEventListener("visibilitychange", stopCamera);
}

export function stopCamera() {
  use(null);
}

/** @param {MediaStream | null} next */
function use(next) {
  stream?.getTracks().forEach((track) => track.stop());
  video.srcObject = stream = next;
  byId("camera", HTMLElement).hidden = !next;
  say("scan-label", next ? "Stop the camera" : "Scan tickets");
}

/**
 * @param {Reader} read
 * @param {(text: string) => void} found
 */
async function watch(read, found) {
  let last = { text: "", seen: 0 };
  for (const watched = stream; stream && stream === watched; await new Promise((resolve) => setTimeout(resolve, PAUSE))) {
    try {
      const text = video.videoWidth ? await read() : null;
      say("camera-note", "Hold the ticket in the middle.");
      if (text && text !== last.text) found(text);
      if (text || Date.now() - last.seen > AWAY) last = { text: text ?? "", seen: Date.now() };
    } catch {
      say("camera-note", "Scanning needs the network. Find guests by name for now.");
    }
  }
}

/** @returns {Promise<Reader | undefined>} */
async function builtInReader() {
  const Detector = Reflect.get(window, "BarcodeDetector");
  if (!(await Detector?.getSupportedFormats())?.includes("qr_code")) return;
  const detector = new Detector({ formats: ["qr_code"] });
  // Some phones offer it and then lack the service behind it.
  const otherwise = serverReader();
  return () => detector.detect(video).then((/** @type {{rawValue: string}[]} */ codes) => codes[0]?.rawValue, otherwise);
}

/** @returns {Reader} */
function serverReader() {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  return async () => {
    const [context, side] = [canvas.getContext("2d"), Math.min(video.videoWidth, video.videoHeight)];
    if (!context) return null;
    context.globalCompositeOperation = "source-over";
    context.drawImage(video, (video.videoWidth - side) / 2, (video.videoHeight - side) / 2, side, side, 0, 0, SIDE, SIDE);
    // Safari has no canvas filter, and this takes the colour out too.
    context.globalCompositeOperation = "saturation";
    context.fillRect(0, 0, SIDE, SIDE);
    const frame = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.6));
    return (await call("frame", frame)).text;
  };
}
