// Cards that wait for a decision. While a name is typed they fold into one line, which no keyboard covers.

import { wordsFor } from "./cards.js";
import { byId, element, show } from "./page.js";
import { queue } from "./queue.js";

const search = byId("find", HTMLInputElement);
const cards = byId("setbacks", HTMLElement);
const line = byId("folded", HTMLElement);
let isPressed = false;

/** @param {(act: import("./queue.js").Act, result: import("./queue.js").Result) => HTMLElement} cardOf */
export function drawSetbacks(cardOf) {
  show(cards, queue.setbacks().flatMap((act) => (act.setback ? [cardOf(act, act.setback)] : [])));
  drawLine();
}

function drawLine() {
  const all = queue.setbacks();
  const latest = cards.hidden && all.at(-1)?.setback;
  if (!latest) return show(line, []);
  const [tone, heading] = wordsFor(latest.outcome);
  show(line, [element("button", { class: `button ${tone}` }, element("span", {}, `${all.length} to see: ${heading}`))]);
}

function fold() {
  cards.hidden = document.activeElement === search;
  drawLine();
}

search.addEventListener("focus", fold);
// Cards that opened in the middle of a press would take it from the row beneath.
search.addEventListener("blur", () => isPressed || fold());
addEventListener("mousedown", () => {
  isPressed = true;
});
addEventListener("mouseup", () => {
  isPressed = false;
  setTimeout(fold);
});
line.addEventListener("click", () => search.blur());
