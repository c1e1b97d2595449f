// The script of the widgets of a lesson and of a conference.

import { labScreen } from "../conference/lab.js";
import { conferenceWidget } from "../conference/overview.js";
import { lessonWidget } from "../lessons/notebook_lesson.js";
import { widget } from "./widget.js";

/**
 * Returns the widget for a lesson, a lab or a conference's overview.
 * @param {Record<string, string>} styles
 */
export const start = (styles) =>
  widget({ lesson: lessonWidget, lab: labScreen, hall: conferenceWidget }, styles);
