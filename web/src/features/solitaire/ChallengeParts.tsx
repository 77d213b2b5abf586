/** What a challenge adds to the table and to the end card. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../engine/i18n.ts";
import type { View } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { report } from "../../ui/notices.ts";
import { challenges, loadChallenges } from "../challenge/load.ts";
import type { SolitaireController } from "./controller.ts";

interface Props {
  controller: SolitaireController;
  view: View;
}

/** Its room is kept from the start, so that the cards don't move when it arrives. */
export function RivalBar({ controller }: Pick<Props, "controller">) {
  useLayoutEffect(() => void loadChallenges(), []);
  const loaded = challenges.value;
  return (
    <aside class="rival" aria-label={t("Challenge")}>
      {loaded && <loaded.Rival deal={controller.deal} />}
    </aside>
  );
}

export function ChallengeButton({ controller: { deal }, view }: Props) {
  const send = async () => {
    const loaded = await loadChallenges();
    if (deal.save) await loaded?.sendChallenge({ save: deal.save });
  };
  return (
    <div class="challenge-button">
      <Button
        icon="person"
        label={view.challenge ? t("Send back") : t("Challenge a friend")}
        onClick={() => send().catch(report)}
      />
    </div>
  );
}

export function Verdict({ controller: { deal } }: Pick<Props, "controller">) {
  const words = useSignal("");
  useLayoutEffect(() => {
    const find = async (save: string) => {
      const compared = await (await loadChallenges())?.compare({ save });
      words.value = compared?.rows[compared.sender ?? -1]?.verdict ?? "";
    };
    if (deal.save) find(deal.save).catch(report);
  }, []);
  return (
    <p class="who-did-better" role="status">
      {words.value}
    </p>
  );
}

/** The comparison shows the friend's moves, so the deal has to end first. */
export function CompareButton({ controller: { deal, replays }, view }: Props) {
  const compare = async () => {
    if (!view.final && !(await deal.send("settle"))) return;
    const loaded = await loadChallenges();
    if (deal.save) await loaded?.openComparison({ save: deal.save }, replays);
  };
  return (
    <Button
      icon="tally"
      label={view.final ? t("Compare") : t("Finish and compare")}
      pad={view.final ? "A" : undefined}
      primary
      first={view.final}
      onClick={() => compare().catch(report)}
    />
  );
}
