// A brief burst of the four symbols, for a good game.

import { h } from "../ui/dom.js";
import { SYMBOL_NAMES, tile } from "../ui/shapes.js";
import { wantsStillness } from "./cell_motion.js";

const PIECES = 12;

/** Makes the burst, which plays once, upwards and to the right, and then removes itself. */
export function confetti() {
  if (wantsStillness()) return null;
  const el = h("span", { class: "p2-confetti", "aria-hidden": "true" });
  for (let n = 0; n < PIECES; n++) {
    const piece = tile(SYMBOL_NAMES[n % SYMBOL_NAMES.length], "solid");
    const [angle, far] = [0.25 + (1.3 * n) / PIECES, 90 + 45 * (n % 3)];
    const flown = `translate(${far * Math.cos(angle)}px, ${-far * Math.sin(angle)}px)`;
    piece.animate(
      {
        transform: ["scale(0.3)", `${flown} rotate(${n % 2 ? 100 : -100}deg)`],
        opacity: [1, 1, 0],
      },
      { duration: 1100, easing: "cubic-bezier(0.2, 0.7, 0.4, 1)" },
    ).onfinish = () => el.remove();
    el.append(piece);
  }
  return el;
}
