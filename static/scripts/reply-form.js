// Comforts for a reply form: questions that come and go, names beside per-person questions, and limits told early.

import { clean, holds, readAnswer } from "./conditions.js";
import { all, fieldsOf, on } from "./dom.js";

const MAX_FILE_SIZE = 10 << 20;

/** @param {HTMLElement} form */
export function refresh(form) {
  const fields = fieldsOf(form);
  const attending = fields.get("attending");
  const declines = attending === "no";
  const names = fields.getAll("guests").map(clean);
  const hasMembers = form.querySelector("[name=_members]") !== null;
  // Those who are coming, by the suffix of their fields.
  const seats = declines ? [] : [
    ...(hasMembers ? fields.getAll("_members").map((row) => `.m${row}`) : [""]),
    ...names.flatMap((name, row) => (name ? [`.${row + 1}`] : [])),
  ];
  /** @type {Map<string, import("./conditions.js").Answer>} */
  const answers = new Map([["attending", attending ? [attending] : undefined]]);
  const perPerson = new Set(all(form, "[data-seat]", HTMLElement).map((item) => item.dataset.question));
  const isMet = (/** @type {DOMStringMap} */ { showIf, seat }) => !showIf || holds(JSON.parse(showIf), (key) => {
    if (!perPerson.has(key)) return [answers.get(key)];
    return (seat === undefined ? seats : [seat]).map((suffix) => answers.get(key + suffix));
  });

  for (const page of all(form, "[data-page]", HTMLElement)) {
    const isPageShown = isMet(page.dataset);
    for (const item of all(page, "[data-question]", HTMLElement)) {
      const { field = "", kind, seat, followsAttending } = item.dataset;
      const isExcused = declines && followsAttending === undefined && kind !== "long_text";
      const isShown = isPageShown && !isExcused && (seat === undefined || seats.includes(seat)) && isMet(item.dataset);
      item.toggleAttribute("data-unmet", !isShown);
      const [bounded] = all(item, "[data-min], [data-max]", HTMLElement);
      if (isShown) answers.set(field, readAnswer(fields, { ...item.dataset, ...bounded?.dataset }));
      for (const whose of all(item, "[data-whose]", HTMLElement)) {
        if (seat?.startsWith(".m")) continue;
        whose.textContent = (seat ? names[Number(seat.slice(1)) - 1] : clean(fields.get("name") ?? "")) || whose.dataset.whose || "";
      }
    }
  }
  all(form, "[data-unless-declining]", HTMLElement).forEach((part) => part.toggleAttribute("data-unmet", declines));
  all(form, "[data-row]", HTMLElement).forEach((row, index) => row.toggleAttribute("data-unmet", index > 0 && !names.slice(index - 1).some(Boolean)));
  labelSendButton(form);
}

/**
 * The button says "Next" only while a later page has something to show.
 * @param {HTMLElement} form
 */
function labelSendButton(form) {
  const goesOn = form.querySelector("[data-page]:not([hidden]) ~ [data-page][hidden] [data-question]:not([data-unmet])") !== null;
  for (const button of all(form, "[data-send]", HTMLElement)) {
    button.textContent = (goesOn ? button.dataset.next : button.dataset.send) ?? "";
  }
  all(form, "[data-last-step]", HTMLElement).forEach((part) => (part.hidden = goesOn));
}

export function enhanceReplyForms() {
  on("input", "[data-other]", (input) => {
    const question = input.closest("[data-question]");
    for (const other of question?.querySelectorAll("[value=other]:not([data-other])") ?? []) {
      if (other instanceof HTMLInputElement) other.checked = true;
      if (other instanceof HTMLOptionElement) other.selected = true;
    }
  });
  on("input", "[data-reply]", refresh);
  on("input", "[data-limit]", showCount);
  on("change", "[data-too-large]", refuseLargeFile);
  // After Back, the browser puts answers in again without an input event.
  const refreshAll = () => all(document, "[data-reply]", HTMLElement).forEach(refresh);
  addEventListener("pageshow", refreshAll);
  refreshAll();
}

/**
 * A `maxlength` would cut a pasted text in silence, so the count shows instead.
 * @param {HTMLElement} input
 */
function showCount(input) {
  if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return;
  const [length, limit] = [[...input.value].length, Number(input.dataset.limit)];
  note(input, length > limit * 0.8 ? `${length} / ${limit}` : "", length > limit);
}

/** @param {HTMLElement} input */
function refuseLargeFile(input) {
  if (!(input instanceof HTMLInputElement)) return;
  const isTooLarge = (input.files?.[0]?.size ?? 0) > MAX_FILE_SIZE;
  if (isTooLarge) input.value = "";
  note(input, isTooLarge ? (input.dataset.tooLarge ?? "") : "", true);
}

/**
 * @param {HTMLElement} input
 * @param {string} text
 * @param {boolean} isError
 */
function note(input, text, isError) {
  if (input.nextElementSibling?.matches(".counter")) input.nextElementSibling.remove();
  if (!text) return;
  const className = `counter ${isError ? "error" : "hint"}`;
  input.after(Object.assign(document.createElement("p"), { className, textContent: text, role: isError ? "alert" : null }));
}
