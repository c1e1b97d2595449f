// A widget's script runs from a blob: address, where `./board.js` means nothing. This gives each
// module an address of its own, so the screens stay plain ES modules with no build step.

/**
 * Import `entry` from a set of sources, once a page however many widgets ask.
 * @param {string} entry
 * @param {Record<string, string>} sources
 * @param {string} version
 * @returns {Promise<{default: unknown}>}
 */
export function load(entry, sources, version) {
  /** @type {Record<string, string>} */
  const addresses = {};
  /** @param {string} name @returns {string} */
  function address(name) {
    if (!addresses[name]) {
      const text = sources[name].replace(
        /from "\.\/([\w-]+\.js)"/g,
        (_, other) => `from "${address(other)}"`,
      );
      addresses[name] = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    }
    return addresses[name];
  }
  const key = Symbol.for(`patterns2 ${version}`);
  if (!Reflect.has(globalThis, key)) Reflect.set(globalThis, key, import(address(entry)));
  return Reflect.get(globalThis, key);
}
