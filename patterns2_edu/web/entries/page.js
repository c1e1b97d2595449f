// The script of the pages: a seat, the kiosk, the dashboard and the projector.

import { hostScreen } from "../drop_in/host.js";
import { dropInProjector } from "../drop_in/projector.js";
import { connect, ROOT } from "../net/connection.js";
import { remote } from "../net/remote.js";
import { byRoomKind } from "../net/room_kind.js";
import { projectorScreen } from "../projector/projector.js";
import { joinFlow } from "../student/join_flow.js";
import { dashboard } from "../teacher/dashboard.js";
import { fill, h } from "../ui/dom.js";
import { storedValue } from "../ui/storage.js";

/** Shows the page that the address names. */
export function start() {
  if (document.querySelector("#too-old:not([hidden])")) return;
  const [typed = "", page = ""] = location.pathname.slice(ROOT.pathname.length).split("/");
  const code = typed.toUpperCase();
  const root = h("main", { class: `p2 p2-page-${page || "student"}` });
  fill(document.body, root);
  if (page === "teacher") showRoom(root, "dashboard", `${code}/teacher`, teachersKey(code));
  else if (page === "projector") showRoom(root, "projector", `${code}/projector`, "");
  else joinFlow(root, code, page === "kiosk");
}

/**
 * Connects to a room, and shows its dashboard or its projector.
 * @param {HTMLElement} root
 * @param {"dashboard" | "projector"} role
 * @param {string} path
 * @param {string} key
 */
function showRoom(root, role, path, key) {
  const { deliver } = connect(path, key, (reply) => {
    if (reply.view) document.title = `${reply.view.room}: ${role}`;
    screen.update(reply);
  });
  const screen = remote(
    role,
    role === "dashboard"
      ? byRoomKind(dashboard, hostScreen)
      : byRoomKind(projectorScreen, dropInProjector),
    deliver,
  );
  screen.update({});
  fill(root, screen.el);
}

/**
 * Returns the teacher's key. It comes after the #, and leaves the address bar at once, because this
 * may be on a projector.
 * @param {string} code
 */
function teachersKey(code) {
  /** @type {Stored<string>} */
  const stored = storedValue(`key ${code}`);
  const given = location.hash.slice(1).replace(/[^\w-]/g, "");
  if (given) {
    history.replaceState(history.state, "", location.pathname);
    stored.write(given);
  }
  // Pasting the link into this very tab changes only the #, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  return given || (stored.read() ?? "");
}
