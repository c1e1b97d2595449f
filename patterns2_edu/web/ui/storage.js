// What a page keeps through a reload, even in a browser that refuses it any storage.

/**
 * A value that this tab keeps. If it is `lasting`, a new tab starts with the latest too.
 * @template Value
 * @param {string} name
 * @returns {Slot<Value>}
 */
export function kept(name, { lasting = false } = {}) {
  const key = `patterns2 ${name}`;
  const stores = [() => sessionStorage, ...(lasting ? [() => localStorage] : [])];
  return {
    read() {
      for (const store of stores) {
        const value = attempt(() => JSON.parse(store().getItem(key) ?? "null"));
        if (value) return value;
      }
      return history.state?.[key] ?? null;
    },
    write(value) {
      const done = stores.map((store) =>
        attempt(() => {
          if (value === null) store().removeItem(key);
          else store().setItem(key, JSON.stringify(value));
          return true;
        }),
      );
      // The page's entry in the history outlasts a reload, and needs no permission.
      if (!done[0]) attempt(() => history.replaceState({ ...history.state, [key]: value }, ""));
    },
  };
}

/**
 * Take out all that is kept under a name with this word in it, `but` for the names that match.
 * @param {string} word
 * @param {{but?: RegExp, lasting?: boolean}} [which] without `lasting`, other tabs keep theirs
 */
export function forget(word, { but, lasting = true } = {}) {
  for (const store of [() => sessionStorage, ...(lasting ? [() => localStorage] : [])]) {
    for (const key of attempt(() => Object.keys(store())) ?? []) {
      const [, name] = key.match(/^patterns2 (.*)/s) ?? [];
      if (name?.includes(word) && !but?.test(name)) store().removeItem(key);
    }
  }
}

/** It is null if the browser refuses. @template Result @param {() => Result} step */
export function attempt(step) {
  try {
    return step();
  } catch {
    return null;
  }
}
