// When the focused control goes away, someone at a keyboard is taken to the next thing to do.

const SETTLE_MS = 40;

const usable = (element) => element.isConnected && !element.disabled && element.getClientRects().length > 0;

/** Controls offer themselves with `data-focus`; the lowest number wins. */
export function keepFocus(page, signal) {
  let byKeyboard = false;
  let guess, timer;

  function rescue() {
    const now = document.activeElement;
    // A screen arrives piece by piece, so a place that was only our guess may give way to a better.
    if (!byKeyboard || (now !== document.body && now !== guess && usable(now))) return;
    const offers = [...page.querySelectorAll("[data-focus]")].filter(usable);
    [guess] = offers.sort((one, other) => one.dataset.focus - other.dataset.focus);
    guess?.focus();
  }

  const changes = new MutationObserver(() => {
    // Not put off again by later changes, or a running clock would put it off for ever.
    timer ??= setTimeout(() => {
      timer = null;
      rescue();
    }, SETTLE_MS);
  });
  changes.observe(page, { subtree: true, childList: true, attributes: true });

  // The keypad lets go just after a move, perhaps later than the last change.
  page.addEventListener("cd-moment", () => setTimeout(rescue, SETTLE_MS), { signal });

  const options = { capture: true, signal };
  function onKey({ target }) {
    byKeyboard = page.contains(target) || target === document.body;
    guess = null;
  }
  document.addEventListener("keydown", onKey, options);
  document.addEventListener("pointerdown", () => (byKeyboard = false), options);
  signal.addEventListener("abort", () => changes.disconnect());
}
