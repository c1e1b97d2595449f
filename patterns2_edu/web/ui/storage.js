// Stores values through a reload, even in a browser that refuses a page any storage.

/**
 * Returns a value that this tab stores. If it is `lasting`, a new tab starts with the latest too.
 * @template Value
 * @param {string} name
 * @returns {Stored<Value>}
 */
export function storedValue(name, { lasting = false } = {}) {
  const key = `patterns2 ${name}`;
  const stores = [() => sessionStorage, ...(lasting ? [() => localStorage] : [])];
  return {
    read() {
      for (const store of stores) {
        const value = orNull(() => JSON.parse(store().getItem(key) ?? "null"));
        if (value) return value;
      }
      return history.state?.[key] ?? null;
    },
    write(value) {
      const done = stores.map((store) =>
        orNull(() => {
          if (value === null) store().removeItem(key);
          else store().setItem(key, JSON.stringify(value));
          return true;
        }),
      );
      // The page's entry in the history outlasts a reload, and needs no permission.
      if (!done[0]) orNull(() => history.replaceState({ ...history.state, [key]: value }, ""));
    },
  };
}

/**
 * Removes every stored value with this word in its name, `but` for the names that match.
 * @param {string} word
 * @param {{but?: RegExp, lasting?: boolean}} [which] without `lasting`, other tabs keep theirs
 */
export function removeStored(word, { but, lasting = true } = {}) {
  for (const store of [() => sessionStorage, ...(lasting ? [() => localStorage] : [])]) {
    for (const key of orNull(() => Object.keys(store())) ?? []) {
      const [, name] = key.match(/^patterns2 (.*)/s) ?? [];
      if (name?.includes(word) && !but?.test(name)) store().removeItem(key);
    }
  }
}

/**
 * Returns what `step` returns, or null if it throws, as it does when a browser refuses storage.
 * @template Result @param {() => Result} step
 */
export function orNull(step) {
  try {
    return step();
  } catch {
    return null;
  }
}
