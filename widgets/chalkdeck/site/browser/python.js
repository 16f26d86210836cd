// @ts-check
// Starts Python for a page, with the packs that it needs.
import { cached, download } from "./download.js";
import { connectWidgets } from "./manager.js";
import { showFetching, showStage, showTrouble } from "./progress.js";

const LONGEST_START_MS = 180_000;

/**
 * Each pack as it comes. What this device has already is not counted as a download.
 * @param {Site} site
 * @param {Pack[]} packs
 */
async function gather(site, packs) {
  const kept = await Promise.all(packs.map((pack) => cached(site, pack)));
  const total = packs.reduce((sum, pack, at) => sum + (kept[at] ? 0 : pack.size), 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    if (done < total) showStage("downloading", done, total);
    else showStage("starting");
  };
  count(0);
  const coming = packs.map(async (pack, at) => kept[at] ?? download(site, pack, count));
  Promise.all(coming).catch((error) => showTrouble("download", error));
  return new Map(packs.map((pack, at) => [pack.name, coming[at].catch(() => new Promise(() => {}))]));
}

/** @type {Record<string, (content: string) => void>} What open.html comes to. */
const ANSWERS = {
  address: (address) => location.replace(address + location.hash),
  document(html) {
    document.open();
    document.write(html);
    document.close();
  },
};

/**
 * Settles when the page is up, with a way to give Python a pack that it may import later.
 * @param {Site} site
 * @returns {Promise<(name: string, pack: Blob) => void>}
 */
export async function startPython(site) {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    showTrouble("browser");
    return new Promise(() => {});
  }
  const worker = new Worker(site.root + site.worker, { type: "module" });
  /** @type {(trouble: Trouble, detail?: unknown) => void} */
  const giveUp = (trouble, detail) => {
    console.error(detail);
    worker.terminate();
    showTrouble(trouble, detail);
  };
  worker.onerror = ({ message }) => giveUp(message ? "browser" : "download", message);
  /** @type {(name: string, pack: Blob) => void} */
  const hold = (name, pack) => worker.postMessage({ do: "hold", name, pack });

  const first = site.packs.filter(({ name }) => site.first.includes(name));
  const packs = await gather(site, first);
  const scripts = packs.get("scripts");
  const widgets = scripts && connectWidgets(worker, scripts);
  widgets?.loading.catch((error) => giveUp("browser", error));
  Object.assign(globalThis, { widgetsIdle: widgets?.idle });

  const up = new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (data.trouble) return giveUp(data.trouble, data.detail);
      if (data.stage) return showStage(data.stage);
      if (!data.text) return showFetching(data.fetching);
      const message = JSON.parse(data.text);
      message.buffers = data.buffers.map((/** @type {Uint8Array} */ bytes) => new DataView(bytes.buffer));
      if (message.msg_type === "cells") resolve(null);
      if (widgets) widgets.take(message);
      else ANSWERS[message.msg_type](message.content);
    };
  });

  for (const [name, pack] of packs) {
    if (name !== "scripts") worker.postMessage({ do: name === "python" ? "boot" : "add", pack: await pack });
  }
  for (const pack of site.packs.filter((each) => !first.includes(each))) {
    const kept = await cached(site, pack);
    if (kept) hold(pack.name, kept);
  }
  worker.postMessage({
    do: "begin",
    route: site.route,
    spare: site.spare,
    addresses: Object.fromEntries(
      site.packs.map(({ name, path }) => [name, new URL(site.root + path, location.href).href]),
    ),
    home: `${site.root}index.html`,
    language: document.documentElement.lang,
    parameters: Object.fromEntries(new URLSearchParams(location.search)),
  });
  const timer = setTimeout(() => giveUp("endless"), LONGEST_START_MS);
  await up;
  clearTimeout(timer);
  return hold;
}
