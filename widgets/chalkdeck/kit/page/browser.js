import { watchConnection } from "./connection.js";
import { h, patch } from "../base/dom.js";
import { bytesOf, download, printDocument } from "./exports.js";
import { keepFocus } from "./focus.js";
import { withoutRuby } from "../base/ruby.js";
import { follow, pageOf, toast, traits } from "../base/widget.js";
import { addressParameters, editAddress, openStorage } from "./storage.js";
import { watchTaps } from "./taps.js";

/** ipywidgets gives the page its class only once it is on screen. */
async function attachedPage(el, signal) {
  while (!pageOf(el) && !signal.aborted) await new Promise((resolve) => setTimeout(resolve, 5));
  return pageOf(el);
}

/** A box throws if it is taken down before all that is in it has been put up. */
const built = async (view) => Promise.all((await view).children_views?.views.map(built) ?? []);

async function render(context) {
  const { model, el, signal } = context;
  const browser = traits(model);
  // In JupyterLab the tab, the address and the connection are JupyterLab's own.
  const served = "voila" in document.body.dataset;
  const page = await attachedPage(el, signal);
  if (!page) return;

  const warning = h("p", { class: "cd-warning", role: "alert", hidden: true });
  const lost = h("dialog", { class: "cd-lost", role: "alertdialog", oncancel: (event) => event.preventDefault() });
  let stillLost = false;
  el.append(warning, lost);

  function draw() {
    const words = browser._words;
    const retry = async () => {
      stillLost = !(await connection.reconnect());
      draw();
    };
    patch(warning, [words.not_saving]);
    lost.ariaLabel = withoutRuby(words.lost);
    patch(lost, [
      h("h2", {}, words.lost),
      h("p", {}, stillLost ? words.still_lost : words.lost_advice),
      h("button", { class: "cd-button cd-primary", "data-action": "reconnect", onclick: retry }, words.reconnect),
    ]);
    if (!served || !browser.title) return;
    document.documentElement.lang = browser.language;
    document.title = `${withoutRuby(browser.title)} · Chalkdeck`;
  }

  function showConnection(isLost) {
    page.disconnected = isLost;
    if (isLost) lost.showModal();
    else lost.close();
  }

  const storage = openStorage(browser.storage_name.replace("*", document.body.dataset.notebook ?? location.pathname.split("/").pop()), browser.storage_parameters, () => (warning.hidden = !browser.needs_storage));
  const taps = watchTaps((target) => page.contains(target), signal);
  const connection = served && !("site" in document.body.dataset) ? watchConnection(context, showConnection) : null;
  page.moment = taps.moment;
  keepFocus(page, signal);

  const orders = {
    async show({ moment, saved, unfinished, states }) {
      if (saved != null) storage.store("saved", saved);
      storage.keepUnfinished(unfinished);
      const manager = model.widget_manager;
      const read = async ([id, state]) => {
        const widget = await manager.get_model(id);
        return [widget, await widget.constructor._deserialize_state(state, manager)];
      };
      const changes = await Promise.all(Object.entries(states).map(read));
      if (taps.advance(moment)) page.dispatchEvent(new CustomEvent("cd-moment", { bubbles: true }));
      for (const [widget, state] of changes) widget.set_state(state);
      await Promise.all(changes.flatMap(([widget, state]) => (state.children ? Object.values(widget.views).map(built) : [])));
    },
    reload: () => served && location.reload(),
    reopen({ parameter, value }) {
      editAddress((address) => address.set(parameter, value));
      location.reload();
    },
    print: ({ html }) => printDocument(html),
    download: ({ name, text, base64 }) => download(name, text ?? bytesOf(base64)),
    tell: ({ text }) => toast(el, text),
    storeLibrary: ({ text }) => storage.store("library", text),
    setAside: storage.setAside,
    forget: ({ names }) => names.forEach((name) => openStorage(name, browser.storage_parameters, () => {}).forget()),
    clearAddress: ({ parameters }) => served && storage.clearAddress({ ...parameters, lang: browser.language }),
    rememberLanguage: ({ language }) => served && storage.rememberLanguage(language),
    rememberReadings: ({ wanted }) => storage.rememberReadings(wanted),
    pong: () => connection?.pong(),
  };
  let earlier = Promise.resolve();
  model.on("msg:custom", (message) => {
    earlier = earlier.then(() => orders[message.do]?.(message)).catch(reportError);
  });
  const onStorage = ({ key, newValue }) =>
    storage.holding(key) && newValue && model.send({ intent: `${storage.holding(key)}_elsewhere`, value: newValue });
  addEventListener("storage", onStorage, { signal });
  // The whole of a link that was first opened cut short differs only in its fragment.
  addEventListener("hashchange", () => served && location.search.includes("homework=") && location.reload(), { signal });

  follow(context, "browser", draw);
  const languages = [storage.language(), ...navigator.languages].filter(Boolean);
  const stored = { saved: storage.load("saved"), library: storage.load("library"), unfinished: storage.unfinished() };
  const borrow = ([name, what]) => [name, openStorage(name, browser.storage_parameters, () => {}).load(what)];
  stored.borrowed = Object.fromEntries(Object.entries(browser.storage_borrows).map(borrow));
  const { home, site } = document.body.dataset;
  const place = { path: location.pathname, fragment: served ? location.hash : "", home: home == null ? "" : new URL(home, location).href, static: site != null };
  model.send({ intent: "visit", value: { address: addressParameters(), languages, readings: storage.readings(), ...place, ...stored } });
}

export default { render };
