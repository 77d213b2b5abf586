/** The settings in force, as signals, and changing one. */
import { signal } from "@preact/signals";
import { catalog, type GameInfo } from "../engine/catalog.ts";
import { type Rules, ruleOptions } from "../engine/houseRules.ts";
import type { StoredSettings, Value } from "../engine/protocol.ts";
import { report } from "../ui/notices.ts";
import { readProfile } from "./db.ts";
import { enqueue } from "./inputQueues.ts";
import { run } from "./profile.ts";

const OPTIONS = new Map(catalog.settings.flatMap((g) => g.options).map((o) => [o.key, o]));

const stored = signal<StoredSettings | null>(null);
/** Changes that show already, while they are on their way to storage. */
const pending = signal<{ key: string; value: Value }[]>([]);

export function setting(key: string): Value | undefined {
  const option = OPTIONS.get(key);
  const chosen = pending.value.findLast((c) => c.key === key) ?? stored.value?.values?.[key];
  return option?.choices.some(([value]) => value === chosen?.value)
    ? chosen?.value
    : option?.default;
}

export async function loadSettings(): Promise<void> {
  const { settings } = await readProfile();
  if (JSON.stringify(settings) !== JSON.stringify(stored.value)) stored.value = settings;
}

export function changeSetting(key: string, value: Value): Promise<unknown> {
  const change = { key, value, now: Math.max(0, Date.now()) };
  pending.value = [...pending.value, change];
  const store = () => run("set", change).then(loadSettings);
  return enqueue("settings", store)
    .catch(report)
    .finally(() => {
      pending.value = pending.value.filter((other) => other !== change);
    });
}

export const chosenRules = (game: GameInfo): Rules =>
  Object.fromEntries(ruleOptions(game).map((o) => [o.name, setting(o.key) ?? o.default]));
