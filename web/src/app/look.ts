/** Carries the settings that change the look over to the document and the board. */
import { computed, effect, signal } from "@preact/signals";
import { setting } from "../storage/settings.ts";
import { leftHanded, localLetters, pace, rankLetters, soundOn, vibrationOn } from "../ui/look.ts";

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const light = media("(prefers-color-scheme: light)");
const moreContrast = media("(prefers-contrast: more)");
const reducedMotion = media("(prefers-reduced-motion: reduce)");

const PACES: Record<string, number> = { slow: 1.6, normal: 1, fast: 0.55, off: 0 };

const theme = computed(() => {
  if (setting("theme") !== "system") return String(setting("theme"));
  if (moreContrast.value) return "contrast";
  return light.value ? "dawn" : "dusk";
});

export function followLook(): void {
  const root = document.documentElement;
  effect(() => {
    pace.value = reducedMotion.value ? 0 : (PACES[String(setting("speed"))] ?? 1);
    leftHanded.value = setting("left-handed") === true;
    soundOn.value = setting("sound") === true;
    vibrationOn.value = setting("vibration") === true;
  });
  effect(() => {
    root.dataset.theme = theme.value;
    const sky = getComputedStyle(root).getPropertyValue("--sky-top");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
  });
  effect(() => {
    const letters = setting("local-letters") ? localLetters() : [..."AJQK"];
    rankLetters.value = Object.fromEntries(
      [..."AJQK"].map((rank, at) => [rank, letters[at] ?? rank]),
    );
    for (const [rank, letter] of Object.entries(rankLetters.peek()))
      root.style.setProperty(`--letter-${rank}`, `"${letter}"`);
  });
  effect(() => {
    root.dataset.back = String(setting("back"));
    root.toggleAttribute("data-four-colour", setting("four-colour") === true);
    root.toggleAttribute("data-left-handed", leftHanded.value);
    root.toggleAttribute("data-mark-playable", setting("mark-playable") === true);
    root.style.setProperty("--pace", String(pace.value));
  });
}
