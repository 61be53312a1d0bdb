// Keeps a live part of the page up to date: mail that is going out, or a helper's list.

const SECONDS = 2;

export function followProgress() {
  const shown = document.querySelector("#progress[data-refresh]");
  if (!(shown instanceof HTMLElement)) return;
  setTimeout(() => refresh(shown).catch(() => {}).finally(followProgress), Number(shown.dataset.refresh || SECONDS) * 1000);
}

/** @param {HTMLElement} shown */
async function refresh(shown) {
  if (document.hidden || shown.querySelector("input:focus")) return;
  const response = await fetch(location.href);
  // A link that has stopped working must not leave its list on the screen.
  if ([403, 404, 409].includes(response.status)) return location.reload();
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("progress");
  if (fresh && !fresh.isEqualNode(shown)) shown.replaceWith(fresh);
}
