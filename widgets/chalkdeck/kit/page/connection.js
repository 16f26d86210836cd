// Notices at once when the kernel stops answering, and finds the way back.

const PING_MS = 1500;
const PATIENCE_MS = 3000;
// The browser says "offline" when Wi-Fi drops, which a server on this computer outlives.
const SHORT_PATIENCE_MS = 300;
// Binder and a hub count a ping or a reload as use, and would never free a forgotten tab's place.
const UNATTENDED_MS = 5 * 60_000;
const GONE = ["dead", "restarting", "autorestarting", "terminating"];

export function watchConnection({ model, signal }, onChange) {
  const kernel = model.widget_manager.kernel;
  let lost = false;
  let gone = false;
  let leaving = false;
  let deadlines = [];
  let used = Date.now();
  const forgotten = () => kernel.serverSettings.baseUrl.includes("/user/") && Date.now() - used > UNATTENDED_MS;
  for (const type of ["pointerdown", "keydown", "focus"]) addEventListener(type, () => (used = Date.now()), { capture: type !== "focus", signal });

  function setLost(now) {
    if (lost !== now && !leaving) onChange((lost = now));
  }

  function ping(patience) {
    if (deadlines.length && patience === PATIENCE_MS) return;
    deadlines.push(setTimeout(() => setLost(true), patience));
    model.send({ intent: "ping" });
  }

  /** A reload resumes from storage, but must wait for the server or it ends on an error page. */
  async function reloadIfServed(regardless) {
    const address = `${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}`;
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" }; // for a hub
    const reply = await fetch(address, { cache: "no-store", headers }).catch(() => null);
    if (!reply || reply.status >= 500) return false;
    if (lost && !leaving && (regardless || gone || !reply.ok)) {
      leaving = true;
      location.reload();
    }
    return true;
  }

  // Messages may have gone missing with a broken socket, so one that mends is not trusted either.
  const giveUp = () => setLost((gone = true));
  kernel.connectionStatusChanged.connect((_, status) => status !== "connected" && giveUp());
  kernel.statusChanged.connect((_, status) => GONE.includes(status) && giveUp());
  if (kernel.connectionStatus !== "connected") giveUp();
  addEventListener("offline", () => ping(SHORT_PATIENCE_MS), { signal });
  // Voilà ends the kernel here, which is no news to show.
  addEventListener("beforeunload", () => (leaving = true), { capture: true, signal });
  addEventListener("pageshow", (event) => event.persisted && location.reload(), { signal });
  const timer = setInterval(() => leaving || forgotten() || (lost ? reloadIfServed(false) : ping(PATIENCE_MS)), PING_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  return {
    reconnect: () => reloadIfServed(true),
    pong() {
      deadlines.forEach(clearTimeout);
      deadlines = [];
      if (!gone) setLost(false);
    },
  };
}
