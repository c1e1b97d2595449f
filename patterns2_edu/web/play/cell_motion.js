// How cells move. These are played once, from script: a CSS animation would play again whenever
// its board came back into view.

const TURN_MS = 260;
const STAGGER_MS = 70;
/** However many cells move, the last one starts this soon after the first. */
const SPREAD_MS = 350;

/** Returns whether the reader has asked for no motion. */
export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Moves what is in each cell, one cell after another. The cells stay still, to be pressed.
 * @param {Element[]} cells @param {string[]} transforms @param {KeyframeAnimationOptions} timing
 */
function play(cells, transforms, { delay = 0, ...timing }) {
  if (!cells.length || wantsStillness()) return;
  const stagger = Math.min(STAGGER_MS, SPREAD_MS / cells.length);
  cells.forEach((cell, n) => {
    for (const part of cell.children) {
      part.animate({ transform: transforms }, { ...timing, delay: delay + n * stagger });
    }
  });
}

/** Turns over cells that have just been answered. @param {Element[]} cells */
export const turnOver = (cells) =>
  play(cells, ["perspective(12em) rotateY(90deg)", "perspective(12em) rotateY(0)"], {
    duration: TURN_MS,
    easing: "ease-out",
    fill: "backwards",
  });

/** Shakes cells in which a prediction failed, once they have turned over. @param {Element[]} cells */
export const shake = (cells) =>
  play(
    cells,
    [0, -9, 8, -5, 3, 0].map((by) => `translateX(${by}%)`),
    { duration: 360, delay: TURN_MS + SPREAD_MS / 2 },
  );
