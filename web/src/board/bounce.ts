/** The win: cards leap off the pile and bounce away. Any input, or a resize, ends it at once. */

import { pace } from "../ui/look.ts";
import { face } from "./art/faces.ts";
import { faceKind, size } from "./card.ts";
import type { Box } from "./layout.ts";

const MOST_CARDS = 26;
const LAUNCH_EVERY_MS = 65;
const FLIGHT_SECONDS = 2.4;
/** The two halves of a parabola. */
const [RISING, FALLING] = ["cubic-bezier(.33,.67,.67,1)", "cubic-bezier(.33,0,.67,.33)"];
const SPRING = 0.74;
const ENDED_BY = ["pointerdown", "keydown", "wheel", "resize", "padpress"];

/** The whole flight as keyframes, so that the compositor plays it without the page's help. */
function fly(element: HTMLElement, from: Box, index: number): Animation {
  const [floor, gravity] = [innerHeight - from.height, innerHeight * 4.4];
  const spread = ((index * 0.618) % 1) * 0.5;
  const across = index % 2 ? innerWidth - from.x + from.width : -from.x - 2 * from.width;
  const stops = [{ y: from.y, time: 0, easing: RISING }];
  let [y, time] = [from.y, 0];
  let top = Math.min(floor - 1, y - Math.max(y * (0.95 - spread), innerHeight * 0.1));
  for (; time < FLIGHT_SECONDS && floor - top > 0.5; top = floor - (floor - top) * SPRING ** 2) {
    time += Math.sqrt((2 * (y - top)) / gravity);
    stops.push({ y: top, time, easing: FALLING });
    time += Math.sqrt((2 * (floor - top)) / gravity);
    y = floor;
    stops.push({ y, time, easing: RISING });
  }
  const frames = stops.map((stop) => ({
    transform: `translateY(${stop.y}px)`,
    offset: stop.time / time,
    easing: stop.easing,
  }));
  element.animate(frames, { duration: time * 1000 * pace.value, fill: "forwards" });
  const translate = [from.x, from.x + across * (1 + spread * 0.7)].map((x) => `${x}px`);
  return element.animate({ translate }, FLIGHT_SECONDS * 1000 * pace.value);
}

/** The boxes are in window coordinates. Returns the way to end it early. */
export function bounce(
  cards: { card: string; box: Box }[],
  wait: number,
  ended: () => void,
): () => void {
  const layer = document.createElement("div");
  layer.className = "bounce";
  layer.setAttribute("aria-hidden", "true");
  document.body.append(layer);
  const flying = cards.slice(0, MOST_CARDS);
  let timer = 0;

  const end = (event?: Event) => {
    if (!layer.isConnected) return;
    // The key or button that skips the bounce does nothing else.
    if (event?.type === "keydown" || event?.type === "padpress") event.stopImmediatePropagation();
    if (event?.type === "padpress" || (event instanceof KeyboardEvent && event.key.length < 6)) {
      event.preventDefault();
    }
    clearTimeout(timer);
    layer.remove();
    for (const type of ENDED_BY) removeEventListener(type, end, true);
    ended();
  };

  const launch = (index: number) => {
    const leaper = flying[index];
    if (!leaper) return end();
    const [element, from] = [document.createElement("div"), leaper.box];
    element.className = "card";
    size(element, from);
    element.append(face(leaper.card, faceKind(from.width)));
    layer.append(element);
    const last = index >= flying.length - 1;
    fly(element, from, index).onfinish = () => (last ? end() : element.remove());
    if (!last) timer = window.setTimeout(launch, LAUNCH_EVERY_MS * pace.value, index + 1);
  };

  timer = window.setTimeout(launch, wait + 320 * pace.value, 0);
  for (const type of ENDED_BY) addEventListener(type, end, true);
  return end;
}
