// How a teacher starts a conference. Its other screens are in `web/conference/`, since a lesson, a
// drop-in event and a notebook can each hold a conference too.

import { conferenceStarter } from "../../web/teacher/conference.js";

/** @type {ModeScreens} */
export const screens = {
  starter: {
    label: "A conference",
    about:
      "Our own variant. Labs have too few queries to work alone, so they publish papers and test each other's. The class wins or loses together.",
    order: 2,
    make: (frame) => ({ el: conferenceStarter(frame, { atEvent: false }) }),
  },
};
