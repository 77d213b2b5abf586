/** While a challenge is played: the sender's result, and how the sender stood at the same time. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { ask } from "../../engine/ask.ts";
import { t, tn } from "../../engine/i18n.ts";
import type { Rival as Sender } from "../../engine/protocol.ts";
import { changeSetting, setting } from "../../storage/settings.ts";
import { Button } from "../../ui/controls.tsx";
import { report } from "../../ui/notices.ts";
import type { DealQueue } from "../game/dealQueue.ts";

function standing({ moments, scored }: Sender, seconds: number): string {
  const passed = moments.filter(([clock]) => clock < (seconds + 1) * 1000);
  const [, score = 0, left = 0] = passed.at(-1) ?? [];
  const cards = tn("{n} card left", "{n} cards left", left);
  const figures = scored ? `${tn("{n} point", "{n} points", score)} · ${cards}` : cards;
  return passed.length < moments.length
    ? t("At this time: {figures}", { figures })
    : t("Finished: {figures}", { figures });
}

export function Rival({ deal }: { deal: DealQueue }) {
  const sender = useSignal<Sender | null>(null);
  useLayoutEffect(() => {
    ask("rival", { save: deal.save }).then((found) => {
      sender.value = found;
    }, report);
  }, []);
  const [found, shown] = [sender.value, setting("rival") === true];
  const racing = deal.view.value?.touched && !setting("calm");
  return (
    <>
      {found && (
        <p>
          <span>
            <bdi>{found.name}</bdi> {found.result}
          </span>
          {shown && (
            <span class="standing">
              {racing
                ? standing(found, deal.clock.seconds.value)
                : found.more || t("Same cards, same rules. Can you do better?")}
            </span>
          )}
        </p>
      )}
      <Button
        label={shown ? t("Hide") : t("Show")}
        onClick={() => changeSetting("rival", !shown)}
      />
    </>
  );
}
