/** Short-lived flourishes over the board. Each removes itself, and none takes input. */
import { pace } from "../ui/look.ts";
import { type Box, centre } from "./layout.ts";

function flourish(
  layer: HTMLElement,
  name: string,
  x: number,
  y: number,
  frames: Keyframe[],
  ms: number,
) {
  const element = document.createElement("span");
  element.className = `flourish ${name}`;
  element.setAttribute("aria-hidden", "true");
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
  layer.append(element);
  element.animate(frames, { duration: ms * pace.value }).onfinish = () => element.remove();
  return element;
}

const rising = (by: number, hold: number): Keyframe[] => [
  { transform: "translate(-50%,-50%) scale(.6)", opacity: 0, easing: "ease-out" },
  { transform: `translate(-50%,calc(-50% - ${by * 0.4}px)) scale(1.08)`, opacity: 1, offset: 0.18 },
  { opacity: 1, offset: hold },
  { transform: `translate(-50%,calc(-50% - ${by}px)) scale(1)`, opacity: 0 },
];

export function floatPoints(layer: HTMLElement, from: Box, text: string, gain: boolean): void {
  if (!pace.value) return;
  const name = gain ? "points" : "points loss";
  flourish(layer, name, centre(from).x, from.y, rising(46, 0.6), 850).textContent = text;
}

export function sparkle(layer: HTMLElement, x: number, y: number, radius: number): void {
  const SPARKS = 14;
  for (let index = 0; index < SPARKS; index++) {
    const angle = (index / SPARKS) * 2 * Math.PI;
    const reach = radius * (index % 2 ? 1 : 0.62);
    const end = `translate(${Math.cos(angle) * reach}px,${Math.sin(angle) * reach}px)`;
    const frames = [
      {
        transform: "translate(0,0) rotate(0) scale(1.3)",
        opacity: 1,
        easing: "cubic-bezier(.1,.8,.3,1)",
      },
      { opacity: 1, offset: 0.7 },
      { transform: `${end} rotate(160deg) scale(.5)`, opacity: 0 },
    ];
    flourish(layer, "spark", x, y, frames, 1000);
  }
}

export function celebrate(layer: HTMLElement, at: Box, words: string, layerWidth: number): void {
  if (!pace.value) return;
  const { x, y } = centre(at);
  sparkle(layer, x, y, at.width * 0.8 + 40);
  const inside = Math.max(100, Math.min(layerWidth - 100, x));
  flourish(layer, "cheer", inside, y + 14, rising(24, 0.75), 1400).textContent = words;
}
