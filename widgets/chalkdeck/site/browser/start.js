// @ts-check
// The script of every page: it starts Python if the page needs it, then keeps the site for use offline.
import { cached, download } from "./download.js";
import { startPython } from "./python.js";

/** The page has the network and the processor to itself for its first moments. */
const QUIET_MS = 1500;

/** @type {Site} */
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
/** Only with HTTPS, or on localhost. */
const keeper = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** A newer release takes over as a page opens, when there is no work on it to disturb. */
async function takeUpANewRelease() {
  const waiting = (await keeper?.getRegistration())?.waiting;
  if (!waiting) return;
  keeper?.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

/**
 * The page fetches the packs itself, so that leaving it stops that and the next page has the network.
 * @param {(name: string, pack: Blob) => void} hold
 */
async function keepForOffline(hold) {
  if (!keeper) return;
  for (const pack of site.packs) {
    if (!(await cached(site, pack))) hold(pack.name, await download(site, pack));
  }
  const registration = await keeper.register(`${site.root}service-worker.js`);
  await keeper.ready;
  document.documentElement.dataset.offline = "ready";
  await registration.update();
}

/** Only a lesson code needs Python to find its page. */
async function openByName() {
  const asked = new URLSearchParams(location.search);
  const name = asked.get("lesson") ?? "";
  if (asked.get("code") || !Object.hasOwn(site.pages, name)) return;
  asked.delete("lesson");
  location.replace(`${site.pages[name]}?${asked}${location.hash}`);
  await new Promise(() => {});
}

await openByName();
// A page that comes back with Back has missed what other tabs have stored meanwhile.
addEventListener("pageshow", (event) => event.persisted && site.first.length && location.reload());
takeUpANewRelease().catch(() => {}); // storage is blocked
const hold = site.first.length ? await startPython(site) : () => {};
// With no network or no room the page works as it is, and the next one tries again.
setTimeout(() => keepForOffline(hold).catch(console.warn), QUIET_MS);
