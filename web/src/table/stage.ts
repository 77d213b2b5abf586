/** Presents a deal: the board, with the sound, flourishes and spoken words of each step. */
import { signal } from "@preact/signals";
import type { News, Point, View } from "../core/protocol.ts";
import { setting } from "../store/settings.ts";
import { signed } from "../ui/controls.tsx";
import { pace } from "../ui/look.ts";
import { announce, hush, tell } from "../ui/notices.ts";
import { renderNow } from "../ui/render.ts";
import { Board } from "./board.ts";
import { bounce } from "./bounce.ts";
import type { Stage } from "./deal.ts";
import { celebrate, floatPoints } from "./effects.ts";
import { type Box, centre } from "./layout.ts";
import { sounds } from "./sound.ts";
import type { Target } from "./targets.ts";

/** The streak at which the glow is at its fullest. */
const HOTTEST = 10;
/** Larger cards would bounce as one heap on a phone. */
const BOUNCERS_ACROSS = 6.5;

export const streakOf = (view: View) => view.figures.find(({ id }) => id === "streak")?.value ?? 0;

/** From 0 to 1: how far the streak has built. The scenery and the waste show it. */
export const heat = signal(0);

export class TableStage implements Stage {
  readonly board: Board;
  readonly bouncing = signal(false);
  private view: View | undefined;
  private endBounce: (() => void) | undefined;
  private readonly released = new Set<number>();
  /** Where each led card set out from. */
  private readonly origins = new Map<number, Box>();

  constructor(element: HTMLElement) {
    this.board = new Board(element);
  }

  close(): void {
    this.endBounce?.();
    this.board.close();
    heat.value = 0;
  }

  show(view: View, news?: News, played?: number): void {
    const before = this.view;
    const fresh = before?.id !== view.id;
    const dealing = fresh && !view.touched && !view.final && !view.paused;
    const from = played === undefined ? undefined : this.origins.get(played);
    this.view = view;
    this.point();
    if (fresh) {
      // The last deal's panels go first, so that the cards are dealt into the room they leave.
      this.endBounce?.();
      renderNow();
      this.board.measure();
    }
    this.board.show(view, dealing ? "deal" : fresh ? "jump" : "glide");
    heat.value = view.paused ? 0 : Math.min(1, streakOf(view) / HOTTEST);
    this.board.piles.get("waste")?.glow(heat.value);
    if (dealing) sounds.deal();
    if (fresh) announce(`${view.title}. ${view.piles.map((pile) => pile.label).join(". ")}.`);
    else if (before.paused !== view.paused) announce(view.paused ? "Paused." : "Playing again.");
    if (news) this.tellNews(view, news, from);
  }

  clear(): void {
    this.view = undefined;
    this.board.clear();
  }

  /** Light up what to tap, until the next view. */
  point(at: Point = {}): void {
    const { cards, piles, element } = this.board;
    for (const lit of element.querySelectorAll(".pointed")) lit.classList.remove("pointed");
    const lit = cards.get(at.card ?? -1)?.element ?? piles.get(at.pile ?? "")?.button;
    lit?.classList.add("pointed");
  }

  lead(key: number, pile: string): void {
    const place = this.board.cards.get(key)?.place;
    if (place && !this.isLed(key)) this.origins.set(key, place);
    this.board.leads.set(key, pile);
    this.board.update(key);
  }

  isLed(key: number): boolean {
    return this.board.leads.has(key);
  }

  release(key: number): void {
    this.board.leads.delete(key);
    this.released.add(key);
  }

  settle(): void {
    for (const key of this.released) this.board.update(key);
    this.released.clear();
  }

  refuse(target: Target | undefined, key: number | undefined, why: string): void {
    if (key !== undefined) this.board.cards.get(key)?.shake();
    if (target) sounds.refuse();
    tell(why);
  }

  private tellNews(view: View, news: News, from: Box | undefined): void {
    const { element, piles } = this.board;
    const waste = piles.get("waste")?.box;
    hush();
    announce(news.say);
    if (news.kind === "undo") sounds.undo();
    else sounds.move(streakOf(view));
    if (waste && news.points && !setting("calm")) {
      floatPoints(element, waste, signed(news.points), news.points > 0);
    }
    if (news.cheer && from) celebrate(element, from, news.cheer);
    if (view.status === "won") this.win(view, waste);
    else if (view.status === "stuck") sounds.stuck();
    else if (news.cheer) sounds.cheer();
  }

  private win(view: View, from: Box | undefined): void {
    sounds.win();
    if (!from || !pace.value) return;
    const { left, top } = this.board.element.getBoundingClientRect();
    const cards = view.piles.flatMap((pile) => pile.cards.flatMap(({ card }) => card ?? []));
    this.bouncing.value = true;
    const scale = Math.min(1, innerWidth / BOUNCERS_ACROSS / from.width);
    const [width, height] = [from.width * scale, from.height * scale];
    const { x, y } = centre(from);
    const start = { x: left + x - width / 2, y: top + y - height / 2, width, height };
    this.endBounce = bounce(start, cards.reverse(), () => {
      this.bouncing.value = false;
    });
  }
}
