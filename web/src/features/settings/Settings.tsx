/** The settings, drawn from the core's list of them. */
import { catalog, type GameInfo, type Option } from "../../engine/catalog.ts";
import type { Value } from "../../engine/protocol.ts";
import { changeSetting, setting } from "../../storage/settings.ts";
import { Choices } from "../../ui/controls.tsx";
import { GameTabs } from "../../ui/GameTabs.tsx";
import { Sheet } from "../../ui/sheets.tsx";
import { useWaiting } from "../game/waiting.ts";
import { offerOptions } from "../solitaire/controller.ts";
import { YourData } from "./YourData.tsx";

const PICTURED = ["theme", "back"];

interface SettingProps {
  option: Option;
  value: Value | undefined;
  change(to: Value): unknown;
}

export function Setting({ option, value, change }: SettingProps) {
  const { key, label, note, choices } = option;
  const words = (
    <span class="words">
      {label}
      {note && <small>{note}</small>}
    </span>
  );
  if (typeof value === "boolean") {
    return (
      <button
        type="button"
        class="setting"
        role="switch"
        aria-checked={value}
        onClick={() => change(!value)}
      >
        {words}
        <span class="switch" />
      </button>
    );
  }
  const swatch = PICTURED.includes(key) ? key : undefined;
  return (
    <div class="setting choice">
      {words}
      <Choices label={label} choices={choices} value={value} onChange={change} swatch={swatch} />
    </div>
  );
}

const Options = ({ options }: { options: Option[] }) =>
  options.map((option) => (
    <Setting
      key={option.key}
      option={option}
      value={setting(option.key)}
      change={(to) => changeSetting(option.key, to).then(() => offerOptions(option.key))}
    />
  ));

function OfGame(game: GameInfo) {
  const waiting = useWaiting(game);
  const options = catalog.settings.find((group) => group.game === game.id)?.options;
  if (!options?.length) return <p class="empty">This game has no options.</p>;
  return (
    <>
      <Options options={options} />
      {waiting && (
        <p class="note">
          The {game.tricks ? "game" : "deal"} in progress keeps its rules. A change starts with the
          next.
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
        <h3>{title}</h3>
        <Options options={options} />
      </div>
    ));
  return (
    <Sheet title="Settings">
      {first}
      <h3>Rules and deals</h3>
      <GameTabs game={game} show={(chosen) => <OfGame {...chosen} />} />
      {rest}
      <YourData />
      <p class="note">
        Ridgeline is free software.{" "}
        <a href="/licences.txt" target="_blank" rel="noopener">
          Licences
        </a>
      </p>
    </Sheet>
  );
}
