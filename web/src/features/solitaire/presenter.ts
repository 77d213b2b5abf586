/** Presents a deal: the board, with the sound, effects and spoken words of each step. */

import { signal } from "@preact/signals";
import { Board } from "../../board/board.ts";
import { bounce } from "../../board/bounce.ts";
import { celebrate, floatPoints } from "../../board/effects.ts";
import { type Box, centre } from "../../board/layout.ts";
import { Picker } from "../../board/picker.ts";
import { sounds } from "../../board/sound.ts";
import { carried, holderOf, type Target } from "../../board/targets.ts";
import { t } from "../../engine/i18n.ts";
import type { MoveReport, PileView, Point, View } from "../../engine/protocol.ts";
import { setting } from "../../storage/settings.ts";
import { signed } from "../../ui/controls.tsx";
import { afterFrame } from "../../ui/frames.ts";
import { pace } from "../../ui/look.ts";
import { announce, hush, tell } from "../../ui/notices.ts";
import { renderNow } from "../../ui/render.ts";
import type { Presenter, Step } from "../game/dealQueue.ts";

/** The streak at which the glow is at its fullest. */
const HOTTEST = 10;
/** Larger cards would bounce as one heap on a phone. */
const BOUNCERS_ACROSS = 6.5;

const streakOf = (view: View) => view.figures.find(({ id }) => id === "streak")?.value ?? 0;

/** From 0 to 1: how far the streak has built. The scenery and the waste show it. */
export const heat = signal(0);

/** Where the played card came from and went to, and how long its followers take. */
interface Flight {
  from?: Box;
  onto?: PileView;
  wait: number;
}

function playSounds(view: View, report: MoveReport, onto: PileView | undefined): void {
  if (report.kind === "undo") sounds.undo();
  else sounds.move(onto?.home ? onto.cards.length : streakOf(view));
  if (view.status === "won") sounds.win();
  else if (view.status === "stuck") sounds.stuck();
  else if (report.cheer) sounds.cheer();
}

export class BoardPresenter implements Presenter {
  readonly board: Board;
  readonly picker: Picker;
  /** What a hint or a replay has lit up. */
  pointed: Point[] = [];
  readonly bouncing = signal(false);
  private view: View | undefined;
  private endBounce: (() => void) | undefined;
  private readonly released = new Set<number>();
  /** For each led card: where it set out from, and the cards that go with it. */
  private readonly led = new Map<number, { from?: Box; keys: number[] }>();

  constructor(element: HTMLElement) {
    this.board = new Board(element);
    this.picker = new Picker(this.board);
  }

  close(): void {
    this.endBounce?.();
    this.board.close();
    this.view = undefined;
    heat.value = 0;
  }

  show(view: View, step?: Step, played?: number): void {
    const before = this.view;
    const fresh = before?.id !== view.id;
    const dealing = fresh && !view.touched && !view.final && !view.paused;
    const from = played === undefined ? undefined : this.led.get(played)?.from;
    this.view = view;
    this.point();
    this.picker.putDown();
    if (fresh) {
      // The last deal's panels go first, so that the cards are dealt into the room they leave.
      this.endBounce?.();
      renderNow();
      this.board.measure();
    }
    const wait = this.board.show(
      view,
      dealing ? "deal" : fresh ? "jump" : "glide",
      step?.report?.followers,
    );
    afterFrame(() => this.showHeat());
    if (dealing) sounds.deal();
    if (fresh) announce(`${view.title}. ${view.piles.map((pile) => pile.label).join(". ")}.`);
    else if (before.paused !== view.paused)
      announce(view.paused ? t("Paused.") : t("Playing again."));
    if (step?.report)
      this.presentMove(view, step.report, { from, onto: holderOf(view, played), wait });
  }

  clear(): void {
    this.view = undefined;
    this.board.clear();
  }

  /** Light up what to tap, until the next view. */
  point(at: Point[] = []): void {
    const { cards, piles, element } = this.board;
    const [first, place] = at;
    this.pointed = at;
    for (const lit of element.querySelectorAll(".pointed, .awaiting"))
      lit.classList.remove("pointed", "awaiting");
    const lit = cards.get(first?.card ?? -1)?.element ?? piles.get(first?.pile ?? "")?.button;
    lit?.classList.add("pointed");
    piles.get(place?.pile ?? "")?.element.classList.add("awaiting");
  }

  lead(key: number, pile: string): void {
    const { table, cards, leads } = this.board;
    if (!table) return;
    if (!this.isLed(key))
      this.led.set(key, { from: cards.get(key)?.place, keys: carried(table, key) });
    for (const each of this.led.get(key)?.keys ?? []) {
      leads.set(each, pile);
      this.board.update(each);
    }
  }

  isLed(key: number): boolean {
    return this.board.leads.has(key);
  }

  release(key: number): void {
    for (const each of this.led.get(key)?.keys ?? []) {
      this.board.leads.delete(each);
      this.released.add(each);
    }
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

  private showHeat(): void {
    const { view } = this;
    if (!view) return;
    heat.value = view.paused ? 0 : Math.min(1, streakOf(view) / HOTTEST);
    this.board.piles.get("waste")?.glow(heat.value);
  }

  /** The cards have this task and the next frame to themselves: sound and effects follow. */
  private presentMove(view: View, report: MoveReport, { from, onto, wait }: Flight): void {
    const { element, piles, cards } = this.board;
    const landing = onto?.column
      ? cards.get(onto.cards.at(-1)?.key ?? -1)?.place
      : piles.get(onto?.id ?? "waste")?.box;
    hush();
    announce(report.say);
    if (view.status === "won") this.win(view, wait);
    setTimeout(() => playSounds(view, report, onto));
    afterFrame(() => {
      if (this.view?.id !== view.id) return;
      if (landing && report.notable && !setting("calm")) {
        floatPoints(element, landing, signed(report.points), report.points > 0);
      }
      if (report.cheer && from) celebrate(element, from, report.cheer, this.board.width);
    });
  }

  private win(view: View, wait: number): void {
    if (!pace.value) return;
    const { left, top } = this.board.element.getBoundingClientRect();
    const bouncers = view.piles.flatMap(({ id, cards }) => {
      const from = this.board.piles.get(id)?.box;
      if (!from) return [];
      const scale = Math.min(1, innerWidth / BOUNCERS_ACROSS / from.width);
      const [width, height, { x, y }] = [from.width * scale, from.height * scale, centre(from)];
      const box = { x: left + x - width / 2, y: top + y - height / 2, width, height };
      return cards.flatMap(({ card }, index) =>
        card ? { card, box, depth: cards.length - index } : [],
      );
    });
    this.bouncing.value = true;
    this.endBounce = bounce(
      bouncers.sort((a, b) => a.depth - b.depth),
      wait,
      () => {
        this.bouncing.value = false;
      },
    );
  }
}
