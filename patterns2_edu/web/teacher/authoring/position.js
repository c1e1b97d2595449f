// Where a teacher is in the lesson editor, so that a form that is drawn again looks as it did.

/**
 * @typedef {object} Place
 * @property {number} at the index of the step
 * @property {boolean[]} [folds] which of its form's folds are open
 * @property {number} [focus] the index of the control that has the focus
 */

/** Returns a form's controls, in order. @param {HTMLElement} form */
const controls = (form) =>
  /** @type {HTMLElement[]} */ ([
    ...form.querySelectorAll("input, textarea, select, button, [data-cell]"),
  ]);

/**
 * Returns the form's step, open folds and focus.
 * @param {HTMLElement} form @param {number} at @returns {Place}
 */
export const positionIn = (form, at) => ({
  at,
  folds: [...form.querySelectorAll("details")].map(({ open }) => open),
  focus: controls(form).findIndex((each) => each.matches(":focus")),
});

/**
 * Opens the folds, and moves the focus, to where they were.
 * @param {HTMLElement} form @param {Place} place @param {boolean} withFocus
 */
export function restorePosition(form, { folds = [], focus = -1 }, withFocus) {
  for (const [n, each] of [...form.querySelectorAll("details")].entries())
    each.open = folds[n] ?? false;
  const control = controls(form)[focus];
  if (!withFocus) return;
  control?.focus();
  if (!control?.matches(":focus")) form.focus({ preventScroll: true });
}
