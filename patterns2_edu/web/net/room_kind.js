// A room is a class or an event, and a screen learns which from its first reply.

import { slot } from "../ui/live.js";

/**
 * @param {(send: Send) => Component<any>} forAClass
 * @param {(send: Send) => Component<any>} forAnEvent
 * @returns {(send: Send) => Component<Reply>}
 */
export const either = (forAClass, forAnEvent) => (send) => {
  const { el, show, destroy } = slot();
  return {
    el,
    update: (reply) =>
      show(`${reply.event}`, () => (reply.event ? forAnEvent : forAClass)(send), reply),
    destroy,
  };
};
