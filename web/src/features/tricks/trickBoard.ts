/** The cards of a game of tricks: the hand, the trick, and those on their way to or from a seat. */

import { attribute, Card, faceKind, type Place } from "../../board/card.ts";
import { type Box, centre, snapped } from "../../board/layout.ts";
import { t } from "../../engine/i18n.ts";
import { pace } from "../../ui/look.ts";
import { handPlaces, hasTwoRows, LIFT, trickPlace, upperRow } from "./places.ts";
import type { Frame } from "./playback.ts";

const ORIGIN = { x: 0, y: 0 };
const DEAL_STEP_MS = 35;
const PASS_STEP_MS = 90;
const GATHER_MS = 380;
const PASS_MS = 560;
const PASSED_WIDTH = 38;

export interface Marks {
  chosen: string[];
  hinted: string[];
}

/** The boxes of the table's elements. */
interface Spots {
  middle: Box;
  hand: Box;
  /** By seat: where its cards are held, and its tricks. */
  fans: Box[];
  piles: Box[];
}

const placed = (box: Box & { turn?: number }, z: number): Place => ({
  ...snapped(box),
  z,
  turn: box.turn ?? 0,
  buried: false,
  origin: ORIGIN,
});

export class TrickBoard {
  private readonly cards = new Map<string, Card>();
  private shown: { frame: Frame; marks: Marks } | undefined;
  private readonly observer = new ResizeObserver(() => this.redraw(false));
  /** The card that has been played, ahead of the answer. */
  private playedAhead: string | undefined;
  private upper: string[] = [];

  /** `table` holds the elements whose boxes say where cards go. */
  constructor(
    readonly element: HTMLElement,
    private readonly table: HTMLElement,
  ) {
    this.observer.observe(table);
    this.observer.observe(table.querySelector(".middle") ?? table);
  }

  close(): void {
    this.observer.disconnect();
  }

  card(name: string): Card | undefined {
    return this.cards.get(name);
  }

  playAhead(card: string | undefined): void {
    this.playedAhead = card;
    this.redraw(true);
  }

  redraw(animate: boolean): void {
    if (this.shown) this.show(this.shown.frame, this.shown.marks, animate);
  }

  show(frame: Frame, marks: Marks, animate = true): void {
    const [before, spots] = [this.shown?.frame, this.measure()];
    this.shown = { frame, marks };
    const focused = [...this.cards.values()].find(
      (card) => card.element === document.activeElement,
    );
    if (before) this.clear(before, frame, spots);
    if (before && animate) this.showPasses(before, frame, spots);
    this.showHand(frame, marks, spots, animate && before !== undefined);
    this.showTrick(frame, spots, animate && before !== undefined);
    const wanted = focused?.element.tabIndex === 0 && focused.element.isConnected;
    if (focused && !wanted)
      this.element.querySelector<HTMLElement>(".free")?.focus({ preventScroll: true });
  }

  /** Cards that are no longer in sight go to whoever they were passed to, or took them. */
  private clear(before: Frame, { match, trick }: Frame, { fans, piles }: Spots): void {
    const stays = [...match.hand.map(({ card }) => card), ...trick.cards.map(([, card]) => card)];
    const receiver = before.match.seats[0]?.passed ? undefined : match.seats[0]?.passed?.[0];
    let passed = 0;
    for (const [name, card] of this.cards) {
      if (stays.includes(name)) continue;
      this.cards.delete(name);
      card.describe({ key: 0, x: 0, y: 0 }, false);
      const player = before.trick.cards.find(([, played]) => played === name)?.[0];
      const taken = match.last?.cards.some(([, played]) => played === name);
      if (taken) this.sendAway(card, piles[match.last?.winner ?? 0], GATHER_MS);
      else if (player !== undefined) this.sendAway(card, fans[player], GATHER_MS);
      else this.sendAway(card, fans[receiver ?? -1], PASS_MS, passed++ * PASS_STEP_MS);
    }
  }

  /** The others' passes travel face down. */
  private showPasses(before: Frame, { match }: Frame, { fans }: Spots): void {
    match.seats.forEach(({ passed }, seat) => {
      const from = fans[seat];
      if (!seat || !passed || !from || before.match.seats[seat]?.passed || !pace.value) return;
      const [receiver, count] = passed;
      // Those that have reached the player's hand travel themselves.
      if (receiver === 0 && match.hand.some(({ received }) => received)) return;
      const [{ x, y }, width, height] = [centre(from), PASSED_WIDTH, PASSED_WIDTH * 1.4];
      for (let nth = 0; nth < count; nth++) {
        const card = new Card(-1);
        card.describe({ key: 0, x: 0, y: 0 }, false);
        this.element.append(card.element);
        const box = { x: x - width / 2, y: y - height / 2, width, height, turn: 10 * nth - 10 };
        card.moveTo(placed(box, 60), false);
        this.sendAway(card, fans[receiver], PASS_MS, nth * PASS_STEP_MS);
      }
    });
  }

  private showHand({ match }: Frame, { chosen, hinted }: Marks, spots: Spots, animate: boolean) {
    const names = match.hand.map(({ card }) => card);
    const isNew = names.every((name) => !this.cards.has(name));
    this.upper = hasTwoRows(spots.hand) ? upperRow(names, isNew ? [] : this.upper) : [];
    const boxes = handPlaces(spots.hand, names, this.upper);
    const [order, [first, second]] = [[...boxes.keys()], [...boxes.values()]];
    // The large index has its suit on the right, which the next card would cover.
    const covered = first && second && first.width > 60 && second.x - first.x < first.width * 0.85;
    const passer = spots.fans[match.seats.findIndex(({ passed }) => passed?.[0] === 0)];
    let arrived = 0;
    match.hand.forEach(({ card: name, label, legal, received }, index) => {
      const [box = spots.hand, fresh] = [boxes.get(name), !this.cards.has(name)];
      const card = this.cardFor(name, label, names.slice(index + 1));
      const { element } = card;
      const lifted = match.choose ? chosen.includes(name) : received;
      const to =
        name === this.playedAhead
          ? placed(trickPlace(spots.middle, 0), 9)
          : placed({ ...box, y: lifted ? box.y - LIFT : box.y }, 20 + order.indexOf(name));
      element.classList.remove("taking");
      element.classList.toggle("barred", legal === false);
      element.classList.toggle("chosen", chosen.includes(name));
      element.classList.toggle("pointed", hinted.includes(name));
      element.classList.toggle("received", received === true);
      element.toggleAttribute("data-legal", legal === true);
      attribute(element, "aria-disabled", legal === false ? "true" : undefined);
      attribute(element, "aria-pressed", match.choose ? String(chosen.includes(name)) : undefined);
      card.paint(name, covered ? "full" : faceKind(box.width, true));
      const [from = spots.middle, step] =
        received && !isNew ? [passer, PASS_STEP_MS] : [spots.middle, DEAL_STEP_MS];
      if (fresh) card.moveTo(to, animate, arrived++ * step * pace.value, from);
      else if (!card.dragged || name === this.playedAhead || !animate) card.moveTo(to, animate);
    });
  }

  private showTrick({ match, trick }: Frame, { middle, fans }: Spots, animate: boolean): void {
    trick.cards.forEach(([seat, name, label], index) => {
      const [fresh, to] = [!this.cards.has(name), placed(trickPlace(middle, seat), 1 + index)];
      const card = this.cardFor(
        name,
        t("{card}, played by {name}", { card: label, name: match.seats[seat]?.name ?? "" }),
      );
      card.element.className = `card${seat === trick.winner ? " taking" : ""}`;
      for (const mark of ["data-legal", "aria-disabled", "aria-pressed"])
        card.element.removeAttribute(mark);
      card.paint(name, faceKind(to.width, true));
      const { x, y } = centre(fans[seat] ?? middle);
      if (fresh) card.moveTo(placed({ x: x - 12, y: y - 17, width: 24, height: 34 }, 0), false);
      card.moveTo(to, animate);
    });
  }

  /** For a card of the hand, `later` are those to its right. */
  private cardFor(name: string, label: string, later?: string[]): Card {
    const card = this.cards.get(name) ?? new Card(this.cards.size);
    this.cards.set(name, card);
    card.describe({ key: 0, x: 0, y: 0, card: name, label, free: later !== undefined }, true);
    const holder = this.element.querySelector(`[data-pile="${later ? "hand" : "trick"}"]`);
    if (holder) card.join(holder, () => later?.map((other) => this.cards.get(other)) ?? []);
    return card;
  }

  /** It shrinks to the size of the cards that are there, and is gone. */
  private sendAway({ element, place }: Card, to: Box | undefined, ms: number, delay = 0): void {
    if (!pace.value || !place || !to) {
      element.remove();
      return;
    }
    const { x, y } = centre(to);
    const there = `translate(${x - place.width / 2}px,${y - place.height / 2}px) rotate(0deg)`;
    const transform = [element.style.transform, `${there} scale(${26 / place.width})`];
    const timing = { duration: ms * pace.value, delay: delay * pace.value, easing: "ease-in-out" };
    element.animate({ transform, opacity: [1, 1, 1, 1, 1, 0] }, timing).onfinish = () =>
      element.remove();
  }

  private measure(): Spots {
    const home = this.element.getBoundingClientRect();
    const boxOf = (selector: string): Box => {
      const { x, y, width, height } =
        this.table.querySelector(selector)?.getBoundingClientRect() ?? home;
      return { x: x - home.x, y: y - home.y, width, height };
    };
    const bySeat = (part: string) => [0, 1, 2, 3].map((n) => boxOf(`[data-seat="${n}"] ${part}`));
    return {
      middle: boxOf(".middle"),
      hand: boxOf(".hand"),
      fans: bySeat(".fan"),
      piles: bySeat(".won-pile"),
    };
  }
}
