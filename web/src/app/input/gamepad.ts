/** Controllers, in the standard mapping. They are polled, so only while one is connected. */

import { t } from "../../engine/i18n.ts";
import { focused, focusFirst } from "../../ui/focus.ts";
import { tell } from "../../ui/notices.ts";
import { offered, pressArrow, using } from "./commands.ts";

const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  rb: 5,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
type Control = keyof typeof BUTTONS;

const DIRECTIONS = ["up", "down", "left", "right"] as const;
const STICK_THRESHOLD = 0.55;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 120;

/** For each control that is down, when it repeats next. */
const down = new Map<Control, number>();
let polling = false;

const connected = () => [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);

function isDown(pad: Gamepad, control: Control): boolean {
  const [x = 0, y = 0] = pad.axes;
  const sideways = Math.abs(x) > Math.abs(y);
  const stick = sideways ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
  const pushed = stick === control && Math.hypot(x, y) > STICK_THRESHOLD;
  return pushed || pad.buttons[BUTTONS[control]]?.pressed === true;
}

function press(control: Control): void {
  using("pad");
  if (!dispatchEvent(new Event("padpress", { cancelable: true }))) return;
  const screen = offered();
  const direction = DIRECTIONS.find((name) => name === control);
  if (direction) pressArrow(direction);
  else if (control === "a") {
    const element = focused();
    if (element) element.click();
    else focusFirst();
  } else {
    const actions: Partial<Record<Control, () => void>> = {
      b: screen.back ?? screen.undo,
      x: screen.draw,
      y: screen.hint,
      rb: screen.options,
      select: screen.pause,
      start: screen.menu,
    };
    actions[control]?.();
  }
}

function poll(now: number): void {
  const pads = connected();
  for (const control of Object.keys(BUTTONS) as Control[]) {
    const repeatAt = down.get(control);
    if (!pads.some((pad) => isDown(pad, control))) down.delete(control);
    else if (repeatAt === undefined || now >= repeatAt) {
      const wait = repeatAt === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
      down.set(control, DIRECTIONS.some((name) => name === control) ? now + wait : Infinity);
      press(control);
    }
  }
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
}

export function listenToGamepads(): void {
  const start = () => {
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  };
  addEventListener("gamepadconnected", () => {
    using("pad");
    tell(t("Controller connected."));
    start();
  });
  addEventListener("gamepaddisconnected", () => {
    if (!connected().length) using("pointer");
    tell(t("Controller disconnected."));
  });
  if (connected().length) start();
}
