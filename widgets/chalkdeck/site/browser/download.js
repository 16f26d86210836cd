// @ts-check
// Brings a pack from this device's cache, or else from the host.
import { cacheName, isWhole } from "./packs.js";

const STALL_MS = 30_000;

/**
 * There is no cache without HTTPS, or where storage is blocked.
 * @param {Site} site
 * @param {Pack} pack
 */
export async function cached(site, pack) {
  const found = await globalThis.caches?.match(site.root + pack.path).catch(() => undefined);
  return found?.blob();
}

/**
 * @param {Site} site
 * @param {Pack} pack
 * @param {(bytes: number) => void} onArrival
 */
export async function download(site, pack, onArrival = () => {}) {
  const address = site.root + pack.path;
  const isSound = async (/** @type {Blob} */ content) =>
    content.size === pack.size && (!isSecureContext || (await isWhole(pack.path, content)));
  const content = await received(address, onArrival);
  if (!(await isSound(content))) {
    await fetch(address, { cache: "reload" }); // or the next try would find the same in the browser's cache
    throw new Error(`${pack.path} is damaged`);
  }
  await globalThis.caches
    ?.open(cacheName(new URL(site.root || ".", location.href), site.release))
    .then((cache) => cache.put(address, new Response(content)))
    .catch(() => {}); // with no room to keep it, it still serves this visit
  return content;
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} onArrival
 */
async function received(address, onArrival) {
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = wait();
  try {
    const reply = await fetch(address, { cache: "force-cache", signal: stalled.signal });
    const reader = reply.body?.getReader();
    const parts = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = wait();
      parts.push(part.value);
      if (reply.ok) onArrival(part.value.length);
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}
