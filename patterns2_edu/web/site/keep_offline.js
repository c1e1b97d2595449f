// Asks the browser to keep the player's files, for use offline, and never to throw work away.

const AFTER_MS = 4000;

/** Asks for lasting storage, and registers the service worker. @param {string} root */
export function keepOffline(root) {
  // Over plain HTTP a browser has neither.
  const { serviceWorker, storage } = /** @type {any} */ (navigator);
  storage?.persist?.().catch(() => {});
  setTimeout(() => serviceWorker?.register(`${root}offline.js`).catch(() => {}), AFTER_MS);
}
