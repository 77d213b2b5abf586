/** The browser's own offer to install the app, where it makes one. */
import { signal } from "@preact/signals";
import { IN_DESKTOP_APP } from "../../engine/environment.ts";

export const installed = signal(IN_DESKTOP_APP || matchMedia("(display-mode: standalone)").matches);

let offer: (Event & { prompt(): Promise<unknown> }) | undefined;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as typeof offer;
});

addEventListener("appinstalled", () => {
  installed.value = true;
});

/** False when the browser has no prompt to show, and the player needs the steps instead. */
export function promptToInstall(): boolean {
  const prompted = offer?.prompt();
  offer = undefined;
  return prompted !== undefined;
}
