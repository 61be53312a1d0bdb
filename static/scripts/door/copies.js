// Copies of the page and the list, so that the page opens again with no network. Browsers allow this only on HTTPS.
// They are a comfort, so every failure here is silent. Acts do not depend on them.

import { list } from "./list.js";

const PAGE = location.pathname;
const LIST = `${PAGE}/copy`;
const LIFETIME = 86_400_000;

const open = async () => caches.open(PAGE);
const ignore = () => {};
let [copied, isCopying] = [0, false];

export function copyPage() {
  const copy = async () => {
    await navigator.serviceWorker.register(`${PAGE}/worker.js`, { scope: PAGE });
    const assets = performance.getEntriesByType("resource").map(({ name }) => name).filter((url) => url.includes("/static/"));
    const [cache, wanted] = [await open(), [...new Set([location.origin + PAGE, ...assets])]];
    await cache.addAll(wanted);
    for (const { url } of await cache.keys()) if (!wanted.includes(url) && !url.endsWith(LIST)) await cache.delete(url);
  };
  copy().catch(ignore);
}

/** A long list is copied less often, since that takes longer. */
export function copyList() {
  if (isCopying || !list.isWhole || copied === list.version) return;
  const copy = async () => {
    await new Promise((resolve) => setTimeout(resolve, list.counts.expected / 5));
    copied = list.version;
    const text = JSON.stringify({ at: Date.now(), parties: list.all(), counts: list.counts });
    if (list.isWhole) await (await open()).put(LIST, new Response(text));
  };
  isCopying = true;
  copy().catch(ignore).finally(() => (isCopying = false));
}

export function restoreList() {
  const restore = async () => {
    const copy = await (await (await open()).match(LIST))?.json();
    if (copy?.at > Date.now() - LIFETIME) list.restore(copy);
  };
  return restore().catch(ignore);
}

/** Whoever has lost the right to the list keeps no copy of it. */
export function forgetList() {
  list.all().forEach(({ id }) => list.put(id, null));
  list.isWhole = false;
  window.caches?.delete(PAGE).catch(ignore);
}
