// Reading a screen aloud, and then whatever is new on it.
import { withoutRuby } from "../kit/base/ruby.js";

const SPOKEN = ".cd-at-stage :is(.cd-note h2, .cd-note p, .cd-asking, .cd-sentence, .cd-row, .cd-facts tr, .cd-case-card h2, .cd-case-card p, [data-action^='choice-'] b)";
const SETTLE_MS = 200;
const RATE = 0.9;
// Best first. A voice for zh-HK would speak Cantonese.
const VOICES = { "zh-Hant": [/^(zh|cmn)(-hant)?-tw/, /^(cmn|zh$|zh-(hans-)?cn)/], en: [/^en\b/], ja: [/^ja\b/] };

/** Only voices on this device: the others need the internet, and would send it the words. */
function voiceFor(language) {
  const local = (globalThis.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const fitting = (pattern) => local.find((voice) => pattern.test(voice.lang.toLowerCase().replaceAll("_", "-")));
  return VOICES[language].map(fitting).find(Boolean);
}

function inWords(element, words) {
  const copy = element.cloneNode(true);
  for (const reading of copy.querySelectorAll("rt, s")) reading.remove();
  if (copy.matches(".cd-row, tr")) for (const part of copy.children) part.append(" ");
  return copy.textContent.replace(/[+−×÷=→]/g, (sign) => ` ${withoutRuby(words[`sign.${sign}`])} `).replace(/\s+/g, " ").trim();
}

export function readAloud({ within, language, words, changed, signal }) {
  let on = false;
  let said = [];
  let timer;

  function speakWhatIsNew() {
    const shown = [...within().querySelectorAll(SPOKEN)].filter((each) => each.getClientRects().length);
    const texts = shown.map((each) => inWords(each, words())).filter(Boolean);
    const fresh = texts.filter((text) => !said.includes(text));
    const voice = voiceFor(language());
    said = texts;
    if (!fresh.length || !voice) return;
    speechSynthesis.cancel();
    for (const text of fresh) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }));
  }

  const changes = new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(speakWhatIsNew, SETTLE_MS);
  });

  function stop() {
    changes.disconnect();
    clearTimeout(timer);
    if (on) speechSynthesis.cancel();
    [on, said] = [false, []];
  }

  function toggle() {
    if (on) stop();
    else {
      on = true;
      changes.observe(within(), { subtree: true, childList: true, characterData: true });
      speakWhatIsNew();
    }
    changed();
  }

  globalThis.speechSynthesis?.addEventListener("voiceschanged", changed, { signal });
  addEventListener("pagehide", stop, { signal });
  signal.addEventListener("abort", stop);
  return { available: () => Boolean(voiceFor(language())), on: () => on, toggle };
}
