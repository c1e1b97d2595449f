// The site's service worker. It keeps the player's files, so that the player works offline.
//
// Every file but the page has its content in its name. The page is asked for first, so that a new
// build shows at once.

const PATIENCE_MS = 3000;

/**
 * Caches this build's files, and answers requests from the cache.
 * @param {string} build @param {string[]} files @param {string} script the one that the page names
 */
export const start = (build, files, script) => {
  const worker = /** @type {any} */ (self);
  const root = new URL(".", location.href).href;
  const ours = `patterns2 ${root} `;
  const cache = () => worker.caches.open(ours + build);
  const cached = new Set(files.map((file) => root + file));

  /**
   * Caches a file, unless a sign-in page or a filter's has come in its place.
   * @param {string} url
   */
  async function keep(url) {
    const response = await fetch(url, { cache: "no-cache" });
    const [type, content] = [response.headers.get("Content-Type") ?? "", await response.blob()];
    const isOurs = url === root ? (await content.text()).includes(script) : !type.includes("html");
    if (!response.ok || !isOurs) throw new Error(`Something else came in place of ${url}.`);
    // A copy, because a browser will not show a page that is marked as redirected.
    await (await cache()).put(url, new Response(content, { headers: { "Content-Type": type } }));
  }

  worker.addEventListener("install", (/** @type {any} */ event) => {
    event.waitUntil(Promise.all([root, ...cached].map(keep)));
    worker.skipWaiting();
  });

  worker.addEventListener("activate", (/** @type {any} */ event) => {
    const tidy = async () => {
      for (const name of await worker.caches.keys())
        if (name.startsWith(ours) && name !== ours + build) await worker.caches.delete(name);
      await worker.clients.claim();
    };
    event.waitUntil(tidy());
  });

  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const url = event.request.url.replace(/[?#].*/, "");
    const saved = async (/** @type {string} */ key) => (await cache()).match(key);
    async function page() {
      const asked = fetch(new Request(event.request, { cache: "no-cache", redirect: "manual" }));
      const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
      const fresh = await Promise.race([asked.catch(() => null), late]);
      // The browser follows a redirect itself, and asks for a password itself.
      const isAnswer =
        fresh instanceof Response &&
        (fresh.ok || fresh.type === "opaqueredirect" || fresh.status === 401);
      return isAnswer ? fresh : ((await saved(root)) ?? asked);
    }
    if (cached.has(url)) event.respondWith(saved(url).then((it) => it ?? fetch(event.request)));
    else if (url === root || url === `${root}index.html`) event.respondWith(page());
  });
};
