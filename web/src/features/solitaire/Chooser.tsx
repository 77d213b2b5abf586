/** The sheet that chooses layout, rules and difficulty. Nothing is stored until it deals. */

import "../../styles/chooser.css";
import { useSignal } from "@preact/signals";
import { Picture } from "../../board/Picture.tsx";
import { ask } from "../../engine/ask.ts";
import { t } from "../../engine/i18n.ts";
import type { Choice, ChoicesReply, Value } from "../../engine/protocol.ts";
import { readProfile, readWaitingDeal } from "../../storage/db.ts";
import { changeSetting } from "../../storage/settings.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialogs, confirm, Dialog } from "../../ui/dialogs.tsx";
import { report } from "../../ui/notices.ts";
import { NineHolesButton } from "../course/NineHolesButton.tsx";
import type { GameController } from "../game/controller.ts";
import { ChoiceControl } from "../settings/ChoiceControl.tsx";

type Picked = Record<string, Value>;

/** New game would keep the rules that came with a link, so the choices start from those. */
export async function askChoices({ game, deal }: GameController, picked: Picked) {
  const save = deal.view.value?.linkedRules ? deal.save : undefined;
  return ask("choices", { game: game.id, settings: (await readProfile()).settings, picked, save });
}

/** A new deal replaces the ordinary one, even while a daily deal is on the table. */
async function mayReplace({ game, deal }: GameController): Promise<boolean> {
  const { view } = await readWaitingDeal(game.id);
  if (!view?.atStake) return true;
  return confirm(
    deal.key.value === game.id ? t("Leave this deal?") : t("Leave your other deal?"),
    t("{deal} is still in progress. A new deal will count it as a loss.", { deal: view.title }),
    t("New deal"),
    t("Cancel"),
  );
}

export function Chooser({
  controller,
  first,
}: {
  controller: GameController;
  first: ChoicesReply;
}) {
  const { deal } = controller;
  const picked = useSignal<Picked>({});
  const shown = useSignal(first);
  const dealing = useSignal(false);

  const pick = async (key: string, value: Value) => {
    const now = { ...picked.value, [key]: value };
    picked.value = now;
    const reply = await askChoices(controller, now).catch(report);
    if (reply && picked.value === now) shown.value = reply;
  };
  const store = async () => {
    const { changes } = await askChoices(controller, picked.value);
    await Promise.all(changes.map(([key, value]) => changeSetting(key, value)));
    return true;
  };
  const failed = (error: unknown) => {
    report(error);
    return false;
  };
  const dealChosen = async () => {
    if (dealing.value) return;
    dealing.value = true;
    const ready = await mayReplace(controller)
      .then((may) => may && store())
      .catch(failed);
    dealing.value = false;
    if (!ready) return;
    closeDialogs();
    await deal.send("new", { bySettings: true });
  };
  const control = (choice: Choice) => (
    <ChoiceControl key={choice.key} choice={choice} change={(to) => pick(choice.key, to)} />
  );

  const { choices, picture } = shown.value;
  const layouts = choices.find((choice) => choice.outlines.length);
  const view = deal.view.value;
  return (
    <Dialog
      title={t("New game options")}
      kind="chooser"
      foot={
        <>
          <NineHolesButton controller={controller} before={() => store().catch(failed)} />
          <Button icon="play" label={t("New deal")} pad="A" primary first onClick={dealChosen} />
        </>
      }
    >
      {layouts ? (
        control(layouts)
      ) : (
        <div class="sample">
          <Picture cards={picture} />
        </div>
      )}
      <div>
        {choices.filter((choice) => choice !== layouts).map(control)}
        {view?.linkedRules && (
          <p class="note">{t("These rules came with a link. Dealing here makes them yours.")}</p>
        )}
        {view?.course && <p class="note">{t("A course keeps its rules for all nine holes.")}</p>}
        {view?.daily && view.atStake && (
          <p class="note">{t("Your daily deal will wait for you, with its own rules.")}</p>
        )}
      </div>
    </Dialog>
  );
}
