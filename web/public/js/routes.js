/** Screens are named in the URL's fragment, so every link survives a reload and the server has one page. */

export const ROUTES = {
  lobby: "#/",
  boards: "#/boards",
  history: "#/history",
  account: "#/account",
  tournaments: "#/tournaments",
  tournament: (/** @type {string} */ id, aroundMe = false) => `#/tournaments/${id}${aroundMe ? "/me" : ""}`,
  player: (/** @type {string} */ id) => `#/player/${id}`,
  table: (/** @type {string} */ sessionId) => `#/table/${sessionId}`,
  room: (/** @type {string} */ id) => `#/room/${id}`,
  replay: (/** @type {string} */ sessionId) => `#/replay/${sessionId}`,
  join: (/** @type {string} */ inviteCode) => `#/join/${encodeURIComponent(inviteCode)}`,
  /** @type {(board: string, period: string, aroundMe: boolean) => string} */
  board: (board, period, aroundMe) => `#/boards/${board}/${period}${aroundMe ? "/me" : ""}`,
};

/** @param {string} route */
export const go = (route) => location.assign(route);

/** Builds the current screen again, from fresh data. */
export const redraw = () => dispatchEvent(new Event("hashchange"));
