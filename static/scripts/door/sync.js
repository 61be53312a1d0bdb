// Sends the waiting acts in order, and then asks for news. One request at a time, so no answer overtakes another.

import { list } from "./list.js";
import { queue } from "./queue.js";
import { Refusal, call } from "./server.js";

/** @typedef {import("./queue.js").Act} Act */
/** @typedef {import("./queue.js").Result} Result */

const POLL = 2500;
export const SUCCESSES = ["checked_in", "walked_in", "undone"];

/** @type {{state: "loading" | "live" | "offline" | "locked", reason: string}} */
export const connection = { state: "loading", reason: "" };
/** @type {Act[]} Only the server can judge a ticket, so a scan is never kept for later. */
const scans = [];
let interrupt = () => {};

/** @param {Act} act */
export function submit(act) {
  if (act.do === "scan") scans.push(act);
  else queue.put(act);
  interrupt();
}

/**
 * Returns only once the link or the sign-in has ended.
 * @param {(act: Act, result: Result) => void} settled
 * @param {() => void} changed
 */
export async function keepInStep(settled, changed) {
  addEventListener("online", () => interrupt());
  document.addEventListener("visibilitychange", () => interrupt());
  while (!connection.reason) {
    const [act] = [...queue.waiting(), ...scans];
    const stop = new AbortController();
    let [isInterrupted, hasMore] = [false, false];
    interrupt = () => {
      isInterrupted = true;
      if (!act) stop.abort();
    };
    try {
      if (act) settled(act, await send(act));
      hasMore = act ? true : await fetchNews(stop);
      connection.state = list.isWhole ? "live" : "loading";
    } catch (cause) {
      if (cause instanceof Refusal && cause.locksOut) {
        const reason = cause.status === 401 ? "You are signed out. Reload this page to sign in again." : cause.message;
        Object.assign(connection, { state: "locked", reason });
      } else if (act || !isInterrupted) {
        connection.state = "offline";
        scans.splice(0).forEach((scan) => settled(scan, { outcome: "offline" }));
      }
    }
    changed();
    if (!hasMore && !isInterrupted && !connection.reason) await rest();
  }
}

function rest() {
  return new Promise((resolve) => {
    interrupt = () => resolve(null);
    setTimeout(resolve, document.hidden ? POLL * 10 : POLL);
  });
}

/**
 * @param {AbortController} stop
 * @returns {Promise<boolean>} Whether there is more.
 */
async function fetchNews(stop) {
  const page = await call(`list?${new URLSearchParams(list.cursor)}`, undefined, stop);
  list.takeIn(page);
  return page.more;
}

/** @param {Act} act */
async function send(act) {
  /** @type {Result} */
  let result;
  try {
    const { counts, ...done } = await call("acts", JSON.stringify({ ...act, ago: Math.max(0, Date.now() - act.made) }));
    list.counts = counts;
    if (done.id) list.put(done.id, done.party);
    result = done;
  } catch (cause) {
    if (!(cause instanceof Refusal) || cause.locksOut) throw cause;
    result = { outcome: cause.status === 409 ? "full" : "invalid", message: cause.message };
  }
  if (act.do === "scan") scans.shift();
  else if (SUCCESSES.includes(result.outcome)) queue.remove(act.id);
  // The guest is probably inside by now, so this stays until someone has decided.
  else queue.put({ ...act, setback: result });
  if (act.of && act.person === undefined) queue.remove(act.of);
  return result;
}
