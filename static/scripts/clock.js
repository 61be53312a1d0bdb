// Countdowns, and times in the guest’s own zone. Without scripts, both stay as the server wrote them.

import { all } from "./dom.js";

const MINUTE = 60_000;

export function enhanceClocks() {
  all(document, "[data-own-time]", HTMLElement).forEach(showOwnTime);
  all(document, "[data-countdown]", HTMLElement).forEach(countDown);
}

/** @param {HTMLElement} place */
function showOwnTime(place) {
  const { lang } = document.documentElement;
  // The browser's region, such as en-US, knows whether to write 4 PM or 16:00.
  const locale = navigator.languages.find((own) => own.startsWith(lang)) ?? lang;
  const day = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
  const time = new Date(Number(place.dataset.starts)).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit", timeZoneName: "short", numberingSystem: "latn" });
  place.textContent = place.dataset.ownTime?.replace("%", time) ?? time;
}

/** @param {HTMLElement} timer */
function countDown(timer) {
  const left = Number(timer.dataset.countdown) - Date.now();
  const minutes = Math.ceil(left / MINUTE);
  if (left <= 0) {
    Object.assign(timer, { className: "notice", textContent: timer.dataset.begun });
    return;
  }
  const counts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  Object.entries(counts).forEach(([unit, count], position) => {
    const [number, name] = timer.children[position]?.children ?? [];
    const parts = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit, unitDisplay: "long" }).formatToParts(count);
    number?.replaceChildren(`${count}`);
    name?.replaceChildren(parts.find((part) => part.type === "unit")?.value ?? unit);
  });
  setTimeout(countDown, left % MINUTE || MINUTE, timer);
}
