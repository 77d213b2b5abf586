/** Keeps the cards on the screen in step with a view. Motion comes from the difference. */
import type { CardView, PileView, Table } from "../engine/protocol.ts";
import { leftHanded, pace } from "../ui/look.ts";
import { attribute, Card, FLIGHT_MS, faceKind, type Place } from "./card.ts";
import { layOutColumns } from "./columns.ts";
import { type Box, centre, type Layout, layOut, snapped, within } from "./layout.ts";
import { Pile } from "./pile.ts";
import { type Spread, spreadOut } from "./spread.ts";
import { holderOf, pileOf, type Target } from "./targets.ts";

const DEAL_STEP_MS = 22;
const DEAL_MS = 800;
const FOLLOW_STEP_MS = 70;
const TOP_CARDS_PAINTED = 4;
/** Above `.spread-ground` in the style sheet. */
const SPREAD_Z = 300;

type Arrival = "deal" | "glide" | "jump";

/** Which way the next card of a fan lies from this one. Undefined if it leaves no strip in sight. */
function fanOf(layout: Layout, pile: PileView, index: number): "right" | "down" | undefined {
  const [card, next] = [pile.cards[index], pile.cards[index + 1]];
  if (!pile.span || !card || !next || next.x === card.x) return undefined;
  return layout(pile, next.x, next.y).x > layout(pile, card.x, card.y).x ? "right" : "down";
}

const fullFoundation = ({ piles }: Table) =>
  piles.reduce((sum, pile) => sum + pile.cards.length, 0) /
  piles.filter((pile) => pile.home).length;

export class Board {
  table: Table | undefined;
  readonly cards = new Map<number, Card>();
  readonly piles = new Map<string, Pile>();
  /** Cards sent ahead to a pile, in the order sent. */
  readonly leads = new Map<number, string>();
  /** The cards in the player's hand, which stay there whatever views arrive. */
  grabbed: number[] = [];
  /** The crowded column that the player has spread out, until the next view. */
  spread: Spread | undefined;
  private layout: Layout | undefined;
  /** Cards that land late leave those beneath them in sight. */
  private buries = true;
  private area = { width: 0, height: 0, window: "" };
  private readonly observer = new ResizeObserver(() => this.fit());

  constructor(readonly element: HTMLElement) {
    this.observer.observe(element);
  }

  /** As last measured, so that asking lays nothing out. */
  get width(): number {
    return this.area.width;
  }

  close(): void {
    this.observer.disconnect();
  }

  /** Lay the table out afresh. Cards glide when a panel makes room, and jump with the window. */
  fit(): void {
    const before = this.area;
    this.measure();
    if (JSON.stringify(before) === JSON.stringify(this.area)) return;
    if (this.table) this.show(this.table, before.window === this.area.window ? "glide" : "jump");
  }

  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    this.area = { width, height, window: `${innerWidth}x${innerHeight}` };
  }

  /** `followers` set off one after another. Returns the milliseconds until the last does. */
  show(table: Table, arrival: Arrival, followers: number[] = []): number {
    const focused = [...this.cards.values()].find((c) => c.element === document.activeElement);
    const focusedAt = focused?.place;
    this.spreadColumn(undefined);
    if (arrival === "deal") this.removeCards();
    this.table = table;
    const plan = table.piles.some((pile) => pile.column) ? layOutColumns : layOut;
    const exact = plan(table, this.area.width, this.area.height, leftHanded.peek());
    const layout: Layout = (pile, x, y) => snapped(exact(pile, x, y));
    this.layout = layout;
    this.buries = followers.length === 0;
    for (const view of table.piles) {
      const at = (y: number) => layout(view, view.x, y);
      const end = view.column
        ? at(view.cards.at(-1)?.y ?? 0)
        : layout(view, view.x + (view.span ?? 1) - 1, view.y);
      this.pile(view.id).describe(view, at(view.y), end, at(1).y - at(0).y);
      if (view.home) this.pile(view.id).fill(view.cards.length / fullFoundation(table));
    }
    const flying = table.piles.flatMap((pile) =>
      arrival === "deal" && pile.id !== "stock" ? pile.cards : [],
    );
    const dealt = flying.map((card) => card.key).sort((a, b) => a - b);
    const turn = (index: number) =>
      pace.value *
      (dealt.length
        ? index * Math.min(DEAL_STEP_MS, DEAL_MS / dealt.length)
        : FLIGHT_MS * 0.7 + index * FOLLOW_STEP_MS);
    for (const pile of table.piles) {
      const holder = this.pile(pile.id).element;
      pile.cards.forEach((view, index) => {
        const card = this.card(view.key);
        card.join(holder, () => pile.cards.slice(index + 1).map(({ key }) => this.cards.get(key)));
        card.describe(
          view,
          !pile.stacked || view.label !== undefined || index === pile.cards.length - 1,
        );
        attribute(card.element, "data-fan", fanOf(layout, pile, index));
        const place = (dealt.length ? dealt : followers).indexOf(view.key);
        this.put(pile, view, index, arrival, place < 0 ? undefined : turn(place));
      });
    }
    if (focused && focusedAt) this.keepFocus(focused, focusedAt);
    return followers.length ? turn(followers.length) : 0;
  }

  /** Move one card, after its lead has changed. */
  update(key: number): void {
    for (const pile of this.table?.piles ?? []) {
      const index = pile.cards.findIndex((card) => card.key === key);
      const view = pile.cards[index];
      if (view) this.put(pile, view, index, "glide");
    }
  }

  /** Spread out the column that holds this card, if it is crowded. Undefined closes it up. */
  spreadColumn(key: number | undefined): void {
    const { table, layout, spread: before } = this;
    if (!table || !layout) return;
    const pile = holderOf(table, key);
    this.spread = pile && spreadOut(pile, layout, this.area.width);
    for (const id of [before?.pile, this.spread?.pile]) {
      const changed = pileOf(table, id);
      if (!changed) continue;
      this.pile(changed.id).showSpread(id === this.spread?.pile ? this.spread : undefined);
      for (const card of changed.cards) this.update(card.key);
    }
  }

  isSpread(target: Target | undefined): boolean {
    return target !== undefined && "card" in target && !!this.spread?.places.has(target.card);
  }

  /** What a pointer here is on, going by where cards belong rather than where they are flying. */
  targetAt(x: number, y: number): Target | undefined {
    const onTop = [...(this.spread?.places ?? [])].findLast(([, box]) => within(box, x, y));
    if (onTop) return { card: onTop[0] };
    for (const pile of this.table?.piles ?? []) {
      if (pile.move && within(this.pile(pile.id).box, x, y, 10)) return { pile: pile.id };
    }
    const inSight = this.table?.piles.flatMap((pile) =>
      pile.cards.filter((card) => card.free || !pile.stacked),
    );
    const hit = (margin: number) => (view: CardView) => {
      const place = this.cards.get(view.key)?.place;
      return (
        place && !this.leads.has(view.key) && (!margin || view.free) && within(place, x, y, margin)
      );
    };
    const card = inSight?.findLast(hit(0)) ?? inSight?.findLast(hit(8));
    return card && { card: card.key };
  }

  targetOf(element: EventTarget | null): Target | undefined {
    const button = element instanceof Element ? element.closest("button") : null;
    for (const pile of this.piles.values()) if (pile.button === button) return { pile: pile.id };
    for (const card of this.cards.values()) if (card.element === button) return { card: card.key };
    return undefined;
  }

  private put(pile: PileView, view: CardView, index: number, arrival: Arrival, delay?: number) {
    const card = this.card(view.key);
    const place = this.placeOf(pile, view, index);
    if (!place) return;
    const { width, height } = this.area;
    const stock = this.piles.get("stock")?.box ?? { x: width / 2, y: height, width: 0, height: 0 };
    const dealer = arrival === "deal" && delay !== undefined ? stock : undefined;
    const turnAfter = dealer ? (delay ?? 0) + FLIGHT_MS * pace.value * 0.5 : 0;
    card.paint(
      view.card,
      faceKind(place.width, this.table?.open),
      arrival === "jump" ? undefined : turnAfter,
    );
    if (!this.grabbed.includes(view.key) || !card.dragged)
      card.moveTo(place, arrival !== "jump", delay, dealer);
  }

  private placeOf(home: PileView, view: CardView, at: number): Place | undefined {
    const ledTo = this.table?.piles.find((pile) => pile.id === this.leads.get(view.key));
    const led = ledTo && ledTo !== home;
    const pile = led ? ledTo : home;
    const ahead = led ? this.ledBefore(view.key, pile.id) : 0;
    const index = led ? pile.cards.length + ahead : at;
    const next = pile.column ? (pile.cards.at(-1)?.y ?? -1) + 1 + ahead : pile.y;
    const { x, y } = led ? { x: pile.x, y: next } : view;
    const box = this.layout?.(pile, x, y);
    if (!box) return undefined;
    const place = { ...box, turn: 0, z: index + 1, buried: false, origin: this.pile(home.id).box };
    const spread = led ? undefined : this.spread?.places.get(view.key);
    if (spread) return { ...place, ...snapped(spread), z: SPREAD_Z + index };
    if (!pile.stacked) return { ...place, z: 120 + index };
    const deep = this.buries && index < pile.cards.length - TOP_CARDS_PAINTED;
    if (led || view.card) {
      // Face-up cards lie as they fell; the stock is squared up, and shows its thickness.
      const turn = index && !pile.takes && !pile.home && !pile.span ? ((index * 5) % 7) - 3 : 0;
      return { ...place, z: 60 + index, turn, buried: deep };
    }
    const rise = (Math.floor(index / 4) * box.width) / 100;
    return { ...place, x: box.x + rise / 2, y: box.y - rise, buried: deep && index % 4 > 0 };
  }

  /** How many cards were sent ahead to this pile before this one. */
  private ledBefore(key: number, pile: string): number {
    return [...this.leads].filter(([, id]) => id === pile).findIndex(([led]) => led === key);
  }

  /** When the focused card leaves, the focus goes to the nearest that can be played from. */
  private keepFocus(focused: Card, was: Box): void {
    const free = [...this.cards.values()].filter((card) => card.element.tabIndex === 0);
    const from = centre(was);
    const distance = ({ place }: Card) =>
      place ? Math.hypot(centre(place).x - from.x, (centre(place).y - from.y) / 2) : Infinity;
    const next = free.includes(focused)
      ? focused
      : free.sort((a, b) => distance(a) - distance(b))[0];
    (next?.element ?? this.piles.get("stock")?.button)?.focus({ preventScroll: true });
  }

  clear(): void {
    this.removeCards();
    this.element.replaceChildren();
    this.piles.clear();
    this.spread = undefined;
    this.table = undefined;
  }

  private removeCards(): void {
    for (const card of this.cards.values()) card.element.remove();
    this.cards.clear();
    this.leads.clear();
  }

  private card(key: number): Card {
    const card = this.cards.get(key) ?? new Card(key);
    this.cards.set(key, card);
    return card;
  }

  private pile(id: string): Pile {
    let pile = this.piles.get(id);
    if (!pile) {
      pile = new Pile(id);
      this.piles.set(id, pile);
      this.element.append(pile.element);
    }
    return pile;
  }
}
