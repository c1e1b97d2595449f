// Connects one of the kit's screens to Python in the site's worker.

import { h, noticeLine, write } from "../ui/dom.js";
import { slot } from "../ui/live.js";
import { ornament } from "./page.js";

/**
 * Opens a screen, and keeps it up to date.
 * @param {import("./python.js").Python} python
 * @param {object} which tells Python what to open
 * @param {(send: Send) => Component<any>} make
 * @param {Promise<unknown>} early perhaps a view to show until Python has one
 * @param {(view: unknown, acted: boolean) => void} seen is told of each view that Python sends
 */
export function workerScreen(python, which, make, early, seen) {
  let [open, isLive] = [true, false];
  const [stage, notice] = [slot(), noticeLine()];
  const wait = h("p", { role: "status" }, "Opening. This takes a few seconds…");
  const picture = ornament("...... ...... ..o+.. ..:*.. ...... ......");
  const instead = h(
    "div",
    { class: "p2-opening" },
    picture,
    wait,
    h("a", { href: "#" }, "Front page"),
  );
  function show(/** @type {unknown} */ view) {
    [wait.hidden, instead.hidden, stage.el.hidden] = [true, true, false];
    stage.show("screen", () => make(send), view);
  }
  /** Sends an action to Python, and shows the view that comes back. @type {Send} */
  const send = async ({ answered, ...action }) => {
    const { view, refusal, answer } = await python.ask(which, action);
    isLive ||= Boolean(view);
    if (open && view) show(view);
    if (open && view && !refusal && action.type !== "refresh") seen(view, action.type !== "hello");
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
    // An early view would take moves that nothing answers.
    if (!isLive) [stage.el.hidden, instead.hidden] = [true, false];
    write(notice, refusal?.text ?? "");
  });
  return {
    el: h("div", {}, notice, instead, stage.el),
    send,
    destroy() {
      stage.destroy(); // which sends any words that are still in a box
      open = false;
      python.watchers.delete(refresh);
    },
  };
}
