// What came of an act, in a colour and in words that can be read at arm's length.

import { arrived } from "./forecast.js";
import { element } from "./page.js";
import { arrive, byWhom, deedButton, ticks, undo, when } from "./rows.js";

/** @typedef {import("./list.js").Party} Party */
/** @typedef {import("./queue.js").Act} Act */

/** @type {Record<string, [tone: string, heading: string, advice?: string]>} */
const WORDS = {
  checking: ["plain", "Checking the ticket…"],
  checked_in: ["good", "Checked in"],
  walked_in: ["good", "Added and checked in"],
  undone: ["plain", "Undone"],
  removed: ["plain", "Walk-in removed"],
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

/** After this long a card turns from green to plain, so that it is not taken for the next guest's. */
const FRESH = 8000;

/**
 * @param {string} outcome
 * @returns {(typeof WORDS)[string]}
 */
export function wordsFor(outcome) {
  return WORDS[outcome] ?? ["bad", outcome];
}

/**
 * @param {Act} act
 * @param {import("./queue.js").Result} result
 * @param {Party | undefined} party As it stands now.
 */
export function card(act, result, party) {
  const outcome = result.outcome === "undone" && act.removes && !party ? "removed" : result.outcome;
  const [tone, heading, advice = result.message] = wordsFor(outcome);
  const [name, size] = [act.name ?? party?.people[0]?.name, act.size ?? (act.of ? 1 : party?.people.length) ?? 1];
  const who = name ? [element("p", {}, element("b", {}, element("bdi", {}, name), size > 1 ? ` + ${size - 1}` : ""))] : [];
  const earlier = outcome === "already" ? [...new Set(arrived(party).map(byWhom))].map((how) => `Checked in ${how}.`) : [];
  const lines = [...earlier, advice, act.setback && `${act.do === "scan" ? "Scanned" : "Ticked"} at this door ${when(act.made)}.`];
  const words = element("div", {}, element("h2", {}, heading), ...who, ...lines.flatMap((line) => (line ? [element("p", {}, line)] : [])));
  const close = element("button", { class: "button quiet close", "data-dismiss": act.id, "aria-label": act.setback ? "Dismiss" : "Close" });
  const corner = element("div", { class: "joined" }, ...(party && tone === "good" ? [deedButton("Undo", [undo(party, act.id)])] : []), close);
  const people = party && act.do === "scan" ? ticks(party, `card-${act.id}`) : [];
  const choice = remedy(act, outcome, party);
  const look = tone === "good" && Date.now() - act.made > FRESH ? "plain" : tone;
  return element("div", { class: `door-card ${look}` }, words, corner, ...people, ...(choice ? [element("div", { class: "row" }, choice)] : []));
}

/**
 * @param {Act} act
 * @param {string} outcome
 * @param {Party | undefined} party
 */
function remedy(act, outcome, party) {
  const awaited = party?.people.filter(({ arrival }) => !arrival) ?? [];
  if (outcome === "full") return element("button", { class: "button", "data-overfill": act.id }, "Let in over capacity");
  if (outcome === "already") return party && awaited.length > 0 && deedButton(`Check in ${awaited.length} more`, [arrive(party, awaited)]);
  const instead = { do: /** @type {const} */ ("walk_in"), name: act.name, size: act.size };
  if (outcome === "removed") return deedButton("Add again", [instead]);
  return act.do === "arrive" && act.setback && deedButton("Add as a walk-in", [instead], { "data-dismiss": act.id });
}
