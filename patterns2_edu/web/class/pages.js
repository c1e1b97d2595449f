// Opens another of a room's pages from its dashboard, whether that is in a notebook or a tab.

/** @param {{key?: string, invite: Invite}} reply @param {string} page */
export function openPage({ key, invite }, page) {
  const room = key ? invite.home : location.href.replace(/\/teacher\/?$/, "");
  window.open(`${room}/${page}`, "_blank", "noopener");
}
