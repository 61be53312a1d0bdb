// Sends the builder's plain forms in the background, and swaps in the page that comes back.

import { all, fieldsOf, on } from "./dom.js";
import { keepingNewOption, takeNewOption } from "./new-option.js";
import { enhanceReordering } from "./reorder.js";
import { swapAll, swapLive } from "./swap.js";

const TYPING_PAUSE = 400;

/** Requests go one at a time, since each carries the fingerprint that the one before brought back. */
let queue = Promise.resolve();
let waiting = 0;
let timer = 0;
let hasUnsavedTyping = false;
let optionsToAdd = 0;

export function enhanceBuilder() {
  const builder = document.getElementById("builder");
  if (!builder) return;
  on("submit", "#builder form:not([data-reply])", (form, event) => {
    event.preventDefault();
    if (!(event.submitter instanceof HTMLButtonElement)) return;
    if (event.submitter.id === "add-option" && takeNewOption()) addOption();
    else act(form, { do: event.submitter.value });
  });
  on("click", "#builder [data-open]", (link, event) => {
    event.preventDefault();
    const address = link.getAttribute("href") ?? "";
    enqueue(async () => void ((await leaveCard()) && swapAll(await load(address))));
  });
  on("input", "[data-card]", (card, { target }) => {
    if (!(target instanceof HTMLElement) || target.closest("[data-manual]")) return;
    hasUnsavedTyping = true;
    clearTimeout(timer);
    // These change which fields the card has.
    if (target.matches("[type=file], [name=kind], [name=host_only], [name=rule_subject], [name=rule_comparison]")) act(card, { do: "save" });
    else timer = setTimeout(() => enqueue(async () => void (await saveTyping())), TYPING_PAUSE);
  });
  on("change", ".cover-form", (form) => act(form, { do: "save" }));
  on("keydown", "[name=option_label]", (_, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    document.getElementById("add-option")?.click();
  });
  addEventListener("beforeunload", (event) => void ((hasUnsavedTyping || waiting > 0) && event.preventDefault()));
  enhanceReordering((form, to) => act(form, { do: "move", to: `${to}` }));
}

/**
 * @param {HTMLElement} form
 * @param {Record<string, string>} extra
 */
function act(form, extra) {
  enqueue(async () => {
    // An earlier request may have replaced the page since the press.
    const current = form.matches("[data-card]") ? document.querySelector("[data-card]") : form;
    if (!current) return;
    if (current.matches("[data-card]")) hasUnsavedTyping = false;
    else if (!(await leaveCard())) return;
    const page = await post(current, extra);
    swapAll(page);
    hasUnsavedTyping ||= page.status >= 400 && current.matches("[data-saves-on-close]");
  });
}

function addOption() {
  optionsToAdd += 1;
  enqueue(async () => {
    optionsToAdd -= 1;
    const card = document.querySelector("[data-card]");
    if (!card) return;
    hasUnsavedTyping = false;
    const page = await post(card, { do: "add_option" });
    // Redrawing the card would drop the rows that are still to be sent.
    if (optionsToAdd > 0) swapLive(page);
    else keepingNewOption(() => swapAll(page));
  });
}

/** A pasted list waits for a button, and whatever closes the card counts as one. */
function leaveCard() {
  hasUnsavedTyping ||= all(document, "#c-paste", HTMLTextAreaElement).some((list) => list.value.trim());
  return saveTyping("save");
}

/** Resolves to whether the open card is saved. If it is not, the card says why. */
async function saveTyping(action = "autosave") {
  const card = document.querySelector("[data-card]");
  if (!hasUnsavedTyping || !card) return true;
  // A section's card only previews as the host types, since guests see what is saved at once.
  const savesOnClose = card.matches("[data-saves-on-close]");
  hasUnsavedTyping = savesOnClose && action === "autosave";
  const page = await post(card, { do: action });
  hasUnsavedTyping ||= savesOnClose && page.status >= 400;
  swapLive(page);
  return page.status < 400;
}

/** @param {() => Promise<void>} job */
function enqueue(job) {
  setBusy(1);
  queue = queue.then(job).catch(showFailure).finally(() => setBusy(-1));
}

/** @param {number} change */
function setBusy(change) {
  waiting += change;
  document.querySelector("main")?.setAttribute("aria-busy", `${waiting > 0}`);
}

function showFailure() {
  hasUnsavedTyping = true;
  const textContent = "That was not saved. Check your connection and that you are still signed in, then try again.";
  const message = Object.assign(document.createElement("p"), { className: "problems", role: "alert", textContent });
  document.getElementById("builder-problems")?.replaceChildren(message);
}

/**
 * @param {Element} form
 * @param {Record<string, string>} extra
 */
function post(form, extra) {
  const hasFiles = all(form, "[type=file]", HTMLInputElement).some((input) => input.value);
  const body = hasFiles && form instanceof HTMLFormElement ? new FormData(form) : fieldsOf(form);
  for (const [name, value] of Object.entries(extra)) body.set(name, value);
  // The form may be from a page that the host's own earlier step has since replaced.
  const seen = document.getElementById(form.querySelector("[name=seen]")?.id ?? "");
  if (seen instanceof HTMLInputElement) body.set("seen", seen.value);
  const seenSinceConflict = form.querySelector("[data-next]")?.getAttribute("data-next");
  if (seenSinceConflict && extra.do === "done") body.set("seen", seenSinceConflict);
  // An upload takes a while, and what was typed meanwhile would be lost when the page is redrawn.
  form.toggleAttribute("inert", hasFiles);
  return load(form.getAttribute("action") ?? "", { method: "POST", body }).finally(() => form.removeAttribute("inert"));
}

/**
 * @param {string} address
 * @param {RequestInit} [request]
 * @returns {Promise<import("./swap.js").Page>}
 */
async function load(address, request) {
  const response = await fetch(address, request);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [builder] = all(page, "#builder", HTMLElement);
  // The offer to carry a change to later dates stands above the tabs.
  const [unsettled, shown] = [page, document].map((root) => root.getElementById("unsettled"));
  if (unsettled && !unsettled.isEqualNode(shown ?? null)) shown?.replaceWith(unsettled);
  if (builder) return { builder, status: response.status };
  // Publishing leads on to the overview.
  if (!response.redirected || !new URL(response.url).pathname.includes("/host/forms/")) throw new Error("no builder in the response");
  waiting = 0;
  location.assign(response.url);
  return new Promise(() => {});
}
