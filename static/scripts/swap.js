// Puts a newly drawn builder on the page, keeping the focus and what was typed into the preview.

import { all, fieldsOf } from "./dom.js";
import { refresh } from "./reply-form.js";

/** @typedef {{builder: HTMLElement, status: number}} Page */

/**
 * After a button: everything.
 * @param {Page} page
 */
export function swapAll({ builder }) {
  const focused = document.activeElement?.id ?? "";
  const wasUnfolded = document.querySelector("#card-more[open]") !== null && !builder.dataset.focus;
  keepingPreview(() => document.getElementById("builder")?.replaceWith(builder));
  all(builder, "#card-more", HTMLDetailsElement).forEach((fold) => (fold.open ||= wasUnfolded));
  const target = builder.querySelector(".problems") ?? document.getElementById(builder.dataset.focus || focused);
  if (target instanceof HTMLElement) target.focus();
  if (target instanceof HTMLInputElement && target.id === "c-label") target.select();
  previewOpenQuestion();
}

/** Scrolls only the preview: `scrollIntoView` would move the page too. */
function previewOpenQuestion() {
  const key = document.querySelector("[data-card]")?.closest("[data-key]")?.getAttribute("data-key");
  const preview = document.getElementById("preview");
  const question = key && preview?.querySelector(`[data-question="${key}"]`)?.getBoundingClientRect();
  if (!preview || !question || !question.height) return;
  const frame = preview.getBoundingClientRect();
  preview.scrollTop += question.top - frame.top - Math.max(0, (frame.height - question.height) / 2);
}

/**
 * While the host types: only the parts that are marked live.
 * @param {Page} page
 */
export function swapLive({ builder, status }) {
  keepingPreview(() => {
    for (const fresh of all(builder, "[data-live]", HTMLElement)) {
      const shown = document.getElementById(fresh.id);
      fresh.querySelector("[autofocus]")?.removeAttribute("autofocus");
      // After a conflict, only pressing Done may replace the other host's version.
      if (status === 409 && fresh.id === "card-seen") shown?.setAttribute("data-next", fresh.getAttribute("value") ?? "");
      else if (shown && !shown.isEqualNode(fresh)) shown.replaceWith(fresh);
    }
  });
}

/** @param {() => void} swap */
function keepingPreview(swap) {
  const before = document.getElementById("preview");
  const [tried, scrolled] = [before ? fieldsOf(before) : new URLSearchParams(), before?.scrollTop ?? 0];
  swap();
  const preview = document.getElementById("preview");
  if (!preview || preview === before) return;
  for (const control of preview.querySelectorAll("[name]:not([type=file], [type=hidden])")) {
    if (control instanceof HTMLInputElement && /^(radio|checkbox)$/.test(control.type)) {
      control.checked = tried.getAll(control.name).includes(control.value);
    } else if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement || control instanceof HTMLSelectElement) {
      const [value = "", ...rest] = tried.getAll(control.name);
      control.value = value;
      tried.delete(control.name);
      for (const later of rest) tried.append(control.name, later);
    }
  }
  all(preview, "[data-reply]", HTMLElement).forEach(refresh);
  preview.scrollTop = scrolled;
}
