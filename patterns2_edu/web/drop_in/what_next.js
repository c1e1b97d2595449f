// A visitor's screen between puzzles: what her game had to do with science, and what to do next.

import { cover } from "../ui/cover.js";
import { button, fill, h, write } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { makeScreen } from "../ui/screen.js";
import { count } from "../ui/words.js";
import { CLOSED } from "./welcome.js";

/**
 * Makes the screen.
 * @param {Send} send
 * @param {{design(): void, joinConference(): void, nextPlayer(): void}} choices
 * @returns {Component<VisitorView & {meeting?: LabView | null}>}
 */
export function whatNext(send, { design, joinConference, nextPlayer }) {
  const screen = makeScreen("what-next", send);
  /** Makes a button that deals another puzzle. @param {string} label @param {string} choice */
  const deal = (label, choice) => button(label, () => screen.ask({ type: "next puzzle", choice }));
  const [harder, again] = [deal("Harder", "harder"), deal("Again", "again")];
  const theirs = deal("Play a visitor's pattern", "design");
  const [meeting, own] = [button("", joinConference), button("Design your own", design)];
  const notes = live(h("div", { class: "p2-stack" }), (/** @type {string[]} */ lines) =>
    lines.map((line) => h("p", {}, line)),
  );
  const lesson = live(screen.main, (/** @type {string} */ words) => [cover(words)]);
  fill(screen.side, notes.el);
  fill(screen.tools, meeting, theirs, own);
  fill(screen.buttons, button("Next player", nextPlayer), again, harder);
  return {
    el: screen.el,
    update(view) {
      const { name, closed, removed, moral, designs } = view;
      const over = closed || removed;
      const points = view.sheet?.reveal?.points;
      screen.head(name, "");
      screen.prompt(over ? "" : "What would you like to do next?");
      write(screen.corner, points === undefined ? "" : count(points, "point", "points"));
      lesson.update(
        moral ?? (removed ? "The host has ended this turn." : "Thank you for playing."),
      );
      const fates = removed ? [] : designs.map((each) => aboutDesign(each, closed));
      notes.update([...new Set(fates), ...(closed ? [CLOSED] : [])]);
      screen.el.classList.toggle("p2-has-notes", notes.el.childElementCount > 0);
      harder.hidden = over || !view.can_go_harder;
      again.hidden = own.hidden = over;
      const { lab, journal } = view.meeting ?? {};
      meeting.hidden = !journal || (over && !lab && !journal.ending);
      const joining = lab ? "Back to my lab" : "Join the conference";
      write(meeting, journal?.ending ? "See the conference" : joining);
      theirs.hidden = over || !view.design_waiting;
      const onUp = !harder.hidden && (points ?? 0) > 0;
      harder.classList.toggle("p2-primary", onUp);
      again.classList.toggle("p2-primary", !onUp);
    },
    destroy() {},
  };
}

/** Says what has become of a visitor's design. @param {Design} design @param {boolean} closed */
function aboutDesign({ status, plays, points }, closed) {
  if (status === "waiting") return "Your pattern is with the host, who will look at it first.";
  if (status === "removed")
    return `The host is not using your pattern.${closed ? "" : " You can design another."}`;
  const score =
    points === null ? "You score once two have." : `You have ${count(points, "point", "points")}.`;
  return `Your pattern is in play, and ${count(plays, "person has", "people have")} finished it. ${score}`;
}
