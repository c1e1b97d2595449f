// Stopwatches that run inside the page, so that the driver's own delays do not count.

const frame = () => new Promise(requestAnimationFrame);

const runCell = () => Reflect.get(globalThis, "jupyterapp").commands.execute("notebook:run-cell");

/**
 * Wait for a frame in which there are so many of these, with these words in them.
 * @param {string} selector @param {number} wanted
 */
async function appear(selector, wanted, words = "") {
  const start = performance.now();
  function visible() {
    const found = [...document.querySelectorAll(selector)];
    const all = words ? found.filter((el) => el.textContent?.includes(words)) : found;
    return all.length >= wanted && all.every((el) => el.clientWidth);
  }
  do await frame();
  while (!visible() && performance.now() - start < 120_000);
  if (!visible()) throw new Error(`${selector} never appeared`);
  await new Promise((resolve) => setTimeout(resolve)); // a task after the frame's paint
}

/** From running the active cell until a frame with all its cells has been painted. @param {string} selector */
async function timeToVisible(selector, wanted = 36) {
  const start = performance.now();
  runCell();
  await appear(selector, wanted);
  return performance.now() - start;
}

/** The same for a dashboard's wall, with the clicks that uncover it made as soon as they can be. */
async function timeToWall() {
  const click = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector)).click();
  const start = performance.now();
  runCell();
  await appear(".p2-places", 1);
  click("input[value=Students]");
  click("input[value=wall]");
  const pressed = performance.now();
  click(".p2-panel > :not([hidden]) .p2-cover > .p2-primary");
  await appear(".p2-pinned", 30);
  const end = performance.now();
  return { "running the cell": end - start, "pressing Uncover": end - pressed };
}

/** Times the next key or click, until `appear` is done. `pressTimed` resolves to that. @param {Parameters<typeof appear>} wanted */
function timeNextPress(...wanted) {
  const heard = new AbortController();
  const pressed = new Promise((resolve) => {
    for (const type of ["keydown", "click"])
      addEventListener(type, resolve, { capture: true, signal: heard.signal });
  });
  const pressTimed = pressed.then(async ({ timeStamp }) => {
    heard.abort();
    await appear(...wanted);
    return performance.now() - timeStamp;
  });
  Object.assign(globalThis, { pressTimed });
}

/** @type {{drawn: boolean, ms: number}[]} */
const strokes = [];

/** For each press on a cell or a drawing tool: had the board changed when the next frame began? */
function watchStrokes() {
  const board = /** @type {Element} */ (document.querySelector(".p2-board"));
  for (const [type, selector] of [
    ["pointerdown", "[data-cell]"],
    ["click", ".p2-carries button"],
  ]) {
    let [before, start] = ["", 0];
    const begin = () => {
      before = board.innerHTML;
      start = performance.now();
    };
    addEventListener(type, begin, { capture: true });
    addEventListener(type, ({ target }) => {
      const [ms, was] = [performance.now() - start, before];
      if (target instanceof Element && target.closest(selector))
        requestAnimationFrame(() => strokes.push({ drawn: board.innerHTML !== was, ms }));
    });
  }
}

Object.assign(globalThis, { timeToVisible, timeToWall, timeNextPress, watchStrokes, strokes });
