/** The table's menu. */
import type { ComponentChildren } from "preact";
import type { GameInfo } from "../core/catalog.ts";
import type { Sitting } from "../table/sitting.ts";
import { Button } from "../ui/controls.tsx";
import { fullScreen, toggleFullScreen } from "../ui/look.ts";
import { go } from "../ui/route.ts";
import { closeSheet, openSheet, Sheet } from "../ui/sheets.tsx";
import { Daily } from "./Daily.tsx";
import { EnterDeal } from "./EnterDeal.tsx";
import { Help, Keys } from "./Help.tsx";
import { reviewDeal } from "./Review.tsx";
import { Settings } from "./Settings.tsx";
import { Tally } from "./Tally.tsx";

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

export const Menu = ({ table }: { table: Sitting }) => (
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
      onClick={() => openSheet(<EnterDeal table={table} />)}
    />
    {table.deal.view.value && (
      <>
        {table.game.coached && (
          <Button icon="review" label="Review" onClick={closing(() => reviewDeal(table))} />
        )}
        <Button
          icon="restart"
          label="Restart"
          onClick={closing(() => table.dealAgain("restart"))}
        />
        <Button icon="link" label="Copy link" onClick={closing(() => table.copyLink())} />
      </>
    )}
  </MenuSheet>
);
