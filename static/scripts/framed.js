// A page in another site's frame tells embed.js there how tall it is.

import { all, on } from "./dom.js";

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

  // Maps and calendars refuse to be framed, and a proved address is kept in a cookie.
  on("click", "a[href]", (link) => {
    if (link instanceof HTMLAnchorElement && link.protocol.startsWith("http") && link.origin !== origin) link.target = "_blank";
  });
  all(document, "form[action$='/verify']", HTMLFormElement).forEach((form) => (form.target = "_blank"));
}
