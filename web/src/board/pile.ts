/** The element that holds a pile's cards, with its outline, its count and its button. */

import { t } from "../engine/i18n.ts";
import type { PileView } from "../engine/protocol.ts";
import { sign } from "./art/faces.ts";
import { attribute, size } from "./card.ts";
import type { Box } from "./layout.ts";
import type { Spread } from "./spread.ts";

export class Pile {
  readonly element = document.createElement("div");
  /** It lies over the cards and outlasts them, so the focus stays put while they leave. */
  readonly button = document.createElement("button");
  box: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** All that it covers. */
  reach = this.box;
  private view: PileView | undefined;
  private readonly outline = document.createElement("span");
  private readonly ledge = document.createElement("span");
  private readonly sign = document.createElement("span");
  private readonly halo = document.createElement("span");
  private readonly count = document.createElement("span");
  private readonly ground = document.createElement("span");

  constructor(readonly id: string) {
    const prompt = document.createElement("span");
    prompt.className = "pad-prompt";
    prompt.dataset.button = "X";
    this.count.className = "count";
    for (const badge of [prompt, this.count]) badge.setAttribute("aria-hidden", "true");
    this.button.type = "button";
    this.button.className = "pile-button";
    this.element.className = "pile";
    this.element.dataset.pile = id;
    this.outline.className = "pile-outline";
    this.ledge.className = "ledge";
    this.halo.className = "halo";
    this.sign.className = "sign";
    this.ground.className = "spread-ground";
    this.element.append(this.outline, this.ledge, this.sign, this.halo, this.button);
    this.button.append(prompt, this.count);
  }

  /** From 0 to 1. */
  glow(strength: number): void {
    this.halo.style.setProperty("--heat", String(strength));
  }

  /** How much of a foundation is built, from 0 to 1. */
  fill(share: number): void {
    this.ledge.style.backgroundSize = `${share * 100}% 100%`;
  }

  /** Set a spread column off from the piles that it covers, or stop. */
  showSpread(spread: Spread | undefined): void {
    const { element, ground, box } = this;
    if (!spread) {
      ground.remove();
      element.style.removeProperty("--spread-step");
      return;
    }
    element.style.setProperty("--spread-step", `${spread.step}px`);
    size(ground, spread.box);
    ground.style.left = `${spread.box.x - box.x}px`;
    element.prepend(ground);
  }

  /** Offer its button as a place to put a card, or stop. */
  offer(offered: boolean): void {
    const { button, view } = this;
    button.classList.toggle("place", offered);
    button.toggleAttribute("hidden", !offered && !view?.move);
    const pile = view?.label ?? "";
    attribute(button, "aria-label", offered ? t("Put it here: {pile}", { pile }) : view?.label);
  }

  /** `end` is the last place of its column or fan, and `step` how much shows of a card in a column. */
  describe(view: PileView, box: Box, end: Box, step: number): void {
    const { element, button } = this;
    if (view.sign !== this.view?.sign) this.sign.innerHTML = view.sign ? sign(view.sign) : "";
    this.view = view;
    this.reach = { ...box, height: end.y - box.y + box.height };
    if (view.span) this.outline.style.inset = `0 ${box.x - end.x}px ${box.y - end.y}px 0`;
    else this.outline.removeAttribute("style");
    if (view.column) {
      for (const mark of [this.halo, button]) mark.style.translate = `0 ${end.y - box.y}px`;
      element.style.setProperty("--step", `${step}px`);
    }
    if (JSON.stringify(box) !== JSON.stringify(this.box)) {
      this.box = box;
      size(element, box);
      element.style.left = `${box.x}px`;
      element.style.top = `${box.y}px`;
    }
    element.classList.toggle("stacked", view.stacked === true);
    element.classList.toggle("foundation", view.home === true);
    element.toggleAttribute("data-row", !view.stacked && !view.column);
    element.toggleAttribute("data-column", view.column === true);
    attribute(element, "role", view.move ? undefined : "group");
    attribute(element, "aria-label", view.move ? undefined : view.label);
    this.offer(false);
    // The style sheet prints it: a number in the button's text would differ from its name.
    attribute(
      this.count,
      "data-count",
      view.move && view.cards.length ? String(view.cards.length) : undefined,
    );
  }
}
