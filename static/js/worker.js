/** The service worker: it keeps this release's page and files, so that the game opens with no signal. */

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} Extendable */
/** @typedef {Extendable & { request: Request, respondWith(answer: Promise<Response>): void }} Fetching */

const worker = /** @type {{ skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} */ (
  /** @type {unknown} */ (self)
);
const FOLDER = new URL("..", location.href);
const KEPT = FOLDER.pathname;
/** A line that neither answers nor fails is no signal too. */
const PATIENCE_MS = 4000;
const PAGES = /^\/(?!api\/|static\/|docs|openapi|metrics|healthz|readyz)/;

async function install() {
  const [cache, page] = await Promise.all([caches.open(KEPT), fetch("/")]);
  if (!KEPT.includes(`/${page.headers.get("x-scopa-release")}/`)) throw new Error("The page is of another release");
  const list = `${KEPT}files.json`;
  /** @type {string[]} */
  const names = await (await fetch(list)).json();
  await cache.addAll([list, ...names.map((name) => KEPT + name)]);
  await cache.put("/", page);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== KEPT) await caches.delete(name);
  await worker.clients.claim();
}

/** The server's page is the newest. Ours stands in for silence, and for a proxy's or a tunnel's error. @param {Request} request */
async function openPage(request) {
  const asking = fetch(request);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asking.catch(() => null), patience]);
  if (answer instanceof Response && answer.status < 500) return answer;
  return (await caches.match("/", { cacheName: KEPT, ignoreVary: true })) ?? asking;
}

/** @param {Request} request */
const openFile = async (request) =>
  (await caches.match(request, { cacheName: KEPT, ignoreVary: true })) ?? fetch(request);

addEventListener("install", (event) => /** @type {Extendable} */ (event).waitUntil(install()));
addEventListener("activate", (event) => /** @type {Extendable} */ (event).waitUntil(activate()));
addEventListener("fetch", (event) => {
  const fetching = /** @type {Fetching} */ (event);
  const { request } = fetching;
  if (request.url.startsWith(FOLDER.href)) fetching.respondWith(openFile(request));
  else if (request.mode === "navigate" && PAGES.test(new URL(request.url).pathname)) {
    fetching.respondWith(openPage(request));
  }
});
