// Stopwatches that run inside the JupyterLab page, so that the driver's own delays do not count.

const frame = () => new Promise(requestAnimationFrame);

/** From running the active cell until a frame with all 36 cells has been painted. @param {string} selector */
async function timeToVisible(selector) {
  const start = performance.now();
  Reflect.get(globalThis, "jupyterapp").commands.execute("notebook:run-cell");
  const visible = () => [...document.querySelectorAll(selector)].filter((el) => el.clientWidth);
  do await frame();
  while (visible().length < 36 && performance.now() - start < 60_000);
  if (visible().length < 36) throw new Error("The board never appeared");
  await new Promise((resolve) => setTimeout(resolve)); // a task after the frame's paint
  return performance.now() - start;
}

/** @type {{drawn: boolean, ms: number}[]} */
const strokes = [];

/** For each press on a cell: had the cell changed when the next frame began? */
function watchStrokes() {
  let before = "";
  let start = 0;
  /** @param {Event} event */
  const cellOf = ({ target }) => target instanceof Element && target.closest("[data-cell]");
  addEventListener(
    "pointerdown",
    (event) => {
      before = (cellOf(event) || document.head).innerHTML;
      start = performance.now();
    },
    { capture: true },
  );
  addEventListener("pointerdown", (event) => {
    const [cell, ms, was] = [cellOf(event), performance.now() - start, before];
    if (cell) requestAnimationFrame(() => strokes.push({ drawn: cell.innerHTML !== was, ms }));
  });
}

Object.assign(globalThis, { timeToVisible, watchStrokes, strokes });
