/** Preact renders a moment after a change. Code that measures the page can't wait for that. */
import { options } from "preact";

let pending: (() => void) | undefined;

export function renderNow(): void {
  const render = pending;
  pending = undefined;
  render?.();
}

options.debounceRendering = (render) => {
  pending = render;
  queueMicrotask(renderNow);
};
