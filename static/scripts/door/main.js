// The door page: turns taps and scans into acts, and draws the list as it will be once they have arrived.

import { on } from "../dom.js";
import { enhanceCamera, stopCamera } from "./camera.js";
import { card } from "./cards.js";
import { copyList, copyPage, forgetList, restoreList } from "./copies.js";
import { arrived, forecast, subjectOf } from "./forecast.js";
import { list } from "./list.js";
import { ACCOUNT, byId, element, say, show } from "./page.js";
import { queue, store, stored } from "./queue.js";
import { row } from "./rows.js";
import { call } from "./server.js";
import { drawSetbacks } from "./setbacks.js";
import { SUCCESSES, connection, keepInStep, submit } from "./sync.js";
import { enhanceWalkIn } from "./walk-in.js";

/** @typedef {import("./queue.js").Act} Act */
/** @typedef {import("./queue.js").Result} Result */

const ROWS = 50;
/** What is shown until the server has answered. */
const HOPED = { scan: "checking", arrive: "checked_in", walk_in: "walked_in", undo: "undone" };
const STATES = { loading: "Loading", live: "Live", offline: "Offline", locked: "Closed" };

const search = byId("find", HTMLInputElement);
const onlyAwaited = byId("awaited", HTMLInputElement);
const signature = byId("signed", HTMLInputElement);
/** @type {{act: Act, result: Result} | null} The latest act at this door. */
let verdict = null;

/** @param {import("./queue.js").Deed} deed */
function perform(deed) {
  send(queue.stamp(deed, signature.value.trim()));
}

/** @param {Act} act */
function send(act) {
  verdict = { act, result: { outcome: HOPED[act.do] } };
  submit(act);
  draw();
}

/**
 * @param {Act} act
 * @param {Result} result
 */
function settled(act, result) {
  const isSuccess = SUCCESSES.includes(result.outcome);
  if (act.do === "scan") navigator.vibrate?.(isSuccess ? 60 : [150, 80, 150]);
  // Any other refusal has a card of its own among the setbacks.
  if (verdict?.act.id === act.id) verdict = isSuccess || act.do === "scan" ? { act, result } : null;
  // The door has moved on to the next guest, and has not seen this answer.
  else if (act.do === "scan" && !isSuccess) queue.put({ ...act, setback: { ...result, party: undefined } });
}

function draw() {
  const [view, waiting] = [forecast(), queue.waiting().length];
  const { arrived: here, expected } = view.counts;
  const cardOf = (/** @type {Act} */ act, /** @type {Result} */ result) => card(act, result, view.get(result.id ?? subjectOf(act)));
  const isBehind = waiting > 0 && connection.state !== "live";
  say("connection", STATES[connection.state] + (isBehind ? ` · ${waiting} to send` : ""));
  byId("connection", HTMLElement).className = `badge ${connection.state === "live" ? "going" : "maybe"}`;
  show(byId("count", HTMLElement), [element("b", {}, here.toLocaleString()), element("span", {}, ` of ${expected.toLocaleString()} arrived`)]);
  Object.assign(byId("progress", HTMLProgressElement), { max: expected || 1, value: here });
  show(byId("verdict", HTMLElement), verdict ? [cardOf(verdict.act, verdict.result)] : []);
  drawSetbacks(cardOf);

  const found = [];
  for (const party of view.find(search.value)) {
    if (onlyAwaited.checked && arrived(party).length === party.people.length) continue;
    if (found.push(party) > ROWS) break;
  }
  show(byId("parties", HTMLElement), found.slice(0, ROWS).map(row));
  say("signer", signature.value.trim() || ACCOUNT);
  say("list-note", listNote(found.length));
}

/** @param {number} found */
function listNote(found) {
  if (!list.isWhole) return connection.state === "offline" ? "Not all names have reached this phone yet." : "Fetching the names…";
  if (found) return found > ROWS ? "Type a name to find the others." : "";
  if (search.value.trim()) return "Nobody by that name. Try fewer letters, or add a walk-in.";
  return onlyAwaited.checked ? "Everyone is here." : "Nobody is expected yet.";
}

/** A long list takes a while to arrive, and the door need not wait for it. */
async function searchServer() {
  const { parties } = await call(`search?${new URLSearchParams({ q: search.value })}`);
  for (const party of parties) if (!list.isWhole && !list.get(party.id)) list.put(party.id, party);
  draw();
}

search.addEventListener("focus", () => search.select());
search.addEventListener("input", () => {
  // Typing is for the next guest.
  verdict = null;
  stopCamera();
  scrollTo(0, 0);
  draw();
  if (!list.isWhole && search.value.trim()) searchServer().catch(() => {});
});
// A hand scanner types the ticket, and then Enter.
search.addEventListener("keydown", ({ key }) => {
  const ticket = search.value.trim();
  if (key !== "Enter" || !ticket.startsWith("ticket:")) return;
  search.value = "";
  perform({ do: "scan", ticket });
});
onlyAwaited.addEventListener("change", draw);
signature.value = stored("door-signature");
signature.addEventListener("input", () => {
  store("door-signature", signature.value);
  draw();
});

on("click", "[data-deeds], [data-dismiss], [data-overfill]", (button, { detail }) => {
  // The second half of a double tap would hit the Undo that the first has put there.
  if (detail > 1) return;
  const [{ dataset }, shown, staysOnCard] = [button, verdict, button.matches("#verdict .door-person")];
  const refused = [...queue.setbacks(), verdict?.act].find((act) => act && act.id === dataset.overfill);
  if (refused) {
    queue.remove(refused.id);
    send({ ...refused, overfill: true, setback: undefined });
  }
  JSON.parse(dataset.deeds ?? "[]").forEach(perform);
  if (staysOnCard) verdict = shown;
  else if (verdict?.act.id === dataset.dismiss) verdict = null;
  else if (dataset.dismiss) queue.remove(dataset.dismiss);
  draw();
});
enhanceWalkIn(perform);
enhanceCamera(
  (text) => perform({ do: "scan", ticket: text.slice(0, 200) }),
  (message) => {
    verdict = { act: queue.stamp({ do: "scan" }, ""), result: { outcome: "no_camera", message } };
    draw();
  },
);

await restoreList();
draw();
copyPage();
await keepInStep(settled, () => {
  draw();
  copyList();
});

forgetList();
stopCamera();
draw();
const kept = queue.waiting().length ? " What is still to send stays on this phone, and goes once it opens this door again." : "";
Object.assign(byId("locked", HTMLElement), { hidden: false, textContent: connection.reason + kept });
byId("door", HTMLElement).classList.add("locked");
