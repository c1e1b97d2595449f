// Helps a teacher from a new room to a class at work: the taster in one press, and advice if nobody
// joins.

import { button, h, write } from "../ui/dom.js";
import { waitTimer } from "./connection_check.js";

/** Returns whether no student is connected. @param {DashboardView} view */
export const isAlone = ({ students }) =>
  students.every(({ doing }) => doing === "offline" || doing === "removed");

/**
 * Makes the welcome, the options for a room with no network, and the notice that nobody has joined.
 * @param {ScreenFrame} frame
 * @param {(tab: "invite" | "lesson" | "play" | "paper") => void} go
 * @param {() => void} showHelp
 */
export function firstLesson(frame, go, showHelp) {
  /** @type {TeacherReply} */
  let reply;
  let helped = false;
  const taster = () => reply.course[0];
  const teach = () => frame.ask({ type: "teach", lesson: taster().lesson, paced: true });
  const canOpen = () => !reply.invite.open && reply.connection.choices.length > 0;
  const isNew = () =>
    reply.view.stage.kind === "waiting" && !reply.view.stage.lesson && !reply.conference;

  async function start() {
    if (canOpen() && !(await frame.ask({ type: "admit", address: true }))) return;
    if (await teach()) go("invite");
  }
  const about = h("p", { class: "p2-soft" });
  const welcome = h(
    "section",
    { class: "p2-welcome", "aria-label": "The taster lesson" },
    h("div", {}, h("h3", { class: "p2-title" }, "First time? Teach the taster"), about),
    button("Start the taster lesson", start, { primary: true }),
  );

  /**
   * Makes a button that also dismisses that notice.
   * @param {string} label @param {() => void} press
   */
  const route = (label, press) =>
    button(label, () => {
      helped = true;
      press();
    });
  async function lead() {
    if (isNew()) await teach();
    go(reply.lead ? "lesson" : "play");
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

  const nobody = h(
    "p",
    { class: "p2-notice p2-tools" },
    "No device has joined yet.",
    route("Find out why", () => {
      go("invite");
      showHelp();
    }),
  );
  let [overdue, elsewhere] = [false, false];
  const waitFor = waitTimer(() => {
    overdue = true;
    drawNotice();
  });
  /** Shows "No device has joined yet" if it is due. */
  function drawNotice() {
    nobody.hidden = !(overdue && elsewhere) || helped;
  }

  return {
    welcome,
    routes,
    nobody,
    /**
     * Shows the welcome in a new room, and times how long nobody has joined.
     * @param {TeacherReply} next
     * @param {boolean} inviting whether the teacher is on the Invite panel
     */
    update(next, inviting) {
      [reply, elsewhere] = [next, !inviting];
      const { view, invite, connection, rehearsal } = reply;
      welcome.hidden = !inviting || !isNew();
      const opens = canOpen() ? " It opens this room to your network, and shows the way in." : "";
      write(about, `${taster().minutes} minutes, with a script and nothing to prepare.${opens}`);
      const expected = invite.open || view.stage.in_play || reply.lead;
      const isEmpty = Boolean(expected) && isAlone(view) && !connection.visitors && !rehearsal;
      waitFor(isEmpty ? "a device" : "");
      overdue &&= isEmpty;
      drawNotice();
    },
    destroy: () => waitFor(""),
  };
}
