// The service worker of one door page. It answers from the page's copies when the network does not.

const PAGE = location.pathname.replace("/worker.js", "");
const PATIENCE = 5000;

addEventListener("fetch", (event) => {
  const fetching = /** @type {Event & {request: Request, respondWith(response: Promise<Response>): void}} */ (event);
  const { request } = fetching;
  if (request.mode === "navigate") fetching.respondWith(page(request));
  // An asset's URL changes with its content.
  else if (request.url.includes("/static/")) fetching.respondWith(copyOf(request.url).then((copy) => copy ?? fetch(request)));
});

/** @param {string} url */
function copyOf(url) {
  return caches.match(url, { cacheName: PAGE, ignoreSearch: true, ignoreVary: true });
}

/** @param {Request} request */
async function page(request) {
  const [asked, copy] = [fetch(request), await copyOf(request.url)];
  if (!copy) return asked;
  /** @type {Response | void} */
  const answer = await Promise.race([asked.catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  if (!answer || answer.status >= 429) return copy;
  // Revoked, expired or signed out.
  if (!answer.ok) await caches.delete(PAGE);
  return answer;
}
