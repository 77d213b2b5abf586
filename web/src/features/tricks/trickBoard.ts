/** The cards of a game of tricks: the hand, and the trick between the seats. */

import { attribute, Card, faceKind, type Place } from "../../board/card.ts";
import { type Box, centre, SHAPE, snapped } from "../../board/layout.ts";
import { t } from "../../engine/i18n.ts";
import { pace } from "../../ui/look.ts";
import type { Frame } from "./playback.ts";

const ORIGIN = { x: 0, y: 0 };
const DEAL_STEP_MS = 35;
const HAND = 13;
const TOP_ROW = 7;
/** Which way each seat's card lies from the middle, and how it is turned. */
const TRICK_PLACES = [
  [0, 1, -2],
  [-1, 0, -4],
  [0, -1, 3],
  [1, 0, 4],
] as const;

/** In one row where they fit, and on an upright phone in two. */
function handLayout(area: Box, count: number): (index: number) => Box {
  const twoRows = area.width / area.height < 3.4;
  const across = twoRows ? TOP_ROW : HAND;
  const lift = 12;
  const width = Math.min(
    116,
    (area.width / across) * (area.width > 900 ? 1.3 : 0.96),
    (area.height - lift) / SHAPE / (twoRows ? 1.8 : 1),
  );
  const [height, pitch] = [
    width * SHAPE,
    Math.min(width * 1.06, (area.width - width) / (across - 1)),
  ];
  const upper = twoRows && count > TOP_ROW ? Math.ceil(count / 2) : 0;
  return (index) => {
    const [inRow, place] = index < upper ? [upper, index] : [count - upper, index - upper];
    const x = area.x + (area.width - width - pitch * (inRow - 1)) / 2 + place * pitch;
    return { x, y: area.y + area.height - height * (index < upper ? 1.8 : 1), width, height };
  };
}

export class TrickBoard {
  private readonly cards = new Map<string, Card>();
  private shown: { frame: Frame; chosen: string[] } | undefined;
  private readonly observer = new ResizeObserver(() => this.redraw(false));
  /** The card that has been played, ahead of the answer. */
  private playedAhead: string | undefined;

  /** `table` holds the elements whose boxes say where cards go. */
  constructor(
    readonly element: HTMLElement,
    private readonly table: HTMLElement,
  ) {
    this.observer.observe(table);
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
    if (this.shown) this.show(this.shown.frame, this.shown.chosen, animate);
  }

  show(frame: Frame, chosen: string[], animate = true): void {
    const before = this.shown?.frame;
    const { hand } = frame.match;
    this.shown = { frame, chosen };
    const [middle, area] = [this.boxOf(".middle"), this.boxOf(".hand")];
    const plates = [0, 1, 2, 3].map((seat) => this.boxOf(`[data-seat="${seat}"]`));
    const width = Math.min(108, middle.width / 3.9, middle.height / SHAPE / 2.08);
    const size = { width, height: width * SHAPE };
    const place = (box: Box, z: number, turn = 0): Place => ({
      ...snapped(box),
      z,
      turn,
      buried: false,
      origin: ORIGIN,
    });
    const laid = (seat: number, z: number) => {
      const [dx, dy, turn] = TRICK_PLACES[seat] ?? TRICK_PLACES[0];
      const { x, y } = centre(middle);
      return place(
        { x: x + width * (dx * 1.1 - 0.5), y: y + size.height * (dy * 0.52 - 0.5), ...size },
        z,
        turn,
      );
    };
    const atPlate = (seat: number) => {
      const { x, y } = centre(plates[seat] ?? middle);
      return place({ x: x - 12, y: y - 17, width: 24, height: 34 }, 0);
    };

    const stays = new Set([
      ...hand.map(({ card }) => card),
      ...frame.trick.cards.map(([, card]) => card),
    ]);
    const focused = [...this.cards.values()].find(
      (card) => card.element === document.activeElement,
    );
    for (const [name, card] of this.cards) {
      if (stays.has(name)) continue;
      this.cards.delete(name);
      this.dismiss(card, atPlate(before?.trick.winner ?? frame.match.last?.winner ?? 2));
    }
    const at = handLayout(area, hand.length);
    const overlapped = hand.length > 1 && at(1).x - at(0).x < at(0).width;
    let dealt = 0;
    hand.forEach(({ card: name, label, legal, received }, index) => {
      const [box, fresh] = [at(index), !this.cards.has(name)];
      const card = this.cardFor(
        name,
        label,
        hand.slice(index + 1).map(({ card }) => card),
      );
      const lifted = chosen.includes(name) || received ? box.y - 11 : box.y;
      const to = name === this.playedAhead ? laid(0, 9) : place({ ...box, y: lifted }, 20 + index);
      card.element.classList.toggle("barred", legal === false);
      card.element.classList.toggle("chosen", chosen.includes(name));
      card.element.classList.toggle("received", received === true);
      card.element.toggleAttribute("data-legal", legal === true);
      attribute(card.element, "aria-disabled", legal === false ? "true" : undefined);
      attribute(
        card.element,
        "aria-pressed",
        frame.match.choose ? String(chosen.includes(name)) : undefined,
      );
      card.paint(name, overlapped && box.width > 60 ? "full" : faceKind(box.width, true));
      if (fresh && before) card.moveTo(to, animate, dealt++ * DEAL_STEP_MS * pace.value, middle);
      else if (!card.dragged || name === this.playedAhead || !animate) card.moveTo(to, animate);
    });
    frame.trick.cards.forEach(([seat, name, label], index) => {
      const fresh = !this.cards.has(name);
      const card = this.cardFor(
        name,
        t("{card}, played by {name}", { card: label, name: frame.match.seats[seat]?.name ?? "" }),
      );
      card.element.className = `card${seat === frame.trick.winner ? " taking" : ""}`;
      for (const mark of ["data-legal", "aria-disabled", "aria-pressed"])
        card.element.removeAttribute(mark);
      card.paint(name, faceKind(width, true));
      if (fresh) card.moveTo(atPlate(seat), false);
      card.moveTo(laid(seat, 1 + index), animate && before !== undefined);
    });
    const wanted = focused?.element.tabIndex === 0 && focused.element.isConnected;
    if (focused && !wanted)
      this.element.querySelector<HTMLElement>(".free")?.focus({ preventScroll: true });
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

  private dismiss(card: Card, to: Place): void {
    const { element, place } = card;
    card.describe({ key: 0, x: 0, y: 0 }, false);
    if (!pace.value || !place) {
      element.remove();
      return;
    }
    card.moveTo(
      { ...place, x: centre(to).x - place.width / 2, y: centre(to).y - place.height / 2 },
      true,
    );
    element.animate({ opacity: [1, 1, 0] }, { duration: 330 * pace.value }).onfinish = () =>
      element.remove();
  }

  private boxOf(selector: string): Box {
    const home = this.element.getBoundingClientRect();
    const { x, y, width, height } =
      this.table.querySelector(selector)?.getBoundingClientRect() ?? home;
    return { x: x - home.x, y: y - home.y, width, height };
  }
}
