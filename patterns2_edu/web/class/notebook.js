// The script of a class's widgets. The kernel stands between them and the class server.

import { host } from "../event/host.js";
import { widget } from "../widget.js";
import { dashboard } from "./dashboard.js";
import { either } from "./either.js";
import { remote } from "./remote.js";
import { student } from "./student.js";

/** @param {Record<string, string>} styles */
export const start = (styles) =>
  widget(
    {
      dashboard: (send) => remote("dashboard", either(dashboard, host), send),
      student: (send) => remote("student", student, send),
    },
    styles,
  );
