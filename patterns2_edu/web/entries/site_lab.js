// Runs in JupyterLite's page before its own scripts, and fits it to the site.

import { notFetched } from "../site/error_messages.js";
import { followFinish } from "../site/finish.js";
import { keepOffline } from "../site/keep_offline.js";
import { fetchPacked } from "../site/packed.js";
import { h, write } from "../ui/dom.js";
import { download } from "../ui/download.js";

const WARNING_STYLE =
  "position: fixed; inset: auto 0 0; z-index: 9999; margin: 0; padding: 12px 16px; overflow-wrap: anywhere; font: 16px system-ui, sans-serif; color: #fff; background: #b42318";

/**
 * Adapts JupyterLite's downloads and workers, and shows what its kernel reports.
 * @param {string[]} packed the files of JupyterLite that have a packed copy
 */
export function start(packed) {
  const [root, lite] = ["../..", ".."].map((up) => new URL(up, location.href).href);
  followFinish(root);
  const warning = h("p", { role: "alert", style: WARNING_STYLE });
  /** Shows a warning at the foot of the page. An empty one removes it. @param {string} sentence */
  function warn(sentence) {
    write(warning, sentence);
    if (sentence) document.documentElement.append(warning);
    else warning.remove();
  }

  fetchPacked((url) => packed.includes(`${decodeURIComponent(url.slice(lite.length))}.bin`), warn);
  const scriptFailed = (/** @type {Event} */ { target }) =>
    target instanceof HTMLScriptElement && warn(notFetched(target.src));
  addEventListener("error", scriptFailed, true);

  // JupyterLite takes any service worker that it finds in charge for an old one of its own, and
  // unregisters all that the host has. Finding none, it only registers its own.
  const { serviceWorker } = /** @type {any} */ (navigator);
  if (serviceWorker) Object.defineProperty(serviceWorker, "controller", { value: null });

  // A kernel's worker has no other way to reach the page that started it.
  self.Worker = class extends Worker {
    /**
     * Starts a worker, and listens for the kit's messages from it.
     * @param {string | URL} url @param {WorkerOptions} [options]
     */
    constructor(url, options) {
      super(url, options);
      this.addEventListener("message", ({ data }) => {
        const { failed, warning = failed, started, file } = data?.patterns2 ?? {};
        if (warning !== undefined) warn(warning);
        if (file) download(file.name, file);
        if (started) keepOffline(root);
      });
    }
  };
}
