// Scales a projector's page from 960 by 540 to the window, so that it reads from the back.

const [WIDTH, HEIGHT] = [960, 540];

/**
 * Keeps `el` scaled to the window, and returns the function that stops that.
 * @param {HTMLElement} el
 */
export function fitToWindow(el) {
  function fit() {
    const scale = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);
    Object.assign(el.style, {
      width: `${innerWidth / scale}px`,
      height: `${innerHeight / scale}px`,
      transform: `scale(${scale})`,
    });
  }
  fit();
  addEventListener("resize", fit);
  return () => removeEventListener("resize", fit);
}
