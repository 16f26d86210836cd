// @ts-check
// Voilà starts a page once, and gives up if a script, the kernel or its socket fails on the way.
// Until the page is up, this reloads it whenever that has happened and the server answers.

const LOOK_MS = 1000;
const PATIENCE_LOOKS = 45;
const MOST_LOOKS_BETWEEN_TRIES = 15;
/** What Voilà shows in a widget's place when it has found no kernel. */
const STAND_IN = "[data-model] > .jp-OutputArea-output:not(.lm-Panel)";

let looks = 0;
let scriptFailed = false;
addEventListener("error", ({ target }) => (scriptFailed ||= target instanceof HTMLScriptElement), true);

/** @param {number} tries How many reloads in a row have led here. */
const remember = (tries) => history.replaceState({ ...history.state, tries }, "");

function isUp() {
  const loading = document.getElementById("loading");
  return loading && getComputedStyle(loading).display === "none" && !document.querySelector(STAND_IN);
}

/** Null while the server is away, when a reload would end on the browser's own error page. */
async function askAboutTheKernel() {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  try {
    const { baseUrl, kernelId } = JSON.parse(config ?? "{}");
    const reply = await fetch(kernelId ? `${baseUrl}api/kernels/${kernelId}` : (document.body?.dataset.home ?? "/"), {
      cache: "no-store",
      // Without it a hub refuses, which would pass for a kernel that has gone.
      headers: { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" },
    });
    return reply.status < 500 ? reply : null;
  } catch {
    return null;
  }
}

async function look() {
  if (isUp()) return remember(0);
  const tries = history.state?.tries ?? 0;
  // Each try starts a kernel, so a page that fails every time tries less and less often.
  if (document.readyState !== "loading" && ++looks > Math.min(2 ** tries, MOST_LOOKS_BETWEEN_TRIES)) {
    const cutShort = !document.getElementById("whole");
    const failed = cutShort || scriptFailed || document.querySelector(STAND_IN) || looks > PATIENCE_LOOKS;
    const reply = await askAboutTheKernel();
    if (reply && (failed || !reply.ok) && !isUp()) {
      remember(tries + 1);
      return location.reload();
    }
  }
  setTimeout(look, LOOK_MS);
}

setTimeout(look, LOOK_MS);
