/** @type {(session: import("#api").Session) => import("../ui/dom.js").Child} */
export const inviteFriendsButton = () => undefined;
