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

/** Draws `content` as large as its parent has room for. @param {HTMLElement} content */
export function fitToParent(content) {
  const room = content.parentElement?.clientHeight ?? 0;
  for (let scale = 2; scale > 0.5; scale -= 0.05) {
    Object.assign(content.style, { width: `${100 / scale}%`, transform: `scale(${scale})` });
    if (content.offsetHeight * scale <= room && content.scrollWidth <= content.offsetWidth + 1)
      return;
  }
}
