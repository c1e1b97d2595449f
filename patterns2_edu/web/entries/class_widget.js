// The script of a class's widgets. The kernel stands between them and the class server.

import { hostScreen } from "../drop_in/host.js";
import { remote } from "../net/remote.js";
import { byRoomKind } from "../net/room_kind.js";
import { notebookSeat } from "../student/notebook_seat.js";
import { dashboard } from "../teacher/dashboard.js";
import { widget } from "./widget.js";

/**
 * Returns the widget for a dashboard or a student's seat.
 * @param {Record<string, string>} styles
 */
export const start = (styles) =>
  widget(
    {
      dashboard: (send) => remote("dashboard", byRoomKind(dashboard, hostScreen), send),
      student: notebookSeat,
    },
    styles,
  );
