// What this phone has done and the server has not settled. It is written down before it is sent.
// Acts are kept by event, so a new link sends what an expired one left, and each has a key, so tabs cannot collide.

import { EVENT } from "./page.js";

/**
 * @typedef {object} Deed
 * @property {"scan" | "arrive" | "walk_in" | "undo"} do
 * @property {string} [ticket]
 * @property {number} [party]
 * @property {number[]} [people]
 * @property {string} [of]
 * @property {number} [person]
 * @property {string} [name] Whom it is about.
 * @property {number} [size]
 * @property {boolean} [overfill]
 * @property {boolean} [removes] This undo deletes a walk-in.
 */
/** @typedef {{outcome: string, id?: number | null, party?: import("./list.js").Party | null, message?: string}} Result */
/** @typedef {Deed & {id: string, made: number, signed: string, setback?: Result}} Act A setback awaits a decision. */

const PREFIX = `door:${EVENT}:`;
/** @type {Map<string, string>} What the browser would not store. */
const unstored = new Map();
let latest = 0;

export const queue = {
  /**
   * @param {Deed} deed
   * @param {string} signed
   * @returns {Act}
   */
  stamp(deed, signed) {
    latest = Math.max(Date.now(), latest + 1);
    return { ...deed, id: btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12)))), made: latest, signed };
  },

  /** @param {Act} act */
  put: (act) => store(PREFIX + act.id, JSON.stringify(act)),
  /** @param {string} id */
  remove: (id) => store(PREFIX + id, null),
  waiting: () => all().filter((act) => !act.setback),
  setbacks: () => all().filter((act) => act.setback),
};

/** @param {string} key */
export function stored(key) {
  return unstored.get(key) ?? storage()?.getItem(key) ?? "";
}

/**
 * @param {string} key
 * @param {string | null} value
 */
export function store(key, value) {
  unstored.delete(key);
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    if (value !== null) unstored.set(key, value);
  }
}

function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @returns {Act[]} Oldest first. */
function all() {
  const keys = [...new Set([...Object.keys(storage() ?? {}), ...unstored.keys()])].filter((key) => key.startsWith(PREFIX));
  return keys.map(stored).filter(Boolean).map((text) => JSON.parse(text)).sort((one, other) => one.made - other.made);
}

// With storage blocked, a reload would lose them.
addEventListener("beforeunload", (event) => {
  if ([...unstored.keys()].some((key) => key.startsWith(PREFIX))) event.preventDefault();
});
