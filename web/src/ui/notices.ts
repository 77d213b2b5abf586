/** What the page tells the player: in passing, until dismissed, or to a screen reader only. */
import { signal } from "@preact/signals";
import { asAppError } from "../engine/errors.ts";

const READING_MS = 60;

export const toast = signal<{ text: string } | null>(null);
export const warning = signal<{ text: string; code: string } | null>(null);
export const spoken = signal<{ id: number; text: string }[]>([]);

let toastTimer = 0;
let said = 0;

/** The last few lines stay in a live log, so that quick moves are all read out. */
export function announce(text: string): void {
  spoken.value = [...spoken.value.slice(-3), { id: said++, text }];
}

export function tell(text: string): void {
  toast.value = { text };
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(hush, 1800 + text.length * READING_MS);
}

export function hush(): void {
  toast.value = null;
}

export function warn(text: string, code = "warning"): void {
  warning.value = { text, code };
}

export function report(error: unknown): void {
  const { message, code } = asAppError(error);
  warn(message, code);
}

/** Something has just been stored, so a warning that nothing can be is out of date. */
export function allWell(): void {
  if (["unreachable", "storage"].includes(warning.value?.code ?? "")) warning.value = null;
}
