// A page in another site's frame tells embed.js there how tall it is.

import { on } from "./dom.js";

export function enhanceFramed() {
  if (parent === window) return;
  const root = document.documentElement;
  root.classList.add("framed");
  root.classList.toggle("form-only", window.name === "headcount-form");

  const focused = document.querySelector("[autofocus]");
  const report = () => {
    const start = (focused ?? document.querySelector("#reply") ?? root).getBoundingClientRect().top + scrollY;
    const height = Math.ceil(root.getBoundingClientRect().height);
    parent.postMessage({ type: "headcount:size", height, start, loaded: performance.timeOrigin }, "*");
  };
  new ResizeObserver(report).observe(root);
  addEventListener("message", ({ data }) => data === "headcount:measure" && report());
  // Browsers ignore `autofocus` in another site's frame.
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });

  on("click", "a[href]", (link) => leaveIfNeeded(link, "href"));
  on("submit", "form[action]", (form) => leaveIfNeeded(form, "action"));
}

/**
 * Only a form's own pages may be framed. A proved address is kept in a cookie, so that needs a tab too.
 * @param {HTMLElement} element
 * @param {string} attribute
 */
function leaveIfNeeded(element, attribute) {
  const url = new URL(element.getAttribute(attribute) ?? "", location.href);
  const mayStay = url.origin === origin && /\/[efri]\/|\/code$/.test(url.pathname) && !url.pathname.endsWith("/verify");
  if (url.protocol.startsWith("http") && !mayStay) element.setAttribute("target", "_blank");
}
