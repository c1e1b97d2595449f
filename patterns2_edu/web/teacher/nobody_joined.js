// What a teacher is offered when no device joins: advice, and ways to go on with no network.

import { button, h } from "../ui/dom.js";
import { storedValue } from "../ui/storage.js";
import { waitTimer } from "./connection_check.js";

/** Returns whether no student is connected. @param {DashboardView} view */
export const isAlone = ({ students }) =>
  students.every(({ doing }) => doing === "offline" || doing === "removed");

/**
 * Makes the options for a room with no network, and the notice that nobody has joined.
 * @param {ScreenFrame} frame
 * @param {(tab: "invite" | "lesson" | "course" | "paper") => void} go
 * @param {() => void} showHelp
 */
export function nobodyJoined(frame, go, showHelp) {
  /** @type {TeacherReply} */
  let reply;
  let helped = false;
  /** Returns the stored flag that says this room needs no notice. @type {() => Stored<boolean>} */
  const dismissed = () => storedValue(`no devices ${reply.invite.code}`);
  function dismiss() {
    helped = true;
    dismissed().write(true);
  }

  /**
   * Makes a button that also dismisses that notice.
   * @param {string} label @param {() => void} press
   */
  const route = (label, press) =>
    button(label, () => {
      dismiss();
      press();
    });
  async function lead() {
    const { progress, view } = reply;
    if (!reply.lead && !view.stage.in_play && progress.next)
      await frame.ask({ type: "teach", lesson: progress.next, paced: true });
    go(reply.lead ? "lesson" : "course");
  }
  const routes = [
    h(
      "p",
      {},
      "Lead the lesson on the projector, and let the class choose each move. Or let students tick cells on a paper grid, and answer them here.",
    ),
    h(
      "div",
      { class: "p2-tools" },
      route("Lead it on the projector", lead),
      route("Play on paper", () => go("paper")),
    ),
    h(
      "p",
      { class: "p2-soft" },
      "If their devices have the internet, students can play from a link: see No install, in the manual.",
    ),
  ];

  const notice = h(
    "p",
    { class: "p2-reminder p2-tools" },
    "No device has joined yet.",
    route("Find out why", () => {
      go("invite");
      showHelp();
    }),
    route("We are on paper", drawNotice),
  );
  let [overdue, elsewhere] = [false, false];
  const waitFor = waitTimer(() => {
    overdue = true;
    drawNotice();
  });
  /** Shows "No device has joined yet" if it is due. */
  function drawNotice() {
    notice.hidden = !(overdue && elsewhere) || helped || Boolean(dismissed().read());
  }

  return {
    routes,
    notice,
    /**
     * Times how long nobody has joined.
     * @param {TeacherReply} next
     * @param {boolean} inviting whether the teacher is on the Invite panel
     */
    update(next, inviting) {
      const before = reply?.lead;
      [reply, elsewhere] = [next, !inviting];
      const { view, invite, connection, rehearsal } = reply;
      const expected = invite.open || view.stage.in_play || reply.lead;
      const isEmpty = Boolean(expected) && isAlone(view) && !connection.visitors && !rehearsal;
      // A teacher who takes an empty room to the next step is not waiting for devices.
      const { lead: now } = reply;
      if (isEmpty && before && before.lesson === now?.lesson && before.step < now.step) dismiss();
      waitFor(isEmpty ? "a device" : "");
      overdue &&= isEmpty;
      drawNotice();
    },
    destroy: () => waitFor(""),
  };
}
