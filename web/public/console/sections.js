/** The console's sections, and the sidebar that lists those that the key may see. */

/** @import { Page, Place } from "./place.js" */
import { toggleLanguage } from "../js/i18n.js";
import { redraw } from "../js/routes.js";
import { button } from "../js/ui/controls.js";
import { h } from "../js/ui/dom.js";
import { currentKey, keyHolder, may, signOut } from "./key.js";
import { boardsPage } from "./pages/boards.js";
import { gamePage } from "./pages/game.js";
import { keysPage } from "./pages/keys.js";
import { overviewPage } from "./pages/overview.js";
import { playerPage } from "./pages/player.js";
import { playersPage } from "./pages/players.js";
import { policyPage } from "./pages/policy.js";
import { recordPage } from "./pages/record.js";
import { reportsPage } from "./pages/reports.js";
import { tournamentPage } from "./pages/tournament.js";
import { tournamentsPage } from "./pages/tournaments.js";
import { webhookPage, webhooksPage } from "./pages/webhooks.js";
import { wordsPage } from "./pages/words.js";
import { named, t } from "./phrases.js";
import { href } from "./place.js";

/** @type {(list: Page, item: Page) => Page} */
const listOrItem = (list, item) => (place) => (place.path[1] ? item : list)(place);

/** @type {{name: string, scope: string, page: Page}[]} */
const SECTIONS = [
  { name: "overview", scope: "read", page: overviewPage },
  { name: "players", scope: "read", page: listOrItem(playersPage, playerPage) },
  { name: "games", scope: "read", page: gamePage },
  { name: "reports", scope: "read", page: reportsPage },
  { name: "words", scope: "read", page: wordsPage },
  { name: "boards", scope: "read", page: boardsPage },
  { name: "tournaments", scope: "read", page: listOrItem(tournamentsPage, tournamentPage) },
  { name: "policy", scope: "read", page: policyPage },
  { name: "webhooks", scope: "feed", page: listOrItem(webhooksPage, webhookPage) },
  { name: "keys", scope: "owner", page: keysPage },
  { name: "record", scope: "read", page: recordPage },
];

const allowed = () => SECTIONS.filter(({ scope }) => may(scope));

/** @param {Place} place */
export const sectionOf = ({ path: [wanted] }) =>
  wanted ? SECTIONS.find(({ name }) => name === wanted) : (allowed()[0] ?? SECTIONS[0]);

function switchLanguage() {
  toggleLanguage();
  redraw();
}

/** @param {Place} place */
export function sidebar(place) {
  const holder = keyHolder();
  const links = allowed().map((section) => {
    const current = section === sectionOf(place) && "page";
    return h("a", { href: href([section.name]), "aria-current": current }, named("section", section.name));
  });
  const scopes = holder?.scopes.map((scope) => named("scope", scope)).join(" · ");
  return [
    h("a", { class: "brand", href: href([]) }, h("img", { src: "../icon.svg", alt: "" }), t("console")),
    h("nav", { "aria-label": t("console") }, links),
    h(
      "footer",
      {},
      holder && h("p", {}, h("bdi", {}, holder.name), h("small", {}, scopes)),
      button(t("other_language"), switchLanguage, { id: "language" }),
      currentKey() && button(t("sign_out"), signOut),
    ),
  ];
}
