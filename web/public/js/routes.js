/** Screens are named in the URL's fragment, so every link survives a reload and the server has one page. */

/** @typedef {{amongFriends?: boolean, aroundMe?: boolean}} Rows Which rows of a ranking are on show. */

/** @param {Rows} rows */
const rowsPath = ({ amongFriends, aroundMe }) => `${amongFriends ? "/friends" : ""}${aroundMe ? "/me" : ""}`;

/**
 * @param {string[]} path the end of a ranking's route
 * @returns {Required<Rows>}
 */
export const rowsIn = (path) => ({ amongFriends: path.includes("friends"), aroundMe: path.includes("me") });

export const ROUTES = {
  lobby: "#/",
  boards: "#/boards",
  history: "#/history",
  account: "#/account",
  tournaments: "#/tournaments",
  friends: "#/friends",
  inbox: "#/inbox",
  befriend: (/** @type {string} */ friendCode) => `#/friends/${friendCode}`,
  /** @type {(id: string, aroundMe?: boolean, amongFriends?: boolean) => string} */
  tournament: (id, aroundMe, amongFriends) => `#/tournaments/${id}${rowsPath({ aroundMe, amongFriends })}`,
  player: (/** @type {string} */ id) => `#/player/${id}`,
  table: (/** @type {string} */ sessionId) => `#/table/${sessionId}`,
  room: (/** @type {string} */ id) => `#/room/${id}`,
  replay: (/** @type {string} */ sessionId) => `#/replay/${sessionId}`,
  review: (/** @type {string} */ sessionId) => `#/review/${sessionId}`,
  join: (/** @type {string} */ inviteCode) => `#/join/${encodeURIComponent(inviteCode)}`,
  /** @type {(board: string, period: string, rows: Rows) => string} */
  board: (board, period, rows) => `#/boards/${board}/${period}${rowsPath(rows)}`,
};

/** @param {string} route */
export const go = (route) => location.assign(route);

/** Builds the current screen again, from fresh data. */
export const redraw = () => dispatchEvent(new Event("hashchange"));
