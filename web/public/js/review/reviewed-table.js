/** A replay's table, and the review that can be laid over it. */

/** @import { Review, Session } from "#api" */
/** @import { Game } from "../table/game.js" */
/** @import { Commentary, Moment, Reviewing } from "./game.js" */
import { button, iconButton, notedButton, SMALL } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { ChanceGraph } from "./graph.js";
import { nameAt, verdictTag } from "./parts.js";
import { t } from "./phrases.js";

/**
 * @typedef {object} Source
 * @property {() => Promise<Review>} read
 * @property {(version: number) => void} seek moves the replay
 * @property {string} [caveat] what else asking for the review does
 */

export class ReviewedTable {
  felt;
  /** The review's part of the replay's controls. The style sheet gives each its place among them. */
  controls;
  note = h("div", { class: "review-note", "aria-live": "polite" });
  #tools = h("div", "review-tools");
  #summary = h("section", { class: "review-summary", "aria-label": t("review.summary"), hidden: true });
  #summaryButton = button(t("review.summary"), () => this.#showSummary(Boolean(this.#summary.hidden)), SMALL);
  #opener;
  /** @type {Review | undefined} */
  #review;
  /** @type {Commentary | undefined} Present while the review is open. */
  #commentary;
  /** @type {ChanceGraph | undefined} */
  #graph;
  #position;
  #shown;
  #end;
  #view;
  #source;

  /**
   * @param {Game} game
   * @param {Session} end
   * @param {AbortSignal} signal
   * @param {Source} source
   */
  constructor({ View, review }, end, signal, source) {
    this.#end = this.#shown = end;
    this.#position = end.version;
    this.#source = source;
    this.#view = new View(signal);
    this.felt = h("div", "felt", this.#view.element, this.#summary);
    if (!review?.covers(end)) return;
    const look = { class: "button small offer review-opener" };
    this.#opener = notedButton(t("review"), source.caveat, () => this.#open(review), look);
    this.controls = [this.#opener, this.#tools];
  }

  askForReview() {
    this.#opener?.click();
  }

  /** @param {number} version where the replay has moved to. Its snapshot may be yet to come */
  follow(version) {
    this.#position = version;
    this.#graph?.follow(version);
    this.#showSummary(false);
  }

  /** @param {Session} step */
  draw(step) {
    const [table, commentary] = [this.#view.element, this.#commentary];
    this.#shown = step;
    this.#view.draw(commentary?.restage?.(step) ?? step);
    for (const card of table.querySelectorAll("[data-review]")) card.removeAttribute("data-review");
    for (const [card, mark] of commentary?.marks?.(step, table) ?? [])
      card?.setAttribute("data-review", mark);
    fill(this.note, commentary?.note(step));
    table.querySelector("[data-review]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Reviewing} reviewing */
  async #open({ comment }) {
    fill(this.note, t("review.working"));
    try {
      this.#review ??= await this.#source.read();
    } finally {
      fill(this.note);
    }
    const commentary = comment(this.#review, this.#end);
    const { chances, jump, moments, summary } = commentary;
    this.#graph = chances && new ChanceGraph(chances, this.#source.seek);
    const next = () => jump.versions.find((version) => version > this.#position) ?? jump.versions[0];
    const jumper = jump.versions.length > 0 && button(jump.label, () => this.#source.seek(next()), SMALL);
    fill(
      this.#tools,
      this.#graph?.element,
      iconButton("close", t("review.close"), () => this.#close()),
      h("div", "review-buttons", jumper, this.#summaryButton),
    );
    const rows = moments.map((moment) => h("li", {}, this.#momentButton(moment)));
    fill(this.#summary, summary(), rows.length > 0 && h("ul", {}, rows));
    this.#switchTo(commentary);
    (this.#graph?.element ?? (jumper || this.#summaryButton)).focus();
  }

  #close() {
    fill(this.#tools);
    this.#switchTo(undefined);
    this.#opener?.focus();
  }

  /** @param {Commentary | undefined} commentary */
  #switchTo(commentary) {
    this.#commentary = commentary;
    this.#opener?.toggleAttribute("hidden", Boolean(commentary));
    this.felt.classList.toggle("reviewed", Boolean(commentary));
    this.follow(this.#position);
    this.draw(this.#shown);
  }

  /** @param {boolean} isOpen */
  #showSummary(isOpen) {
    if (!isOpen && this.#summary.matches(":focus-within")) this.#summaryButton.focus();
    if (isOpen === this.#summary.hidden) this.felt.scrollTop = 0;
    this.#summary.hidden = !isOpen;
    this.#view.element.hidden = isOpen;
    this.#summaryButton.setAttribute("aria-expanded", String(isOpen));
  }

  /** @param {Moment} moment */
  #momentButton({ version, seat, label, tone, detail }) {
    const content = [verdictTag(label, tone), nameAt(this.#end, seat), h("small", {}, detail)];
    return button(content, () => this.#source.seek(version), { class: "review-moment" });
  }
}
