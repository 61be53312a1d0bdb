// What came of an act, in a colour and in words that can be read at arm's length.

import { arrived } from "./forecast.js";
import { element } from "./page.js";
import { arrive, byWhom, deedButton, ticks, undo } from "./rows.js";

/** @typedef {import("./list.js").Party} Party */
/** @typedef {import("./queue.js").Act} Act */

/** @type {Record<string, [tone: string, heading: string, advice?: string]>} */
const WORDS = {
  checking: ["plain", "Checking the ticket…"],
  checked_in: ["good", "Checked in"],
  walked_in: ["good", "Added and checked in"],
  undone: ["plain", "Undone"],
  already: ["wary", "Already checked in"],
  full: ["wary", "Not enough seats", "They are not counted until you let them in over capacity."],
  withdrawn: ["bad", "Withdrawn", "This reply was withdrawn, so it holds no seat."],
  waitlisted: ["bad", "On the waitlist", "This party has not been given a seat."],
  pending: ["bad", "Not approved", "The host has not approved this reply."],
  other_event: ["bad", "Wrong event", "This ticket is for another event or date."],
  unknown: ["bad", "Not on the list", "The reply was deleted or changed. Try their name."],
  no_ticket: ["bad", "Not a ticket", "Ask for the code in their mail or on their reply page, or find their name."],
  offline: ["wary", "No connection", "Tickets need the network. Find their name instead."],
  invalid: ["bad", "Not saved"],
  no_camera: ["wary", "No camera"],
};

/**
 * @param {Act} act
 * @param {import("./queue.js").Result} result
 * @param {Party | undefined} party As it stands now.
 */
export function card(act, { outcome, message }, party) {
  const [tone, heading, advice = message] = WORDS[outcome] ?? ["bad", outcome];
  const [name, size] = [act.name ?? party?.people[0]?.name, act.size ?? (act.of ? 1 : party?.people.length) ?? 1];
  const earlier = outcome === "already" ? [...new Set(arrived(party).map(byWhom))].map((how) => `Checked in ${how}.`) : [];
  const words = element(
    "div",
    {},
    element("h2", {}, heading),
    ...(name ? [element("p", {}, element("b", {}, element("bdi", {}, name), size > 1 ? ` + ${size - 1}` : ""))] : []),
    ...[...earlier, advice].flatMap((line) => (line ? [element("p", {}, line)] : [])),
  );
  const close = element("button", { class: "button quiet", "data-dismiss": act.id }, act.setback ? "Dismiss" : "Close");
  const buttons = choices(act, outcome, party);
  const people = party && act.do === "scan" ? ticks(party, "card") : [];
  return element("div", { class: `door-card ${tone}` }, words, close, ...people, ...(buttons.length ? [element("div", { class: "row" }, ...buttons)] : []));
}

/**
 * @param {Act} act
 * @param {string} outcome
 * @param {Party | undefined} party
 */
function choices(act, outcome, party) {
  const awaited = party?.people.filter(({ arrival }) => !arrival) ?? [];
  if (party && ["checked_in", "walked_in"].includes(outcome)) return [deedButton("Undo", [undo(party, act.id)])];
  if (party && outcome === "already" && awaited.length) return [deedButton(`Check in the other ${awaited.length}`, [arrive(party, awaited)])];
  const settles = { "data-dismiss": act.id };
  if (outcome === "full") return [element("button", { class: "button", "data-overfill": act.id }, "Let in over capacity")];
  if (act.do === "arrive" && outcome !== "already") {
    return [deedButton("Add as a walk-in", [{ do: "walk_in", name: act.name, size: act.size }], settles)];
  }
  return [];
}
