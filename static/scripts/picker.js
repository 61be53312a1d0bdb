// Recolours the themes' previews as the host tries accents.

import { all, fieldsOf, on } from "./dom.js";

export function enhancePicker() {
  let pause = 0;
  on("input", "[data-picker]", (picker, { target }) => {
    if (target instanceof HTMLInputElement && target.type === "color") {
      all(picker, "[value=other]", HTMLInputElement).forEach((other) => (other.checked = true));
    }
    // Dragging through the colour well passes hundreds of colours.
    clearTimeout(pause);
    pause = setTimeout(() => recolour(picker), 120);
  });
}

/** @param {HTMLElement} picker */
function recolour(picker) {
  const fields = fieldsOf(picker);
  const accent = fields.get(fields.get("accent") === "other" ? "other_accent" : "accent");
  for (const frame of all(picker, "iframe", HTMLIFrameElement)) {
    const sheets = [...(frame.contentDocument?.querySelectorAll("link[rel=stylesheet]") ?? [])];
    const shown = sheets.at(-1)?.getAttribute("href");
    const href = shown?.replace(/\w+(?=\/guest\.css$)/, (accent || frame.dataset.accent || "").slice(1));
    if (href === shown) continue;
    // The old sheet stays until the new one is there, so that nothing flashes.
    const onload = () => sheets.forEach((sheet) => sheet.remove());
    frame.contentDocument?.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload }));
  }
}
