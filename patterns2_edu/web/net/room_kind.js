// Chooses between a class's screen and a drop-in event's, by the room's first reply.

import { slot } from "../ui/live.js";

/**
 * Returns a screen that shows whichever of the two fits the room.
 * @param {(send: Send) => Component<any>} forAClass
 * @param {(send: Send) => Component<any>} forAnEvent
 * @returns {(send: Send) => Component<Reply>}
 */
export const byRoomKind = (forAClass, forAnEvent) => (send) => {
  const { el, show, destroy } = slot();
  return {
    el,
    update: (reply) =>
      show(`${reply.event}`, () => (reply.event ? forAnEvent : forAClass)(send), reply),
    destroy,
  };
};
