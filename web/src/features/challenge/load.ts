/** Loads the page code of challenges, which the first visit does without. */
import { signal } from "@preact/signals";
import { t } from "../../engine/i18n.ts";
import { warn } from "../../ui/notices.ts";

export const challenges = signal<typeof import("./index.ts") | null>(null);

export async function loadChallenges() {
  try {
    challenges.value = await import("./index.ts");
  } catch {
    warn(t("Can't load the challenge. Check your connection, and reload."), "reload");
  }
  return challenges.value;
}
