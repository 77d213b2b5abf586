/** The settings, drawn from the core's list of them. */

import { useWaiting } from "../../app/waiting.ts";
import { catalog, type GameInfo, type Option } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { Value } from "../../engine/protocol.ts";
import { changeSetting, setting } from "../../storage/settings.ts";
import { Choices } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import { GameTabs } from "../../ui/GameTabs.tsx";
import { offerOptions } from "../game/options.ts";
import { CardBacks } from "./CardBacks.tsx";
import { YourData } from "./YourData.tsx";

const TRICKS = catalog.games.filter((game) => game.tricks);

interface SettingProps {
  option: Option;
  value: Value | undefined;
  /** For a switch that does nothing under the other choices. */
  idle?: boolean;
  change(to: Value): unknown;
}

export function Setting({ option, value, idle, change }: SettingProps) {
  const { key, note } = option;
  const label = t(option.label);
  const choices = option.choices.map(([choice, name]): [Value, string] => [choice, t(name)]);
  const words = (
    <span class="words">
      {label}
      {note && <small>{t(note)}</small>}
    </span>
  );
  if (typeof value === "boolean") {
    return (
      <button
        type="button"
        class="setting"
        role="switch"
        aria-checked={value}
        aria-disabled={idle || undefined}
        onClick={() => idle || change(!value)}
      >
        {words}
        <span class="switch" />
      </button>
    );
  }
  const swatch = key === "theme" ? key : undefined;
  return (
    <div class="setting choice">
      {words}
      <Choices label={label} choices={choices} value={value} onChange={change} swatch={swatch} />
    </div>
  );
}

const Options = ({ options }: { options: Option[] }) =>
  options.map((option) =>
    option.key === "back" ? (
      <CardBacks key={option.key} option={option} />
    ) : (
      <Setting
        key={option.key}
        option={option}
        value={setting(option.key)}
        change={(to) => changeSetting(option.key, to).then(() => offerOptions(option.key))}
      />
    ),
  );

function OfGame(game: GameInfo) {
  const waiting = useWaiting(game);
  const options = catalog.settings.find((group) => group.game === game.id)?.options;
  if (!options?.length) return <p class="empty">{t("This game has no options.")}</p>;
  return (
    <>
      <Options options={options} />
      {waiting.length > 0 && (
        <p class="note">
          {t("The game in progress keeps its rules. A change starts with the next.")}
        </p>
      )}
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
        <a href="/licences.txt" target="_blank" rel="noopener">
          {t("Licences")}
        </a>
      </p>
    </Dialog>
  );
}
