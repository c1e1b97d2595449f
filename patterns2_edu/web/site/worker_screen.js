// Connects one of the kit's screens to Python in the site's worker.

import { h, noticeLine, write } from "../ui/dom.js";
import { slot } from "../ui/live.js";

/**
 * Opens a screen, and keeps it up to date.
 * @param {import("./python.js").Python} python
 * @param {object} which tells Python what to open
 * @param {(send: Send) => Component<any>} make
 * @param {Promise<unknown>} early perhaps a view to show until Python has one
 */
export function workerScreen(python, which, make, early) {
  let [open, isLive] = [true, false];
  const [stage, notice] = [slot(), noticeLine()];
  const wait = h("p", { class: "p2-before", role: "status" }, "Opening. This takes a few seconds…");
  function show(/** @type {unknown} */ view) {
    [wait.hidden, stage.el.hidden] = [true, false];
    stage.show("screen", () => make(send), view);
  }
  /** Sends an action to Python, and shows the view that comes back. @type {Send} */
  const send = async ({ answered, ...action }) => {
    const { view, refusal, answer } = await python.ask(which, action);
    isLive ||= Boolean(view);
    if (open && view) show(view);
    if (answer) answered?.(answer);
    return refusal ?? null;
  };
  send.waiting = "One moment: the game is still loading, or thinking.";
  early.then((view) => {
    if (open && view && !wait.hidden) show(view);
  });
  const refresh = () => send({ type: "refresh" });
  python.watchers.add(refresh);
  send({ type: "hello" }).then((refusal) => {
    wait.hidden = true;
    if (!isLive) stage.el.hidden = true; // an early view would take moves that nothing answers
    write(notice, refusal?.text ?? "");
  });
  return {
    el: h("div", {}, notice, wait, stage.el),
    destroy() {
      stage.destroy(); // which sends any words that are still in a box
      open = false;
      python.watchers.delete(refresh);
    },
  };
}
