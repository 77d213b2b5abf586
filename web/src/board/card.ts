/** One card on the screen. It is always laid out where it belongs; only its picture travels. */

import type { CardView } from "../engine/protocol.ts";
import { pace } from "../ui/look.ts";
import { type FaceKind, face } from "./art/faces.ts";
import { type Box, centre, NARROW_CARD, SMALL_CARD } from "./layout.ts";

interface Pose extends Box {
  /** Degrees. */
  turn: number;
}

export interface Place extends Pose {
  z: number;
  /** Deep in a stack, where it needs no painting. */
  buried: boolean;
  /** The corner of the pile element that holds it. */
  origin: { x: number; y: number };
}

export const FLIGHT_MS = 280;
const FLIP_MS = 240;
const PHONE = matchMedia("(max-height: 440px), (max-width: 440px)");
const IN_THE_AIR = 200;
const GLIDE = "cubic-bezier(.2,.7,.3,1)";

/** In an `open` game only a card's top edge may show, so its index has to stay up there. */
export const faceKind = (width: number, open = false): FaceKind =>
  width < NARROW_CARD && !open ? "narrow" : width < SMALL_CARD || PHONE.matches ? "small" : "full";

export function size(element: HTMLElement, { width, height }: Box): void {
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
  element.style.fontSize = `${width / 10}px`;
}

export function attribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export class Card {
  readonly element = document.createElement("button");
  place: Place | undefined;
  private readonly back = document.createElement("span");
  private front: HTMLElement | undefined;
  private painted: { card?: string; kind?: FaceKind } = {};
  private described = "";
  private flight: { animation: Animation; from: Pose; lifted: boolean } | undefined;
  private turning: Animation | undefined;
  private held: Place | undefined;
  /** The card beneath, while this one is held. */
  private bared: Element | null = null;

  constructor(readonly key: number) {
    this.element.type = "button";
    this.element.className = "card down";
    this.element.dataset.key = String(key);
    this.back.className = "back";
    this.element.append(this.back);
  }

  get resting(): boolean {
    return !this.flight;
  }

  get dragged(): boolean {
    return this.held !== undefined;
  }

  /** Join a pile before its `later` cards: the order that Tab and a screen reader follow. */
  join(holder: Element, later: () => (Card | undefined)[]): void {
    if (this.element.parentElement === holder) return;
    const next = later().find((card) => card?.element.parentElement === holder);
    holder.insertBefore(this.element, next?.element ?? null);
  }

  /** `showing` is false for a card that others hide completely. */
  describe(view: CardView, showing: boolean): void {
    const { element } = this;
    const described = `${showing} ${view.card} ${view.free} ${view.legal} ${view.label}`;
    if (described === this.described) return;
    this.described = described;
    attribute(element, "data-card", showing ? view.card : undefined);
    attribute(element, "aria-label", view.label);
    attribute(element, "aria-hidden", view.label ? undefined : "true");
    attribute(element, "tabindex", view.free ? "0" : "-1");
    element.classList.toggle("free", view.free === true);
    element.classList.toggle("legal", view.legal === true);
  }

  /** Show this face, or the back. With a `delay` the card turns over, after that many ms. */
  paint(card: string | undefined, style: FaceKind, delay?: number): void {
    const kind = card ? style : undefined;
    if (card === this.painted.card && kind === this.painted.kind) return;
    const turns = Boolean(card) !== Boolean(this.painted.card);
    this.painted = { card, kind };
    this.front?.remove();
    this.front = card && kind ? face(card, kind) : undefined;
    if (this.front) this.element.append(this.front);
    this.element.classList.toggle("down", !card);
    if (turns && delay !== undefined && pace.value) this.flip(delay);
  }

  private flip(delay: number): void {
    const half = (FLIP_MS / 2) * pace.value;
    const [flat, edge] = ["scale(1,1)", "scale(0,1.08)"];
    const closing = { duration: half, delay, fill: "backwards", easing: "ease-in" } as const;
    this.turning?.cancel();
    if (this.front) {
      this.turning = this.back.animate({ transform: [flat, edge], opacity: [1, 1] }, closing);
      const opening = { ...closing, delay: delay + half, easing: "ease-out" };
      this.front.animate({ transform: [edge, flat] }, opening);
    } else {
      // The face has left the document already, as a face-down card's must.
      this.turning = this.back.animate(
        { transform: [edge, flat] },
        { duration: half, easing: "ease-out" },
      );
    }
  }

  /** Where the card's picture is at this moment. */
  private seen(): Pose | undefined {
    const to = this.place;
    if (this.held || !this.flight || !to) return this.held ?? to;
    const { from, animation } = this.flight;
    const done = animation.effect?.getComputedTiming().progress ?? 1;
    const mix = (name: keyof typeof from) => from[name] + (to[name] - from[name]) * done;
    return {
      x: mix("x"),
      y: mix("y"),
      width: mix("width"),
      height: mix("height"),
      turn: mix("turn"),
    };
  }

  private transform(box: Pose, to: Place): string {
    const { x, y } = centre(box);
    const [left, top] = [x - to.width / 2 - to.origin.x, y - to.height / 2 - to.origin.y];
    const scale = `scale(${box.width / to.width},${box.height / to.height})`;
    return `translate(${left}px,${top}px) rotate(${box.turn}deg) ${scale}`;
  }

  /** It waits `delay` before it sets off. A newly dealt card comes from `dealer`. */
  moveTo(to: Place, animate: boolean, delay = 0, dealer?: Box): void {
    const was = this.place;
    const same = (["x", "y", "width", "height", "turn"] as const).every((k) => was?.[k] === to[k]);
    const sameOrigin = was?.origin.x === to.origin.x && was.origin.y === to.origin.y;
    const [from, astray] = [this.seen(), this.held ?? this.flight];
    this.place = to;
    if (same && sameOrigin && !this.held && (animate || !this.flight)) {
      if (was?.z !== to.z || was.buried !== to.buried) this.stack();
      return;
    }
    this.held = undefined;
    this.land();
    if (was?.width !== to.width || was.height !== to.height) size(this.element, to);
    this.element.style.transform = this.transform(to, to);
    if (animate && pace.value) {
      if (dealer) this.deal(to, dealer, delay);
      else if (from && (astray || !same) && !(to.buried && was?.buried)) this.fly(from, to, delay);
      if (delay && !dealer && was) this.element.animate({ zIndex: [was.z, was.z] }, delay);
    }
    this.stack();
  }

  /** It waits unseen in the middle of the stock, and springs out. */
  private deal(to: Place, stock: Box, delay: number): void {
    const { x, y } = centre(stock);
    const from = { ...to, x: x - to.width / 2, y: y - to.height / 2, turn: -14 };
    const unseen = this.transform({ x, y, width: 0, height: 0, turn: from.turn }, to);
    this.fly(from, to, delay, unseen);
  }

  private fly(from: Pose, to: Place, delay = 0, waiting?: string): void {
    const frames: Keyframe[] = [from, to].map((pose) => ({ transform: this.transform(pose, to) }));
    if (waiting) frames.splice(0, 1, { transform: waiting }, { ...frames[0], offset: 0.01 });
    const timing = { duration: FLIGHT_MS * pace.value, delay, easing: GLIDE };
    const animation = this.element.animate(frames, { ...timing, fill: "backwards" });
    // Cards are dealt in the order in which they lie, and need no lifting over each other.
    const lifted = !waiting;
    this.flight = { animation, from, lifted };
    animation.onfinish = () => {
      if (this.flight?.animation !== animation) return;
      this.flight = undefined;
      if (lifted) this.stack();
    };
  }

  private land(): void {
    this.flight?.animation.cancel();
    this.flight = undefined;
  }

  /** Hold the card this far from its place. The next `moveTo` lets go. */
  drag(dx: number, dy: number): void {
    const { place } = this;
    if (!place) return;
    this.land();
    const turn = Math.max(-6, Math.min(6, dx / 30));
    this.held = { ...place, x: place.x + dx, y: place.y + dy, turn };
    this.element.style.transform = this.transform(this.held, place);
    this.stack();
  }

  shake(): void {
    const offsets = [0, -0.9, 0.8, -0.55, 0.3, 0].map((em) => `${em}em`);
    if (pace.value) this.element.animate({ translate: offsets }, { duration: 340 * pace.value });
  }

  private stack(): void {
    const lift = this.held ? 2 * IN_THE_AIR : this.flight?.lifted ? IN_THE_AIR : 0;
    this.element.style.zIndex = String((this.place?.z ?? 0) + lift);
    this.element.classList.toggle("buried", !lift && this.place?.buried === true);
    this.element.classList.toggle("held", this.dragged);
    const beneath = this.dragged ? this.element.previousElementSibling : null;
    if (beneath === this.bared) return;
    this.bared?.classList.remove("bared");
    beneath?.classList.add("bared");
    this.bared = beneath;
  }
}
