// The service worker. It answers for the page when the network does not; the page reads its other files from the store.
// It leaves alone whatever the page has not stored, such as another game in a folder under this one.
const PATIENCE_MS = 3000;

async function answer(request) {
  const address = new URL(new URL(request.url).pathname.replace(/\/index\.html$/, "/"), location).href;
  const home = request.mode === "navigate" ? address : registration.scope;
  const network = fetch(request);
  const kept = await caches.match(address, { cacheName: `wickhill ${home}`, ignoreVary: true }).catch(() => null);
  if (!kept) return network;
  // The network comes first, so that a new build is played at once.
  const late = new Promise(resolve => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([late, network.then(response => response.status < 500 ? response : kept, () => kept)]);
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", event => {
  const { request } = event, isShown = request.mode === "navigate" || request.destination === "image";
  if (isShown && request.method === "GET" && request.url.startsWith(registration.scope)) event.respondWith(answer(request));
});
