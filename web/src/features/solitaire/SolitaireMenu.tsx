/** A solitaire's menu. */

import { go } from "../../app/route.ts";
import { t } from "../../engine/i18n.ts";
import { linkTo } from "../../engine/site.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { tell } from "../../ui/notices.ts";
import { copyText } from "../../ui/share.ts";
import { EnterDeal } from "../analysis/EnterDeal.tsx";
import { reviewDeal } from "../analysis/Review.tsx";
import { restartCourse } from "../course/actions.ts";
import { NineHolesButton } from "../course/NineHolesButton.tsx";
import { ScorecardDialog } from "../course/Scorecard.tsx";
import { closing, MenuGroup, MenuSheet, OwnRulesButton } from "../menu/Menu.tsx";
import { Daily } from "../tally/Daily.tsx";
import type { SolitaireController } from "./controller.ts";

async function copyLink(address: string): Promise<void> {
  const link = linkTo(address);
  tell((await copyText(link)) ? t("Link copied.") : t("This deal is at {link}", { link }));
}

/** These act on the cards in sight, which may be an entered deal's and not the waiting one's. */
function DealButtons({ controller }: { controller: SolitaireController }) {
  const { replays, deal } = controller;
  const view = controller.view.value;
  if (!view) return null;
  const entered = view.id !== deal.view.value?.id;
  const atHole = Boolean(view.course) && !entered;
  const restart = () => (entered ? go(view.link) : controller.dealAgain("restart"));
  return (
    <MenuGroup title={t("This deal")}>
      {!replays.current.value && (
        <Button icon="review" label={t("Review")} onClick={closing(() => reviewDeal(replays))} />
      )}
      {atHole ? (
        <Button
          icon="restart"
          label={t("New course")}
          onClick={closing(() => restartCourse(deal))}
        />
      ) : (
        <Button icon="restart" label={t("Restart")} onClick={closing(restart)} />
      )}
      {/* With its link, a hole could be tried out before it counts. */}
      {(!atHole || deal.view.value?.final) && (
        <Button icon="link" label={t("Copy link")} onClick={closing(() => copyLink(view.link))} />
      )}
      {atHole && (
        <Button
          icon="flag"
          label={t("Scorecard")}
          onClick={() => openDialog(<ScorecardDialog deal={deal} />)}
        />
      )}
    </MenuGroup>
  );
}

export function SolitaireMenu({ controller }: { controller: SolitaireController }) {
  const { game, deal, replays } = controller;
  return (
    <MenuSheet game={game}>
      <DealButtons controller={controller} />
      <MenuGroup title={t("Other deals")}>
        {game.daily && (
          <Button
            icon="calendar"
            label={t("Daily deals")}
            onClick={() => openDialog(<Daily game={game} />)}
          />
        )}
        {!deal.view.value?.course && <NineHolesButton controller={controller} />}
        <Button
          icon="pen"
          label={t("Enter a deal")}
          onClick={() => openDialog(<EnterDeal game={game} replays={replays} />)}
        />
        {controller.view.value?.id === deal.view.value?.id && (
          <OwnRulesButton controller={controller} />
        )}
      </MenuGroup>
    </MenuSheet>
  );
}
