/** @import { AvatarInfo, Player } from "#api" */
import { call } from "../api/auth.js";
import { redraw } from "../routes.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { avatar } from "../ui/people.js";
import { sheet } from "../ui/sheet.js";
import { LONGEST_PAGE, prefer } from "./circle.js";
import { named, t } from "./phrases.js";

/**
 * @param {Player} me
 * @param {AvatarInfo[]} avatars
 */
function avatarSheet(me, avatars) {
  /** @param {string | undefined} id */
  const choice = (id) => {
    /** @param {AbortSignal} signal */
    const choose = async (signal) => {
      all.disabled = true;
      await prefer({ avatar: id }, signal).finally(() => (all.disabled = false));
      redraw();
    };
    const look = { class: "face", "aria-pressed": String(id === me.avatar) };
    return button([avatar(me.id, id), named("avatar", id ?? "none")], choose, look);
  };
  const all = h("fieldset", "faces", [undefined, ...avatars.map(({ id }) => id)].map(choice));
  sheet(t("avatar.choose"), all);
}

/** @param {Player} me */
export const avatarButton = (me) =>
  button(t("avatar.choose"), async (signal) => {
    const { items } = await call("GET", "avatars", { query: { limit: LONGEST_PAGE }, signal });
    avatarSheet(me, items);
  });
