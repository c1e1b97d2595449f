// The script of the widgets of a lesson and of a conference.

import { labScreen } from "../conference/lab.js";
import { hallWidget } from "../conference/overview.js";
import { lessonWidget } from "../lessons/notebook_lesson.js";
import { widget } from "./widget.js";

/** @param {Record<string, string>} styles */
export const start = (styles) =>
  widget({ lesson: lessonWidget, lab: labScreen, hall: hallWidget }, styles);
