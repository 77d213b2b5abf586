/** The win: cards leap off the pile and bounce away. Any input, or a resize, ends it at once. */
import { face } from "../art/faces.ts";
import { pace } from "../ui/look.ts";
import { faceKind, size } from "./card.ts";
import type { Box } from "./layout.ts";

const MOST_CARDS = 26;
const LAUNCH_EVERY_MS = 65;
const FLIGHT_SECONDS = 2.4;
const STEPS = 72;
const ENDED_BY = ["pointerdown", "keydown", "wheel", "resize", "padpress"];

/** The whole path as keyframes, so that the compositor plays it without the page's help. */
function path(from: Box, index: number): Keyframe[] {
  const [floor, gravity] = [innerHeight - from.height, innerHeight * 4.4];
  const spread = ((index * 0.618) % 1) * 0.5;
  const way = index % 2 ? 1 : -1;
  const across = way > 0 ? innerWidth - from.x + from.width : from.x + 2 * from.width;
  const leap = Math.max(from.y * (0.95 - spread), innerHeight * 0.1);
  let [y, fall] = [from.y, -Math.sqrt(2 * gravity * leap)];
  const dt = FLIGHT_SECONDS / STEPS;
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const done = step / STEPS;
    const x = from.x + way * across * done * (1 + spread * 0.7);
    const frame = { transform: `translate(${x}px,${y}px)` };
    fall += gravity * dt;
    y += fall * dt;
    if (y > floor) [y, fall] = [floor, -fall * 0.74];
    return frame;
  });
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
    element.animate(path(from, index), { duration: FLIGHT_SECONDS * 1000 * pace.value }).onfinish =
      () => (last ? end() : element.remove());
    if (!last) timer = window.setTimeout(launch, LAUNCH_EVERY_MS * pace.value, index + 1);
  };

  timer = window.setTimeout(launch, wait + 320 * pace.value, 0);
  for (const type of ENDED_BY) addEventListener(type, end, true);
  return end;
}
