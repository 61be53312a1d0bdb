// The blank row under a card's options, which stays ready for typing while the server adds the last one.

import { all } from "./dom.js";

const blankRow = () => document.getElementById("new-option")?.parentElement;

/** @param {ParentNode} row */
const keyOf = (row) => all(row, "[name=option_key]", HTMLInputElement)[0];

/** Moves what was typed into a row of its own. Returns whether there was anything. */
export function takeNewOption() {
  const blank = blankRow();
  const [label] = all(document, "#new-option", HTMLInputElement);
  const taken = blank?.cloneNode(true);
  if (!blank || !(taken instanceof HTMLElement) || !label.value.trim()) return false;
  const number = document.querySelectorAll(".option-row").length;
  const [takenLabel, takenPlaces] = all(taken, "input:not([type=hidden])", HTMLInputElement);
  takenLabel.removeAttribute("id");
  takenLabel.ariaLabel = `Option ${number}`;
  if (takenPlaces) takenPlaces.ariaLabel = `Places for option ${number}`;
  taken.querySelector("button")?.remove();
  blank.before(taken);
  all(blank, "input", HTMLInputElement).forEach((input) => (input.value = ""));
  keyOf(blank).value = `q${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  label.focus();
  return true;
}

/** @param {() => void} swap */
export function keepingNewOption(swap) {
  const [blank, focused] = [blankRow(), document.activeElement];
  swap();
  if (!blank) return;
  // The request may have carried the first letters of the next option.
  all(document, ".option-row", HTMLElement).find((row) => keyOf(row).value === keyOf(blank).value)?.remove();
  blankRow()?.replaceWith(blank);
  if (focused instanceof HTMLElement && blank.contains(focused) && !document.activeElement?.matches(".problems")) focused.focus();
}
