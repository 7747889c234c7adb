// The service worker of release 0.1.0, as visitors still hold it. Never edit it.
// Keep a whole release on the device. The build fills in RELEASE and FILES.
//
// A release has a cache of its own, and goes live only when that cache is complete. Pages that
// are already open keep running, and keep their own release's files: those have hashes in their
// names, so two releases never disagree about one.
const RELEASE = "RELEASE_ID";
const FILES = FILE_HASHES; // From address to its integrity hash.
const SCOPE = self.registration.scope;
const PREFIX = `stackade ${SCOPE} `;
const CACHE = PREFIX + RELEASE;
const HASHED = /^(app|runtime)\//;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function find(address, cacheNames) {
  for (const cacheName of cacheNames) {
    const response = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (response) return response;
  }
}

async function download(address, integrity) {
  const hashed = HASHED.test(address);
  const kept = hashed && (await find(address, await ownCaches()));
  if (kept) return kept;
  // The page has just fetched most of these, so try the browser's cache first.
  const attempt = (cache) => fetch(address, { integrity, cache });
  return hashed ? attempt("force-cache").catch(() => attempt("reload")) : attempt("no-cache");
}

// Some hosts rewrite HTML, so the page is known by its release id and not by a hash.
async function downloadPage() {
  const response = await fetch("index.html", { cache: "no-cache" });
  const text = await response.text();
  if (!text.includes(RELEASE)) throw new Error("The page is from another release.");
  // A fresh response, because a browser will not navigate to one that was redirected.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(text, { headers });
}

async function install() {
  const cache = await caches.open(CACHE);
  const store = async ([address, hash]) => cache.put(address, await download(address, hash));
  await Promise.all(Object.entries(FILES).map(store));
  await cache.put(SCOPE, await downloadPage());
  await self.skipWaiting();
}

// Old releases go once no page can be using them, which is when the only page is a new one.
async function prune(newPage) {
  const pages = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.some(({ id }) => id !== newPage)) return;
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function respond(request, address) {
  const older = HASHED.test(address) ? await ownCaches() : [];
  return (await find(SCOPE + address, [CACHE, ...older])) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page sends a message when it has started. The reply says whether a reload needs no network.
self.addEventListener("message", (event) => {
  const check = async () => {
    // Another app on this origin, or the browser, may have emptied the cache.
    if (!(await find(SCOPE, [CACHE]))) await install();
    event.source.postMessage("offline-ready");
    await prune(event.data === RELEASE ? event.source.id : null);
  };
  event.waitUntil(check());
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const address = url.slice(SCOPE.length).replace(/[?#].*/, "").replace(/^index\.html$/, "");
  if (address === "" || address in FILES || HASHED.test(address)) {
    event.respondWith(respond(event.request, address));
  }
});
