/** Emotes and quick phrases at a table. */

/** @import { EmoteInfo, InboxItem, Session } from "#api" */
/** @import { LiveSession } from "../table/live-session.js" */
/** @import { Person } from "./circle.js" */
import { call, post } from "../api/auth.js";
import { language } from "../i18n.js";
import { msUntil } from "../time.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { announce, complain } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { bubbleLayer } from "./bubbles.js";
import { LONGEST_PAGE } from "./circle.js";
import { onArrival } from "./inbox.js";
import { muteList } from "./muting.js";
import { t } from "./phrases.js";
import { refusalsOf } from "./refusals.js";
import { noteTableOnShow } from "./table-on-show.js";

/** A page that comes back from the background finds emotes whose moment has passed. */
const STALE_MS = 10_000;

/** @type {EmoteInfo[] | undefined} */
let emotes;

/**
 * @param {AbortSignal} signal
 * @returns {Promise<EmoteInfo[]>}
 */
const readEmotes = async (signal) =>
  (emotes ??= (await call("GET", "emotes", { query: { limit: LONGEST_PAGE }, signal })).items);

/** @param {EmoteInfo} emote */
const wordsOf = (emote) => emote[`text_${language()}`];

/**
 * The other people at the table, for a viewer who is seated there.
 * @param {Session} session
 * @returns {Person[]}
 */
function company({ seats, seat: own }) {
  const present = seats.filter(({ left, deleted }) => !left && !deleted);
  if (!present.some(({ seat }) => seat === own)) return [];
  return present.flatMap(({ seat, player_id, name, avatar }) =>
    player_id && seat !== own ? { player_id, name, avatar } : [],
  );
}

/**
 * @param {LiveSession} live
 * @param {EmoteInfo[]} choices
 */
function talkSheet(live, choices) {
  /** @param {EmoteInfo} emote */
  const choice = (emote) => {
    /** @param {AbortSignal} signal */
    const say = async (signal) => {
      all.disabled = true;
      await post(`sessions/${live.session.id}/emotes`, { emote: emote.id }, signal).then(
        () => dialog.close(),
        (error) => complain(error, refusalsOf("talk")),
      );
      all.disabled = false;
    };
    const label = wordsOf(emote);
    return button(emote.emoji ?? label, say, emote.emoji ? { class: "emoji", "aria-label": label } : {});
  };
  const all = h(
    "fieldset",
    "stack",
    h("div", "emojis", choices.filter(({ emoji }) => emoji).map(choice)),
    h("div", "quick-phrases", choices.filter(({ emoji }) => !emoji).map(choice)),
  );
  /** @param {AbortSignal} signal */
  const offerMuting = async (signal) => {
    const list = await muteList(company(live.session), signal);
    dialog.close();
    sheet(t("talk.muting"), list);
  };
  const dialog = sheet(t("talk"), all, button(t("talk.muting"), offerMuting, { class: "text-button" }));
}

/**
 * @param {LiveSession} live
 * @param {AbortSignal} signal
 */
function showEmotes(live, signal) {
  const showBubble = bubbleLayer(signal);
  /** @param {InboxItem} item */
  async function show({ type, at, session_id, emote: id, sender_id = "", sender_name: name = "" }) {
    const { session } = live;
    // In a room, some still look at one hand's result while others are at the next.
    const isInRoom = session.room && session.seats.some(({ player_id }) => player_id === sender_id);
    if (type !== "emote.received" || !(session_id === session.id || isInRoom)) return;
    if (msUntil(at) < -STALE_MS) return;
    const emote = (await readEmotes(signal)).find((emote) => emote.id === id);
    if (!emote) return;
    showBubble({ id: sender_id, name }, emote.emoji ?? wordsOf(emote), Boolean(emote.emoji));
    announce(t("talk.said", { name, words: wordsOf(emote) }));
  }
  onArrival((item) => show(item).catch(complain), signal);
}

/**
 * The button for a table's bar. Until `signal` aborts, the table also shows what is said at it.
 * @param {LiveSession} live
 * @param {AbortSignal} signal
 */
export function talkButton(live, signal) {
  const element = iconButton("talk", t("talk"), async () => talkSheet(live, await readEmotes(signal)));
  element.classList.add("talk");
  const draw = () => element.toggleAttribute("hidden", company(live.session).length === 0);
  draw();
  live.changes.addEventListener("change", draw, { signal });
  showEmotes(live, signal);
  noteTableOnShow(live, signal);
  return element;
}
