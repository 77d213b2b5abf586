/** The settings, drawn from the core's list of them. */

import { useWaiting } from "../../app/waiting.ts";
import { catalog, type GameInfo, type Option } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { inSite } from "../../engine/site.ts";
import { chosenRules, setting } from "../../storage/settings.ts";
import { Dialog } from "../../ui/dialogs.tsx";
import { GameTabs } from "../../ui/GameTabs.tsx";
import { localLetters } from "../../ui/look.ts";
import { CardBacks } from "./CardBacks.tsx";
import { BotStrengths, HouseRules, remember } from "./HouseRules.tsx";
import { Language } from "./Language.tsx";
import { Setting } from "./Setting.tsx";
import { YourData } from "./YourData.tsx";

const TRICKS = catalog.games.filter((game) => game.tricks);

/** Local letters are offered only in a language that has its own. */
function offered(option: Option): Option[] {
  if (option.key !== "local-letters") return [option];
  const letters = localLetters().join(" ");
  return letters === "A J Q K" ? [] : [{ ...option, note: letters }];
}

const Options = ({ options }: { options: Option[] }) =>
  options
    .flatMap(offered)
    .map((option) =>
      option.key === "back" ? (
        <CardBacks key={option.key} option={option} />
      ) : (
        <Setting
          key={option.key}
          option={option}
          value={setting(option.key)}
          change={(to) => remember(option.key, to)}
        />
      ),
    );

function OfGame(game: GameInfo) {
  const waiting = useWaiting(game);
  return (
    <>
      <HouseRules game={game} rules={chosenRules(game)} />
      {waiting.length > 0 && (
        <p class="note">
          {t("The game in progress keeps its rules. A change starts with the next.")}
        </p>
      )}
      <BotStrengths game={game} />
    </>
  );
}

export function Settings({ game }: { game?: GameInfo }) {
  const [first, ...rest] = catalog.settings
    .filter((group) => !group.game)
    .map(({ title, options }) => (
      <div key={title}>
        <h3>{t(title)}</h3>
        <Options options={options} />
      </div>
    ));
  return (
    <Dialog title={t("Settings")}>
      <Language />
      {first}
      <h3>{t("Rules")}</h3>
      <p class="note">{t("A solitaire's rules and difficulty are chosen beside New game.")}</p>
      <GameTabs
        game={game?.tricks ? game : TRICKS[0]}
        games={TRICKS}
        show={(chosen) => <OfGame {...chosen} />}
      />
      {rest}
      <YourData />
      <p class="note">
        {t("Ridgeline is free software.")}{" "}
        <a href={inSite("/licences.txt")} target="_blank" rel="noopener">
          {t("Licences")}
        </a>
      </p>
    </Dialog>
  );
}
