// A projector's page is laid out at 960 by 540 and scaled to fit, so that it reads from the back.

const [WIDTH, HEIGHT] = [960, 540];

/** Returns the way to stop. @param {HTMLElement} el */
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
