/** The buttons and dialogs that set the house rules and the bots of a game on this device. */

import { t } from "../../engine/i18n.ts";
import { chosenRules } from "../../storage/settings.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog } from "../../ui/dialogs.tsx";
import type { DealQueue } from "../game/dealQueue.ts";
import { BotStrengths, HouseRules } from "../settings/HouseRules.tsx";

function RulesSheet({ deal }: { deal: DealQueue }) {
  const view = deal.view.value;
  return (
    <Dialog title={t("House rules")} small>
      {view?.atStake && (
        <p class="note">
          {t("The game in progress keeps its rules. A change starts with the next.")}
        </p>
      )}
      <HouseRules game={deal.game} rules={{ ...chosenRules(deal.game), ...view?.linkedOptions }} />
    </Dialog>
  );
}

const BotsSheet = ({ deal }: { deal: DealQueue }) => (
  <Dialog title={t("Bots")} small>
    <BotStrengths game={deal.game} />
    <p class="note">
      {t(
        "A beginner makes a new player's mistakes. An average bot follows rules of thumb. A strong one thinks ahead, and plays for the score.",
      )}
    </p>
  </Dialog>
);

export const ChoiceButtons = ({ deal }: { deal: DealQueue }) => (
  <>
    <Button
      icon="settings"
      label={t("House rules")}
      onClick={() => openDialog(<RulesSheet deal={deal} />)}
    />
    <Button icon="star" label={t("Bots")} onClick={() => openDialog(<BotsSheet deal={deal} />)} />
  </>
);
