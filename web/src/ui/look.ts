/** How the page looks, moves and sounds. `app/look.ts` sets these from the settings. */
import { signal } from "@preact/signals";
import { t } from "../engine/i18n.ts";

/** What every duration is multiplied by. At 0 nothing moves. */
export const pace = signal(1);
export const leftHanded = signal(false);
export const soundOn = signal(false);
export const vibrationOn = signal(false);

export const fullScreen = signal(false);

document.addEventListener("fullscreenchange", () => {
  fullScreen.value = document.fullscreenElement !== null;
});

export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = fullScreen.value
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {}); // refused unless a real key or click asked for it
}

/** What the cards show for the ace, jack, queen and king. */
export const rankLetters = signal<Record<string, string>>({});
/** The same four, as this language's own decks print them. */
export const localLetters = () => t("A J Q K").split(" ");
