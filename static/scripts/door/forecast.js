// The list as it will be once the waiting acts have reached the server.

import { list, matches } from "./list.js";
import { ACCOUNT } from "./page.js";
import { queue } from "./queue.js";

/** @typedef {import("./list.js").Party} Party */

export function forecast() {
  /** @type {Map<Party["id"], Party | undefined>} */
  const changed = new Map();
  const get = (/** @type {Party["id"]} */ id) => (changed.has(id) ? changed.get(id) : list.get(id));
  const counts = { ...list.counts };
  for (const act of queue.waiting()) {
    const id = subjectOf(act);
    const before = get(id);
    const after = applied(act, before);
    changed.set(id, after);
    counts.arrived += arrived(after).length - arrived(before).length;
    counts.expected += seats(after) - seats(before);
    if (counts.free !== null) counts.free = Math.max(0, counts.free - seats(after) + seats(before));
  }

  /** @param {string} typed */
  function* find(typed) {
    for (const [id, party] of changed) if (party && !list.get(id) && matches(party, typed)) yield party;
    for (const party of list.find(typed)) {
      const foreseen = get(party.id);
      if (foreseen) yield foreseen;
    }
  }
  return { counts, get, find };
}

/** @param {import("./queue.js").Act} act */
export function subjectOf(act) {
  return act.party ?? act.of ?? act.id;
}

/** @param {Party | null | undefined} party */
export function arrived(party) {
  return party?.people.flatMap(({ arrival }) => arrival ?? []) ?? [];
}

/** @param {Party | undefined} party */
function seats(party) {
  return party && !party.maybe ? party.people.length : 0;
}

/**
 * @param {import("./queue.js").Act} act
 * @param {Party | undefined} party
 * @returns {Party | undefined}
 */
function applied(act, party) {
  const arrival = { at: act.made, by: act.signed || ACCOUNT, act: act.id };
  if (act.do === "walk_in") {
    const names = Array.from({ length: act.size ?? 1 }, (_, id) => (id ? `Guest ${id}` : (act.name ?? "")));
    return { id: act.id, walk_in: act.id, people: names.map((name, id) => ({ id, name, arrival })) };
  }
  if (!party || act.removes) return undefined;
  const people = party.people.map((person) => {
    if (act.people?.includes(person.id)) return { ...person, arrival: person.arrival ?? arrival };
    const isUndone = person.arrival?.act === act.of && (act.person ?? person.id) === person.id;
    return isUndone ? { ...person, arrival: undefined } : person;
  });
  return { ...party, people, maybe: list.get(party.id)?.maybe && !people.some((person) => person.arrival) };
}
