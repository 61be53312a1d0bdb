// A party in the list, and the pieces of it that cards share. A button carries its deeds as JSON.

import { arrived } from "./forecast.js";
import { ZONE, element } from "./page.js";

/** @typedef {import("./list.js").Party} Party */
/** @typedef {import("./list.js").Person} Person */
/** @typedef {import("./queue.js").Deed} Deed */

const [DAY, TIME] = [formatter({ dateStyle: "medium" }), formatter({ timeStyle: "short" })];

/** @param {Party} party */
export function row(party) {
  const [size, here, awaited] = [party.people.length, arrived(party), party.people.filter(({ arrival }) => !arrival)];
  const notes = [
    party.maybe && "Said maybe",
    size > 1 && (here.length && awaited.length ? `${here.length} of ${size} here` : `Party of ${size}`),
    here[0] && `In ${byWhom(here[0])}`,
  ];
  const about = element("div", {}, element("b", {}, element("bdi", {}, party.people[0]?.name ?? "")), element("p", { class: "hint" }, notes.filter(Boolean).join(" · ")));
  const acts = party.walk_in ? [party.walk_in] : [...new Set(here.map(({ act }) => act))];
  const [label, deeds] = awaited.length
    ? [size > 1 ? `Check in ${awaited.length}` : "Check in", [arrive(party, awaited)]]
    : [party.walk_in ? "Remove walk-in" : "Undo", acts.map((act) => undo(party, act))];
  const main = deedButton(label, deeds, {
    id: `party-${party.id}`,
    class: `button ${awaited.length ? "admit" : ""}`,
    "aria-label": `${label}: ${party.people[0]?.name}`,
  });
  return element("li", { class: `door-party ${awaited.length ? "" : "arrived"}` }, about, main, ...ticks(party, "row"));
}

/**
 * A button for each person, if there are several.
 * @param {Party} party
 * @param {string} place
 */
export function ticks(party, place) {
  if (party.people.length < 2 || typeof party.id === "string") return [];
  const buttons = party.people.map((person) => {
    const deed = person.arrival ? undo(party, person.arrival.act, person) : arrive(party, [person]);
    const attributes = { id: `${place}-${party.id}-${person.id}`, class: "button door-person", "aria-pressed": `${Boolean(person.arrival)}` };
    return deedButton(element("bdi", {}, person.name), [deed], attributes);
  });
  return [element("div", { class: "row" }, ...buttons)];
}

/**
 * @param {Party} party
 * @param {Person[]} people
 * @returns {Deed}
 */
export function arrive(party, people) {
  return { do: "arrive", party: Number(party.id), people: people.map(({ id }) => id), name: people[0]?.name, size: people.length };
}

/**
 * @param {Party} party
 * @param {string} of
 * @param {Person} [person] Or else everyone whom that act checked in.
 * @returns {Deed}
 */
export function undo({ id, people, walk_in }, of, person) {
  const removal = !person && of === walk_in ? { removes: true, size: people.length } : {};
  return { do: "undo", of, party: typeof id === "number" ? id : undefined, person: person?.id, name: (person ?? people[0])?.name, ...removal };
}

/**
 * @param {Node | string} label
 * @param {Deed[]} deeds
 * @param {Record<string, string>} [attributes]
 */
export function deedButton(label, deeds, attributes) {
  return element("button", { class: "button", "data-deeds": JSON.stringify(deeds), ...attributes }, label);
}

/** @param {import("./list.js").Arrival} arrival */
export function byWhom({ at, by }) {
  return `${when(at)} by \u2068${by}\u2069`;
}

/** @param {number} at */
export function when(at) {
  return `${DAY.format(at) === DAY.format() ? "" : `on ${DAY.format(at)} `}at ${TIME.format(at)}`;
}

/**
 * In the event's zone, as in exports. An old phone that does not know the zone uses its own.
 * @param {Intl.DateTimeFormatOptions} style
 */
function formatter(style) {
  try {
    return new Intl.DateTimeFormat([], { ...style, timeZone: ZONE });
  } catch {
    return new Intl.DateTimeFormat([], style);
  }
}
