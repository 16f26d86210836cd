import { h, patch } from "./base/dom.js";
import { icon } from "./base/icons.js";
import { follow, pageOf, sender, traits } from "./base/widget.js";

const TICK_MS = 50;
// After a sleep or a stall, only this much of the time away is counted.
const LONGEST_TICK_MS = 500;
const RESEND_MS = 1000;
const KEPT_LAPS = "chalkdeck-clock";

/** What was left of the last two named laps when this tab was reloaded: a turn has two. */
function keptLaps(signal) {
  const laps = new Map();
  try {
    for (const [name, left] of JSON.parse(sessionStorage.getItem(KEPT_LAPS)) ?? []) laps.set(name, left);
    const keep = () => laps.size && sessionStorage.setItem(KEPT_LAPS, JSON.stringify([...laps].slice(-2)));
    addEventListener("pagehide", keep, { signal });
  } catch {} // storage is blocked
  return laps;
}

function render(context) {
  const { el, signal } = context;
  const clock = traits(context.model);
  const send = sender(context);
  const laps = keptLaps(signal);
  let lap, left, timer, then, sent;

  function draw() {
    if (el.hidden) return;
    const face = {
      role: "timer",
      "aria-label": clock._words[clock.running ? "running" : "stopped"],
      "data-running": String(clock.running),
      style: `--left:${(left / 1000 / clock.seconds).toFixed(3)}`,
    };
    const seconds = h("b", { "data-clock": true }, String(Math.ceil(left / 1000)));
    patch(el, [h("div", face, icon(clock.running ? "clock" : "pause"), seconds)]);
  }

  function tick() {
    const now = performance.now();
    const waiting = document.hidden || pageOf(el)?.disconnected;
    if (!waiting) left = Math.max(0, left - Math.min(now - then, LONGEST_TICK_MS));
    then = now;
    if (clock._lap_name) laps.set(clock._lap_name, left);
    // Sent until it is heard, as one that crosses a change of moment is dropped.
    if (!left && !waiting && now - sent > RESEND_MS) {
      sent = now;
      send("expire", clock._lap);
    }
    draw();
  }

  signal.addEventListener("abort", () => clearInterval(timer));
  follow(context, "clock", () => {
    if (lap !== `${clock._lap} ${clock.seconds}`) {
      lap = `${clock._lap} ${clock.seconds}`;
      left = laps.get(clock._lap_name) ?? clock.seconds * 1000;
      sent = -Infinity;
    }
    clearInterval(timer);
    then = performance.now();
    if (clock.running) timer = setInterval(tick, TICK_MS);
    draw();
  });
}

export default { render };
