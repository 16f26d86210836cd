// @ts-check
// Python, in a thread of its own so that the page stays alive while it works.
import { addressOf, filesOf, unzipped } from "./packs.js";

/** @type {Foreign} */
let python;
let packages = "";
/** @type {Foreign} The bridge's way in. */
let receive;
/** @type {Record<string, string>} */
let addresses = {};
/** @type {Map<string, ArrayBuffer>} Packs that may be imported later, when there may be no network. */
const held = new Map();

/** @type {(trouble: Trouble, error: unknown) => void} */
const report = (trouble, error) => postMessage({ trouble, detail: String(error) });

/** @param {Uint8Array<ArrayBuffer>} bytes */
function unpack(bytes) {
  const folders = new Set();
  for (const [name, content] of filesOf(bytes)) {
    const path = `${packages}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) python.FS.mkdirTree(folder);
    folders.add(folder);
    python.FS.writeFile(path, content, { canOwn: true });
  }
}

/** What session.py calls. */
const forPython = {
  /** @type {(text: string, buffers: Foreign) => void} */
  post: (text, buffers) => postMessage({ text, buffers: buffers?.toJs() ?? [] }),
  unpack: (/** @type {Foreign} */ bytes) => unpack(bytes.toJs()),
  /** An import cannot wait for a promise. */
  packNow(/** @type {string} */ name) {
    if (held.has(name)) return held.get(name);
    try {
      postMessage({ fetching: true });
      const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer", timeout: 120_000 });
      request.open("GET", addresses[name], false);
      request.send();
      if (new Uint8Array(request.response)[0] !== 0x1f) throw new Error(`${name}: ${request.status}`); // gzip's mark
      postMessage({ fetching: false });
      return request.response;
    } catch (error) {
      report("download", error);
    }
  },
};

/** @type {Record<string, (order: Foreign) => unknown>} */
const orders = {
  async boot({ pack }) {
    const files = filesOf(await unzipped(pack));
    const wasm = new Response(files.get("pyodide.asm.wasm"), { headers: { "Content-Type": "application/wasm" } });
    // Pyodide would take its core from the host, and wait for ever if this browser cannot run it.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (_, imports) => {
      const made = instantiateStreaming(wasm, imports);
      made.catch((error) => report("browser", error));
      return made;
    };
    const { loadPyodide } = await import(addressOf(files, "pyodide.mjs"));
    python = await loadPyodide({
      indexURL: "data:,",
      createPyodideModule: (await import(addressOf(files, "pyodide.asm.mjs"))).default,
      stdLibURL: addressOf(files, "python_stdlib.zip"),
      lockFileContents: new TextDecoder().decode(files.get("lock.json")),
    });
    packages = python.pyimport("site").getsitepackages()[0];
  },
  add: async ({ pack }) => unpack(await unzipped(pack)),
  hold: async ({ name, pack }) => held.set(name, await pack.arrayBuffer()),
  async begin(order) {
    addresses = order.addresses;
    postMessage({ stage: "opening" });
    receive = await python.pyimport("chalkdeck.site.browser.session").begin(forPython, JSON.stringify(order));
  },
  message: ({ text, buffers }) => receive(text, buffers),
};

/** @type {Promise<unknown>} */
let earlier = Promise.resolve();
self.onmessage = ({ data }) => {
  earlier = earlier.then(() => orders[data.do](data)).catch((error) => report(python ? "stopped" : "browser", error));
};
