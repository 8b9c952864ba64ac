/** Shows the page that the URL names, or the sign-in page until there is a key. */

/** @import { Child } from "../js/ui/dom.js" */
/** @import { Place } from "./place.js" */
import { locale } from "../js/i18n.js";
import { fill, h, recoverFocus } from "../js/ui/dom.js";
import { beginScreen } from "../js/ui/lifetime.js";
import { notices } from "../js/ui/notices.js";
import { guardTaps } from "../js/ui/tap-guard.js";
import { read } from "./api.js";
import { Mistake } from "./errors.js";
import { borrowKey, currentKey, keepKey, keyHolder, may } from "./key.js";
import { signInPage } from "./pages/sign-in.js";
import { t } from "./phrases.js";
import { currentPlace } from "./place.js";
import { sectionOf, sidebar } from "./sections.js";
import { failure } from "./ui/failure.js";

const side = h("header", "sidebar");
const main = h("main", { tabindex: -1 }, h("div", "spinner"));

/** The fragment of the page on show. */
let shown = "";
/** @type {Map<string, number>} How far each page was scrolled when it was left. */
const scrolled = new Map();

/** @param {Place} place */
async function build(place) {
  const key = currentKey();
  if (!key) return signInPage();
  if (!keyHolder()) keepKey(key, await read("me", { signal: place.signal }));
  const section = sectionOf(place);
  if (!section) throw new Mistake(t("no_such_page"));
  if (!may(section.scope)) throw new Mistake(t("error.scope_missing"));
  return section.page(place);
}

/**
 * @param {Place} place
 * @param {Child} page
 */
function display(place, page) {
  const focused = document.activeElement?.id;
  scrolled.set(shown, scrollY);
  shown = location.hash;
  document.documentElement.lang = locale();
  fill(side, sidebar(place));
  fill(main, page);
  main.ariaBusy = null;
  document.title = [main.querySelector("h1")?.textContent, t("console")].filter(Boolean).join(" · ");
  scrollTo(0, scrolled.get(shown) ?? 0);
  if (focused) recoverFocus(document.body, `#${CSS.escape(focused)}`);
  recoverFocus(main, "[autofocus]");
  recoverFocus(document.body, "main");
}

async function show() {
  const place = currentPlace(beginScreen());
  const { signal } = place;
  main.ariaBusy = "true";
  const page = await build(place).catch(failure(signal));
  if (!signal.aborted) display(place, page);
}

history.scrollRestoration = "manual";
document.body.append(side, main, ...notices);
guardTaps();
if (!currentKey()) await borrowKey();
addEventListener("hashchange", show);
show();
