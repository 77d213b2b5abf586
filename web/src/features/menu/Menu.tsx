/** The table's menu. */
import type { ComponentChildren } from "preact";
import { go } from "../../app/route.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { Button } from "../../ui/controls.tsx";
import { fullScreen, toggleFullScreen } from "../../ui/look.ts";
import { tell } from "../../ui/notices.ts";
import { copyText } from "../../ui/share.ts";
import { closeSheet, openSheet, Sheet } from "../../ui/sheets.tsx";
import { EnterDeal } from "../analysis/EnterDeal.tsx";
import { backToReview, reviewDeal } from "../analysis/Review.tsx";
import type { GameController } from "../game/controller.ts";
import { Help, Keys } from "../help/Help.tsx";
import { Settings } from "../settings/Settings.tsx";
import type { SolitaireController } from "../solitaire/controller.ts";
import { Daily } from "../tally/Daily.tsx";
import { Tally } from "../tally/Tally.tsx";

export const closing = (action: () => unknown) => () => {
  closeSheet();
  action();
};

/** What every game's menu has, around its own buttons. */
export const MenuSheet = ({
  game,
  children,
}: {
  game?: GameInfo;
  children?: ComponentChildren;
}) => (
  <Sheet title="Menu" small>
    <div class="menu">
      <Button icon="home" label="All games" first onClick={() => go("/")} />
      <Button
        icon="settings"
        label="Settings"
        onClick={() => openSheet(<Settings game={game} />)}
      />
      <Button icon="tally" label="Tally" onClick={() => openSheet(<Tally game={game} />)} />
      <Button icon="help" label="Help" onClick={() => openSheet(<Help game={game} />)} />
      {children}
      <Button icon="keys" label="Controls" onClick={() => openSheet(<Keys game={game} />)} />
      {document.fullscreenEnabled && (
        <Button
          icon={fullScreen.value ? "shrink" : "expand"}
          label={fullScreen.value ? "Leave full screen" : "Full screen"}
          onClick={closing(toggleFullScreen)}
        />
      )}
    </div>
  </Sheet>
);

async function copyLink(address: string): Promise<void> {
  const link = location.origin + address;
  tell((await copyText(link)) ? "Link copied." : `This deal is at ${link}`);
}

/** The way back from the rules that a link brought, which New game would keep. */
export const OwnRulesButton = ({ visit }: { visit: GameController }) =>
  visit.deal.view.value?.linkedRules ? (
    <Button
      icon="plus"
      label="Deal by my rules"
      onClick={closing(() => visit.dealAgain("new", { bySettings: true }))}
    />
  ) : null;

/** These act on the cards in sight, which may be an entered deal's and not the waiting one's. */
function DealButtons({ table }: { table: SolitaireController }) {
  const [view, study] = [table.view.value, table.study.value];
  if (!view) return null;
  const entered = view.id !== table.deal.view.value?.id;
  const review = () => (study ? backToReview(table, study) : reviewDeal(table));
  const restart = () => (entered ? go(view.link) : table.dealAgain("restart"));
  return (
    <>
      {table.game.coached && <Button icon="review" label="Review" onClick={closing(review)} />}
      <Button icon="restart" label="Restart" onClick={closing(restart)} />
      <Button icon="link" label="Copy link" onClick={closing(() => copyLink(view.link))} />
      {!entered && <OwnRulesButton visit={table} />}
    </>
  );
}

export const Menu = ({ table }: { table: SolitaireController }) => (
  <MenuSheet game={table.game}>
    {table.game.daily && (
      <Button
        icon="calendar"
        label="Daily deal"
        onClick={() => openSheet(<Daily game={table.game} />)}
      />
    )}
    <Button
      icon="pen"
      label="Enter a deal"
      onClick={() => openSheet(<EnterDeal game={table.game} table={table} />)}
    />
    <DealButtons table={table} />
  </MenuSheet>
);
