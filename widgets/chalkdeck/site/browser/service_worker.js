// @ts-check
// Keeps one release whole, and serves every page from it. The builder puts RELEASE above this.
import { cacheName, isWhole } from "./packs.js";

/** @type {Foreign} tsc is set up for pages, and knows no service worker. */
const scope = globalThis;
const ROOT = scope.registration.scope;
const CACHE = cacheName(ROOT, RELEASE.name);

/**
 * Throws if the host is halfway through taking a release, and the browser tries again later.
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  const address = ROOT + path;
  const hashed = /\.(bin|js)$/.test(path);
  if (await cache.match(address)) return;
  const reply = (hashed && (await caches.match(address))) || (await fetch(address, { cache: "no-cache" }));
  const content = await reply.blob();
  const isOurs = hashed
    ? await isWhole(path, content)
    : !path.endsWith(".html") || (await content.text()).includes(RELEASE.name);
  if (!reply.ok || !isOurs) throw new Error(`${path} is not of release ${RELEASE.name}`);
  // Made anew, since a browser will not open a page from a reply that was redirected.
  await cache.put(address, new Response(content));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map((path) => keep(cache, path)));
}

async function dropEarlierReleases() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cacheName(ROOT)));
  await Promise.all(ours.slice(0, Math.max(0, ours.indexOf(CACHE))).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** Not while another tab runs the earlier release, which might not read what this one saves. */
async function takeOverIfAlone() {
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((/** @type {{url: string}} */ tab) => tab.url.startsWith(ROOT)).length < 2) await scope.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  // A host may leave out index.html or .html.
  for (const ending of ["", "index.html", ".html"]) {
    const kept = await caches.match(origin + pathname + ending, { cacheName: CACHE }).catch(() => undefined);
    // Safari plays sound and film only in parts, which the host can give.
    if (kept) return request.headers.has("Range") ? fetch(request).catch(() => kept) : kept;
  }
  return fetch(request);
}

scope.oninstall = (/** @type {Foreign} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {Foreign} */ event) => event.waitUntil(dropEarlierReleases());
scope.onmessage = (/** @type {Foreign} */ event) => event.waitUntil(takeOverIfAlone());
scope.onfetch = (/** @type {Foreign} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(answer(event.request));
};
