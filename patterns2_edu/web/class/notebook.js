// The script of a class's widgets. The kernel stands between them and the class server.

import { widget } from "../widget.js";
import { dashboard } from "./dashboard.js";
import { remote } from "./remote.js";
import { student } from "./student.js";

/** @param {Record<string, string>} styles */
export const start = (styles) =>
  widget(
    {
      dashboard: (send) => remote("dashboard", dashboard, send),
      student: (send) => remote("student", student, send),
    },
    styles,
  );
