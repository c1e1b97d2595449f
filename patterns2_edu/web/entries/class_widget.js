// The script of a class's widgets. The kernel stands between them and the class server.

import { host } from "../drop_in/host.js";
import { remote } from "../net/remote.js";
import { either } from "../net/room_kind.js";
import { notebookSeat } from "../student/notebook_seat.js";
import { dashboard } from "../teacher/dashboard.js";
import { widget } from "./widget.js";

/** @param {Record<string, string>} styles */
export const start = (styles) =>
  widget(
    {
      dashboard: (send) => remote("dashboard", either(dashboard, host), send),
      student: notebookSeat,
    },
    styles,
  );
