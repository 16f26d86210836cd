// Everything on the page that scrolls, is clipped, overlaps or is too small to tap.
((scrolls) => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (!scrolls && root.scrollHeight > innerHeight) faults.push("scrolls down");
  if (scrolls) scrollTo(0, root.scrollHeight); // where a sticky bar is in its own place
  const scope = document.querySelector("dialog[open]") ?? document.body;
  if (scope !== document.body) scope.scrollTop = scope.scrollHeight;
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest(".cd-at-beside .cd-lesson")); // a preview is drawn small
  const name = (e) => `${e.className} ${e.dataset.action ?? e.dataset.field ?? ""} ${e.textContent.slice(0, 30)}`;
  const scrolled = (e) => e.closest("[data-id=history], [data-id=screens], .cd-lesson-form, .cd-debrief > section, .cd-markup .cd-panel, .cd-at-readings .cd-panel");
  const controls = shown("button, a, input");
  for (const e of controls) {
    const box = e.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name(e)}`);
    if (box.left < 0 || box.right > innerWidth) faults.push(`off screen: ${name(e)}`);
    for (const other of controls.slice(controls.indexOf(e) + 1)) {
      const next = other.getBoundingClientRect();
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (across > 8 && down > 8 && !scrolled(e) && !scrolled(other)) faults.push(`overlap: ${name(e)} / ${name(other)}`);
    }
  }
  for (const e of shown("button, a, .cd-panel, .cd-note > div, .cd-card")) {
    if (e.scrollWidth > e.clientWidth + 2 || e.scrollHeight > e.clientHeight + 4) if (scrolled(e) !== e) faults.push(`clipped: ${name(e)}`);
  }
  return faults;
})
