import { h, patch } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { withoutRuby } from "./base/ruby.js";
import { follow, hasTheKeyboard, isEnter, pageOf, sender, traits } from "./base/widget.js";

const KEYS = [..."12345", "erase", ..."67890", "enter"];
const KEY_ICONS = { erase: "erase", enter: "check" };

function render(context) {
  const { model, el, signal } = context;
  const keypad = traits(model);
  const send = sender(context);
  const prompt = h("span", { class: "cd-prompt" });
  const problem = h("p", { class: "cd-problem", role: "alert" });
  // A real input, so that input methods work; `inputmode` keeps the device's keyboard away.
  const entry = h("input", { inputmode: "none", autocomplete: "off", placeholder: "?", maxlength: 8, "data-focus": 3 });

  // An answer stays on show until the kernel has taken it, but is not sent or typed on twice.
  let submitted = false;
  let told = "";

  function show(text) {
    submitted = false;
    entry.value = text;
    problem.textContent = "";
    // It carries no moment, so the page does not redraw for it.
    if (keypad._tells_typing && told !== text) model.send({ intent: "typing", value: (told = text) });
  }

  function press(key) {
    if (key === "enter") {
      if (!submitted) send("submit", entry.value);
      submitted = entry.value !== "";
      return;
    }
    const typed = submitted ? "" : entry.value;
    if (key === "erase") show(typed.slice(0, -1));
    else if (typed.length < String(keypad.highest).length) show(typed + key);
  }

  const focusEntry = () => entry.focus({ preventScroll: true });
  const keys = KEYS.map((key) =>
    h(
      "button",
      {
        "data-key": key,
        tabindex: -1,
        onclick() {
          press(key);
          focusEntry(); // or the Enter key would press this button again
        },
      },
      icon(KEY_ICONS[key]) ?? key,
    ),
  );

  const tidy = (event) => event.isComposing || show(entry.value.normalize("NFKC"));
  entry.addEventListener("beforeinput", () => submitted && show(""));
  entry.addEventListener("input", tidy);
  entry.addEventListener("compositionend", tidy);
  entry.addEventListener("keydown", (event) => {
    if (isEnter(event)) {
      event.preventDefault();
      press("enter");
    }
  });

  const listen = (type, listener) => document.addEventListener(type, listener, { signal });
  const onThisPage = (event) => event.target === pageOf(el);
  listen("keydown", (event) => {
    if (!/^\d$/.test(event.key.normalize("NFKC")) || !keypad.enabled || !hasTheKeyboard(el, event)) return;
    event.preventDefault();
    press(event.key.normalize("NFKC"));
    focusEntry();
  });
  listen("cd-pick", (event) => {
    if (!onThisPage(event)) return;
    if (keypad._before_card && entry.value) press("enter");
    else show(submitted || event.detail.replaces ? "" : entry.value);
    focusEntry();
  });
  listen("cd-moment", (event) => {
    if (!onThisPage(event)) return;
    show("");
    setTimeout(() => entry.blur()); // the page hands the focus on; done now, it would force a layout
  });
  model.on("msg:custom", (message) => {
    if (message.taken && submitted) show("");
    if (!message.problem) return;
    submitted = false;
    patch(problem, [message.problem]);
  });

  const pad = h("div", { class: "cd-keys" });
  el.append(h("label", { class: "cd-answer" }, prompt, entry), pad, problem);
  follow(context, "keypad", () => {
    // Hidden keys leave the page, so that `[data-key]` finds those of the columns in their place.
    if (keypad.visible !== pad.hasChildNodes()) pad.replaceChildren(...(keypad.visible ? keys : []));
    patch(prompt, [keypad.prompt]);
    entry.ariaLabel = withoutRuby(`${keypad.prompt} ${keypad._words.answer}`.trim());
    for (const control of [entry, ...keys]) control.disabled = !keypad.enabled;
    for (const key of keys) key.ariaLabel = withoutRuby(keypad._words[key.dataset.key] ?? "") || null;
  });
}

export default { render };
