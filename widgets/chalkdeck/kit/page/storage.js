// The page's work in the browser's storage, and the address that says where.

const LANGUAGE_KEY = "chalkdeck:language";
// Pupils who log in to a hub from the same tablet each have work of their own.
const OWNER = document.body.dataset.user ? `chalkdeck@${document.body.dataset.user}` : "chalkdeck";

/** The address's parameters. A hub's access token is never passed on or stored. */
export function addressParameters() {
  return [...new URLSearchParams(location.search)].filter(([name]) => name !== "token");
}

export function editAddress(edit) {
  const address = new URL(location);
  edit(address.searchParams);
  if (!address.searchParams.has("homework")) address.hash = "";
  history.replaceState(history.state, "", address);
}

/** Storage may be blocked or full. Then `onFailure` is told, and the page carries on. */
export function openStorage(name, parameters, onFailure) {
  const attempt = (action) => {
    try {
      return action();
    } catch {
      onFailure();
      return null;
    }
  };
  const key = () => {
    const own = addressParameters().filter(([each]) => parameters.includes(each.toLowerCase()));
    return `${OWNER}:${name}:${new URLSearchParams(own.sort())}`;
  };
  const keys = { saved: key, library: () => `${OWNER}:${name}:library` };

  // While there is no room to move them, nothing is stored, so that they are not overwritten.
  const unreadable = new Set();
  function moveTheUnreadable() {
    for (const each of unreadable) {
      const text = localStorage.getItem(each);
      if (text !== null) localStorage.setItem(`${each}:unreadable:${Date.now()}`, text);
      localStorage.removeItem(each);
      unreadable.delete(each);
    }
  }

  return {
    /** Which of this page's stored things a storage key holds, if any. */
    holding: (stored) => Object.keys(keys).find((what) => keys[what]() === stored),
    load: (what) => attempt(() => localStorage.getItem(keys[what]())),
    store: (what, text) =>
      attempt(() => {
        moveTheUnreadable();
        localStorage.setItem(keys[what](), text);
      }),
    unfinished() {
      const kept = attempt(() => JSON.parse(sessionStorage.getItem(name)));
      return kept?.key === key() ? kept.value : null;
    },
    keepUnfinished: (value) => attempt(() => sessionStorage.setItem(name, JSON.stringify({ key: key(), value }))),
    language: () => attempt(() => localStorage.getItem(LANGUAGE_KEY)),
    readings: () => attempt(() => ({ on: true, off: false })[localStorage.getItem(`${OWNER}:readings`)]),
    rememberReadings: (wanted) => attempt(() => localStorage.setItem(`${OWNER}:readings`, wanted ? "on" : "off")),
    setAside({ what }) {
      unreadable.add(keys[what]());
      attempt(moveTheUnreadable);
    },
    forget: () => attempt(() => localStorage.removeItem(key())),
    clearAddress(parameters) {
      editAddress((address) => {
        for (const [each] of addressParameters()) address.delete(each);
        for (const [each, value] of Object.entries(parameters)) address.set(each, value);
      });
    },
    rememberLanguage(language) {
      editAddress((address) => {
        for (const [each] of addressParameters()) if (each.toLowerCase() === "lang") address.delete(each);
        address.set("lang", language);
      });
      attempt(() => localStorage.setItem(LANGUAGE_KEY, language));
    },
  };
}
