// @ts-check
// Jupyter's own widget manager, with its comms carried to the worker rather than to a kernel.
import { addressOf, filesOf, unzipped } from "./packs.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";

/** @param {string} src */
function loadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** @param {Blob} pack */
async function loadManager(pack) {
  const files = filesOf(await unzipped(pack));
  await loadScript(addressOf(files, "require.js"));
  await loadScript(addressOf(files, "manager.js"));
  const icons = `url(${addressOf(files, "icons.woff2", "font/woff2")})`;
  document.fonts.add(new FontFace("Font Awesome 5 Free", icons, { weight: "900" }));
  const { requirejs } = /** @type {Foreign} */ (globalThis);
  const paths = { anywidget: addressOf(files, "anywidget.js"), ipycanvas: addressOf(files, "ipycanvas.js") };
  requirejs.config({ paths, waitSeconds: 0 });
  /** @param {string} name */
  const loader = (name) => new Promise((resolve, reject) => requirejs([name], resolve, reject));
  const { HTMLManager } = await loader("@jupyter-widgets/html-manager");
  return new HTMLManager({ loader });
}

/**
 * @param {Worker} worker
 * @param {Promise<Blob>} pack
 */
export function connectWidgets(worker, pack) {
  const loading = pack.then(loadManager);
  /** @type {Map<string, Record<string, (message: Foreign) => unknown>>} */
  const listeners = new Map();
  /** @type {Map<string, Foreign>} */
  const unanswered = new Map();
  let sent = 0;

  /** @type {(content: object, callbacks: Foreign, buffers?: (ArrayBuffer | ArrayBufferView)[]) => string} */
  function send(content, callbacks, buffers = []) {
    const msg_id = String(++sent);
    unanswered.set(msg_id, callbacks);
    const bytes = buffers.map((each) =>
      ArrayBuffer.isView(each) ? new Uint8Array(each.buffer, each.byteOffset, each.byteLength) : each,
    );
    worker.postMessage({ do: "message", text: JSON.stringify({ header: { msg_id }, content }), buffers: bytes });
    return msg_id;
  }

  /** @param {string} comm_id */
  function comm(comm_id) {
    /** @type {Record<string, Foreign>} */
    const own = {};
    listeners.set(comm_id, own);
    return {
      comm_id,
      /** @type {(data: object, callbacks: Foreign, metadata: object, buffers?: ArrayBuffer[]) => string} */
      send: (data, callbacks, _, buffers) => send({ comm_id, data }, callbacks, buffers),
      close: () => listeners.delete(comm_id),
      on_msg: (/** @type {Foreign} */ comm_msg) => Object.assign(own, { comm_msg }),
      on_close: (/** @type {Foreign} */ comm_close) => Object.assign(own, { comm_close }),
    };
  }

  /** @param {Foreign} message */
  async function handle(message) {
    const manager = await loading;
    const { msg_type, content, parent_header } = message;
    if (msg_type === "comm_open") return manager.handle_comm_open(comm(content.comm_id), message);
    if (msg_type === "cells") return showCells(manager, content);
    if (msg_type !== "status") return listeners.get(content.comm_id)?.[msg_type]?.(message);
    unanswered.get(parent_header.msg_id)?.iopub?.status?.(message);
    unanswered.delete(parent_header.msg_id);
  }

  let earlier = Promise.resolve();
  return {
    loading,
    /** In order, each after the last is done, as Jupyter does. */
    take(/** @type {Foreign} */ message) {
      earlier = earlier.then(() => handle(message)).catch(reportError);
    },
    /** Settles once all that was sent before has been answered. */
    idle: () => new Promise((status) => send({}, { iopub: { status } })),
  };
}

/**
 * @param {Foreign} manager
 * @param {string} html From notebook/cells.html, with each output as JSON in its place.
 */
function showCells(manager, html) {
  document.querySelector("main")?.insertAdjacentHTML("beforeend", html);
  for (const script of document.querySelectorAll("main script")) {
    const { data, metadata } = JSON.parse(script.textContent ?? "");
    const place = script.parentElement;
    script.remove();
    if (data[WIDGET]) {
      const view = manager.get_model(data[WIDGET].model_id).then((/** @type {Model} */ it) => manager.create_view(it));
      manager.display_view(view, place);
    } else {
      const { renderMime } = manager;
      const renderer = renderMime.createRenderer(renderMime.preferredMimeType(data, "any"));
      place?.append(renderer.node);
      renderer.renderModel(renderMime.createModel({ data, metadata, trusted: true }));
    }
  }
}
