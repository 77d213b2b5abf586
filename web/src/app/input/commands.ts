/** What keys and controller buttons mean, whichever screen is showing. */
import { signal } from "@preact/signals";
import { dialogs, dismissDialog } from "../../ui/dialogs.tsx";

interface Commands {
  draw(): void;
  undo(): void;
  hint(): void;
  newGame(): void;
  options(): void;
  pause(): void;
  menu(): void;
  keys(): void;
  back(): void;
  digit(index: number): void;
}

/** The commands that the screen takes. */
export const commands = signal<Partial<Commands>>({});

/** While a dialog is open it takes Back, and the screen behind it takes nothing. */
export const offered = (): Partial<Commands> =>
  dialogs.value.length ? { back: dismissDialog, menu: dismissDialog } : commands.value;

/** The style sheet shows the focus, and controller prompts, by what was used last. */
export function using(input: "pointer" | "keys" | "pad"): void {
  const { dataset } = document.documentElement;
  if (dataset.input !== input) dataset.input = input;
}
