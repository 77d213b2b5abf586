/** The element that holds a pile's cards, with its outline, its count and its button. */
import type { PileView } from "../core/protocol.ts";
import { attribute, size } from "./card.ts";
import type { Box } from "./layout.ts";

export class Pile {
  readonly element = document.createElement("div");
  /** It lies over the cards and outlasts them, so the focus stays put while they leave. */
  readonly button = document.createElement("button");
  box: Box = { x: 0, y: 0, width: 0, height: 0 };
  private readonly halo = document.createElement("span");
  private readonly count = document.createElement("span");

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
    this.halo.className = "halo";
    this.element.append(this.halo, this.button);
    this.button.append(prompt, this.count);
  }

  /** From 0 to 1. */
  glow(strength: number): void {
    this.halo.style.setProperty("--heat", String(strength));
  }

  describe(view: PileView, box: Box): void {
    const { element, button } = this;
    if (JSON.stringify(box) !== JSON.stringify(this.box)) {
      this.box = box;
      size(element, box);
      element.style.left = `${box.x}px`;
      element.style.top = `${box.y}px`;
    }
    element.classList.toggle("stacked", view.stacked === true);
    element.toggleAttribute("data-row", !view.stacked);
    attribute(element, "role", view.move ? undefined : "group");
    attribute(element, "aria-label", view.move ? undefined : view.label);
    attribute(button, "aria-label", view.label);
    button.hidden = !view.move;
    // The style sheet prints it: a number in the button's text would differ from its name.
    attribute(this.count, "data-count", view.cards.length ? String(view.cards.length) : undefined);
  }
}
