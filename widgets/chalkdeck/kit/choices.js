import { copyWhenGiven } from "./base/clipboard.js";
import { h, patch } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { withoutRuby } from "./base/ruby.js";
import { follow, isEnter, sender, sizedBy, toast, traits, unbroken } from "./base/widget.js";

const ONE_LINE = 100;
// A websocket message has a limit, so a file goes in parts.
const PART_BYTES = 600_000;

/** On the site with no server, each page is a file: "rules/care" is rules-care.html. */
const pathOf = (link) => ("site" in document.body.dataset ? link.replace(/^[^?#]*/, (page) => `${page.replace("/", "-") || "index"}.html`) : link);

function button(control, send) {
  const shared = {
    class: control.primary ? "cd-button cd-primary" : "cd-button",
    "data-id": control.name,
    "data-action": control.name,
    // A name must hold all the text on show, and this one would lack the readings.
    [control.label === withoutRuby(control.label) ? "aria-label" : "aria-description"]: control.spoken || null,
    lang: control.name.match(/^lang-(.*)/)?.[1],
  };
  const text = h("span", {}, h("b", {}, control.label), control.detail && h("small", {}, control.detail));
  const { home } = document.body.dataset;
  if (control.link) return home && h("a", { ...shared, href: home + pathOf(control.link) }, icon(control.icon), text);
  if (control.shares && !navigator.share) return null;
  const pressable = {
    "aria-pressed": control.chosen == null ? null : String(control.chosen),
    "data-focus": control.primary ? 1 : 4,
    disabled: !control.enabled,
    onclick: () => ("shares" in control ? send.forText(control) : send("press", { name: control.name })),
  };
  return h("button", { ...shared, ...pressable }, icon(control.icon), text);
}

function field(control, send) {
  return h(control.longest > ONE_LINE ? "textarea" : "input", {
    "data-id": control.name,
    "data-field": control.name,
    "data-value": control.value,
    "aria-label": control.label,
    "aria-invalid": control.fault ? "true" : null,
    "aria-description": control.fault || null,
    placeholder: control.placeholder,
    maxlength: control.longest,
    autocomplete: "off",
    oninput: (event) => send("change", { name: control.name, text: event.target.value }),
    onkeydown(event) {
      if (!isEnter(event) || control.longest > ONE_LINE) return;
      if (control.submits) return void send("press", { name: control.submits });
      const fields = [...event.target.closest(".cd-groups").querySelectorAll("[data-field]")];
      fields[fields.indexOf(event.target) + 1]?.focus();
    },
  });
}

function select(control, send) {
  const attributes = {
    "data-field": control.name,
    "data-value": control.value,
    onchange: (event) => send("change", { name: control.name, text: event.target.value }),
  };
  const options = control.options.map(([value, label]) => h("option", { value, "data-id": value }, withoutRuby(label)));
  return h("label", { "data-id": control.name }, h("small", {}, control.label), h("select", attributes, options));
}

function viewOf(control) {
  if ("options" in control) return select;
  return "longest" in control ? field : "largest" in control ? upload : button;
}

async function sendFiles(files, control, send) {
  for (const file of [...files]) {
    const size = Math.min(file.size, control.largest + 1);
    for (let at = 0, more = true; more; at += PART_BYTES) {
      const reader = new FileReader();
      await new Promise((resolve) => {
        reader.onloadend = resolve;
        reader.readAsDataURL(file.slice(at, Math.min(at + PART_BYTES, size)));
      });
      more = at + PART_BYTES < size;
      send("upload", { name: control.name, file: file.name, data: reader.result?.split(",")[1] ?? "", at, more });
    }
  }
}

function upload(control, send) {
  function choose() {
    // An iPad may never tell of the choice unless the input is in the document.
    document.querySelector("body > .cd-picker")?.remove();
    const picker = document.body.appendChild(h("input", { class: "cd-picker", type: "file", multiple: control.many, hidden: true }));
    picker.onchange = () => sendFiles(picker.files, control, send);
    picker.click();
  }
  return h("button", { class: "cd-button", "data-id": control.name, "data-action": control.name, onclick: choose }, control.label);
}

function group({ name, heading, controls, cards, lines, picture }, send) {
  const [longest = ""] = (lines.length ? [...lines] : controls.map(({ label }) => label)).sort((one, other) => other.length - one.length);
  return h(
    "div",
    { class: "cd-group", role: "group", "data-id": name, "aria-label": heading || null, style: sizedBy(longest) },
    picture && h("img", { src: picture, alt: "" }),
    heading && h("span", { class: "cd-heading" }, heading),
    lines.map((line) => h("p", {}, unbroken(line))),
    h(
      "div",
      { class: "cd-controls" },
      controls.map((control) => viewOf(control)(control, send)),
      cards.map((card) => h("span", { class: "cd-card", "data-sign": card[0] }, card)),
    ),
  );
}

function render(context) {
  const choices = traits(context.model);
  const toKernel = sender(context);
  const send = (intent, value) => toKernel(intent, { ...value, name: withoutRuby(value.name) });
  const awaited = [];
  context.model.on("msg:custom", ({ copy }) => copy != null && awaited.splice(0).forEach((give) => give(copy)));
  send.forText = async ({ name, shares, done }) => {
    const text = new Promise((give) => awaited.push(give));
    send("press", { name });
    // Closing the list of apps without choosing one is no fault.
    if (shares) return navigator.share({ text: await text }).catch(() => {});
    const copied = await copyWhenGiven(text, context.el);
    // It must not stay beside a text that has changed since.
    toast(context.el, copied ? done : choices._words.not_copied, ["input", "pointerdown"]);
  };
  const close = () => send("press", { name: "close" });
  const box = h(choices.modal ? "dialog" : "div", {
    class: "cd-groups",
    tabindex: choices.modal && -1,
    oncancel(event) {
      event.preventDefault();
      close();
    },
    onclose: () => choices.visible && close(), // a second Escape cannot be prevented
  });
  context.el.append(box);

  function onDrag(event) {
    const taker = choices._groups.flatMap(({ controls }) => controls).find(({ many }) => many);
    if (!taker || !box.getClientRects().length) return;
    event.preventDefault();
    if (event.type === "drop") sendFiles(event.dataTransfer.files, taker, send);
  }
  for (const type of ["dragover", "drop"]) document.addEventListener(type, onDrag, { signal: context.signal });

  function openOrClose() {
    if (box.open === choices.visible || context.signal.aborted) return;
    if (!choices.visible) return box.close();
    if (!box.isConnected) return setTimeout(openOrClose, 10); // its screen is still being put up
    box.ariaLabel = withoutRuby(choices.title);
    box.showModal();
    box.focus(); // not its first button, which a second Enter would press
    box.scrollTop = 0;
  }

  follow(context, "choices", () => {
    const title = choices.title && h(choices.modal ? "h2" : "h1", {}, choices.title);
    patch(box, [title, choices._groups.map((each) => group(each, send))]);
    // What is being typed is ahead of the kernel, so it is left alone.
    for (const input of box.querySelectorAll("[data-field]")) {
      if (input !== document.activeElement || input.tagName === "SELECT") input.value = input.dataset.value;
    }
    if (choices.modal) openOrClose();
  });
}

export default { render };
