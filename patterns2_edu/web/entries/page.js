// The script of the pages: a seat, the kiosk, a teacher's classes, the dashboard and the projector.

import { hostScreen } from "../drop_in/host.js";
import { dropInProjector } from "../drop_in/projector.js";
import { connect, ROOT } from "../net/connection.js";
import { remote } from "../net/remote.js";
import { byRoomKind } from "../net/room_kind.js";
import { projectorScreen } from "../projector/projector.js";
import { joinFlow } from "../student/join_flow.js";
import { classesPage } from "../teacher/classes_page.js";
import { dashboard } from "../teacher/dashboard.js";
import { fill, h } from "../ui/dom.js";
import { storedValue } from "../ui/storage.js";

const SERVER = "of the server";

/** Shows the page that the address names. */
export function start() {
  if (document.querySelector("#too-old:not([hidden])")) return;
  const [typed = "", page = ""] = location.pathname.slice(ROOT.pathname.length).split("/");
  const code = typed.toUpperCase();
  const kind = code === "CLASSES" ? "teacher" : page || "student";
  const root = h("main", { class: `p2 p2-page-${kind}` });
  if (page === "kiosk") root.classList.add("p2-page-student");
  fill(document.body, root);
  if (code === "CLASSES") showClasses(root);
  else if (page === "teacher")
    showRoom(root, "dashboard", `${code}/teacher`, takeKeys(code, SERVER)[0]);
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
    const mayList = storedKey(SERVER).read() || reply.connection?.on_a_hub;
    screen.update({ ...reply, classes: mayList && new URL("classes", ROOT).href });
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

/** Shows the teacher's classes. @param {HTMLElement} root */
function showClasses(root) {
  document.title = "Your classes";
  fill(root, classesPage(takeKeys(SERVER)[0]));
}

/** Returns where this tab keeps a key. @type {(name: string) => Stored<string>} */
const storedKey = (name) => storedValue(`key ${name}`);

/**
 * Returns the teacher's keys. They come after the #, with dots between them, and leave the address
 * bar at once, because this may be on a projector.
 * @param {string[]} names what each is the key to
 */
function takeKeys(...names) {
  const given = location.hash.split(".").map((key) => key.replace(/[^\w-]/g, ""));
  if (given[0]) history.replaceState(history.state, "", location.pathname);
  // Pasting the link into this very tab changes only the #, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  return names.map((name, n) => {
    if (given[n]) storedKey(name).write(given[n]);
    return given[n] || (storedKey(name).read() ?? "");
  });
}
