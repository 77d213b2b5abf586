/**
 * A double click, or tapping on the stock, must not press whatever has meanwhile appeared under
 * the pointer.
 */

const DOUBLE = { ms: 280, px: 12 };
const TAPPING = { ms: 800, px: 48 };

interface Press {
  on: Element;
  at: PointerEvent;
  /** What the first half of a double click pressed, if this is the second. */
  firstOfDoubleClick?: Element;
  /** It began on the board, or goes on in the place and the rhythm of a press that did. */
  tapping: boolean;
}

let last: Press | undefined;

export const firstOfDoubleClick = () => last?.firstOfDoubleClick;

const control = ({ target }: Event) =>
  target instanceof Element ? (target.closest("button, a") ?? target) : document.body;

function pressed(at: PointerEvent): void {
  const follows = ({ ms, px }: typeof DOUBLE) =>
    last !== undefined &&
    at.timeStamp - last.at.timeStamp < ms &&
    Math.hypot(at.clientX - last.at.clientX, at.clientY - last.at.clientY) < px;
  const on = control(at);
  last = {
    on,
    at,
    firstOfDoubleClick: follows(DOUBLE) ? last?.on : undefined,
    tapping: on.closest(".board") !== null || (follows(TAPPING) && last?.tapping === true),
  };
}

function clicked(event: MouseEvent): void {
  const on = control(event);
  if (!last || !event.detail || on.closest(".board")) return;
  const strayed = on.closest(".panel") && (last.tapping || last.on !== on);
  if (strayed || (last.firstOfDoubleClick && last.firstOfDoubleClick !== on)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function ignoreStrayClicks(): void {
  addEventListener("pointerdown", pressed, true);
  // A mouse says for itself whether a click is a second one.
  addEventListener(
    "mousedown",
    ({ detail }) => {
      if (last?.at.pointerType === "mouse" && detail < 2) last.firstOfDoubleClick = undefined;
    },
    true,
  );
  addEventListener("click", clicked, true);
}
