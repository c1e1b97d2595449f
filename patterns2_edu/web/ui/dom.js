// Small helpers for making elements. Strings always become text, never markup.

/** @typedef {Node | string | null | false | undefined} Child */

const SECOND_TAP_MS = 500;
const SLOW_REPLY_MS = 2000;

/** @type {WeakMap<Node, string>} */
const words = new WeakMap();

/**
 * Makes an HTML element. Children that are false, null or empty are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const el = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) el.setAttribute(name, value);
  fill(el, ...children);
  return el;
}

/**
 * Makes an SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const el = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) el.setAttribute(name, String(value));
  fill(el, ...children);
  return el;
}

/** Replaces an element's children. @param {Element} el @param {Child[]} children */
export function fill(el, ...children) {
  words.delete(el);
  el.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * Sets an element's text. Unchanged text is left alone, lest it be read out or translated again.
 * @param {Node} el @param {string} text
 */
export function write(el, text) {
  if (written(el) !== text) el.textContent = text;
  words.set(el, text);
}

/**
 * Returns the text that `write` set, even if the browser has since translated it.
 * @param {Node} el
 */
export const written = (el) => words.get(el) ?? el.textContent ?? "";

/**
 * Makes a button. A double click counts once unless it `repeats`, because the first click may have
 * put another button under the pointer.
 * @param {string} label
 * @param {() => void} press
 * @param {{primary?: boolean, quiet?: boolean, repeats?: boolean}} [kind]
 */
export function button(label, press, { primary = false, quiet = false, repeats = false } = {}) {
  const el = h("button", { type: "button", class: "p2-button" });
  write(el, label);
  el.classList.toggle("p2-primary", primary);
  el.classList.toggle("p2-quiet", quiet);
  el.addEventListener("click", (event) => {
    if (el.getAttribute("aria-disabled") === "true" || (!repeats && event.detail > 1)) return;
    if (event.detail) guardAgainstSecondTap(el, event);
    press();
  });
  return el;
}

/**
 * Briefly disables a button with other words that comes under the finger after a tap. A touch
 * screen does not call two taps a double click once what is under them has changed.
 * @param {HTMLElement} tapped
 * @param {MouseEvent} tap
 */
function guardAgainstSecondTap(tapped, { clientX, clientY }) {
  const root = /** @type {Document | ShadowRoot} */ (tapped.getRootNode());
  const [label, screen] = [written(tapped), tapped.closest(".p2") ?? root];
  const watcher = new MutationObserver(() => {
    const under = root.elementFromPoint(clientX, clientY)?.closest(".p2-button");
    if (!under || !screen.contains(under) || written(under) === label) return;
    under.classList.add("p2-just-come");
    setTimeout(() => under.classList.remove("p2-just-come"), SECOND_TAP_MS);
    watcher.disconnect();
  });
  watcher.observe(screen, { subtree: true, childList: true, attributeFilter: ["hidden"] });
  // A press that has begun was meant for the button that the user could see.
  root.addEventListener("pointerdown", () => watcher.disconnect(), { capture: true, once: true });
  setTimeout(() => watcher.disconnect(), SLOW_REPLY_MS);
}

/** Calls `submit` when Enter is pressed in a text box. @param {HTMLElement} input @param {() => void} submit */
export function onEnter(input, submit) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // or it would also press a button that `submit` gives the focus to
    submit();
  });
}

/**
 * Puts a button beside a text box. Enter does the same as the button.
 * @param {HTMLInputElement} input
 * @param {string} label
 * @param {() => void} submit
 */
export function field(input, label, submit) {
  onEnter(input, submit);
  return h("div", { class: "p2-field" }, input, button(label, submit));
}

/** Makes a line for refusals, which a screen reader reads out at once. */
export const noticeLine = () => h("p", { class: "p2-notice", role: "alert" });

/**
 * Makes a section that is folded away under a title.
 * @param {string} title @param {Child[]} inside
 */
export const fold = (title, ...inside) => h("details", {}, h("summary", {}, title), ...inside);

/**
 * Enables or disables a control with `aria-disabled`, since `disabled` would drop the focus.
 * @param {Element} el @param {boolean} enabled
 */
export function enable(el, enabled) {
  if (enabled) el.removeAttribute("aria-disabled");
  else el.setAttribute("aria-disabled", "true");
}

/** Returns the element that has the focus, even inside a shadow root. */
export function focusedElement() {
  let el = document.activeElement;
  while (el?.shadowRoot?.activeElement) el = el.shadowRoot.activeElement;
  return el;
}

/** Returns whether an element is drawn. @param {Element | null} el */
export const isShown = (el) => Boolean(el?.getClientRects().length);

/**
 * Makes a change that may hide the focused element, without letting the focus leave `root`.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepingFocus(root, change) {
  const focused = focusedElement();
  const inside = root.contains(focused);
  change();
  if (inside && (!root.contains(focusedElement()) || !isShown(focused))) {
    const card = [...root.querySelectorAll("section")].find(
      (el) => el.matches(".p2-card") && isShown(el),
    );
    (card ?? root).focus({ preventScroll: true });
  }
}

/** Returns a random id. Unlike `crypto.randomUUID`, it needs no secure context. */
export function uniqueId() {
  return `p2-${crypto.getRandomValues(new Uint32Array(3)).join("-")}`;
}
