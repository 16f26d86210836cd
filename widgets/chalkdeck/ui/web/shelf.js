// The page's work in the browser's storage, and the address that says where.

const LANGUAGE_KEY = "chalkdeck:language";

/** The address's parameters. A hub's access token is never passed on or stored. */
export function addressParameters() {
  return [...new URLSearchParams(location.search)].filter(([name]) => name !== "token");
}

function editAddress(edit) {
  const address = new URL(location);
  edit(address.searchParams);
  history.replaceState(history.state, "", address);
}

/** Storage may be blocked or full. Then `onFailure` is told, and the page carries on. */
export function openShelf(name, parameters, onFailure) {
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
    return `chalkdeck:${name}:${new URLSearchParams(own.sort())}`;
  };

  return {
    key,
    load: () => attempt(() => localStorage.getItem(key())),
    store: (saved) => attempt(() => localStorage.setItem(key(), saved)),
    language: () => attempt(() => localStorage.getItem(LANGUAGE_KEY)),
    setAside: () =>
      attempt(() => {
        localStorage.setItem(`${key()}:unreadable:${Date.now()}`, localStorage.getItem(key()));
        localStorage.removeItem(key());
      }),
    clearAddress(language) {
      editAddress((address) => {
        for (const [each] of addressParameters()) address.delete(each);
        address.set("lang", language);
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
