// @ts-check
// What has been typed, and not yet saved. It outlasts a reload and a lost connection.

const PAUSE_MS = 200;

/** @typedef {{ name: string, text: string, number: number }} Typing */

/**
 * @param {RenderContext} context
 * @param {() => string} about The lesson that is being typed in.
 */
export function keepTyping({ model, signal }, about) {
  const key = () => `chalkdeck:typing:${about()}`;
  /** @type {Typing[]} */
  let waiting = [];
  let latest = 0;
  let sent = 0;
  let timer = 0;

  /** @param {() => unknown} action The page itself warns of full storage, and of a kernel that has gone. */
  function attempt(action) {
    try {
      action();
    } catch {}
  }

  function keep() {
    attempt(() =>
      waiting.length ? sessionStorage.setItem(key(), JSON.stringify(waiting)) : sessionStorage.removeItem(key()),
    );
  }

  function send() {
    clearTimeout(timer);
    for (const value of waiting.filter(({ number }) => number > sent))
      attempt(() => model.send({ intent: "typing", value }));
    sent = latest;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  function type(name, text) {
    waiting = [...waiting.filter((each) => each.name !== name), { name, text, number: ++latest }];
    keep();
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE_MS);
  }

  latest = sent = model.get("heard");
  attempt(() => {
    for (const { name, text } of JSON.parse(sessionStorage.getItem(key()) ?? "[]")) type(name, text);
  });
  // A tap must find the kernel up to date.
  for (const event of ["pointerdown", "click", "focusout"])
    document.addEventListener(event, send, { capture: true, signal });

  return {
    type,
    /** @param {number} heard */
    stillWaiting(heard) {
      const before = waiting.length;
      waiting = waiting.filter(({ number }) => number > heard);
      if (waiting.length < before) keep();
      return new Map(waiting.map(({ name, text }) => [name, text]));
    },
  };
}
