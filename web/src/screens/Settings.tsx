/** The settings, drawn from the core's list of them. */
import { catalog, type Option } from "../core/catalog.ts";
import type { Value } from "../core/protocol.ts";
import { changeSetting, setting } from "../store/settings.ts";
import { offerOptions, sitting } from "../table/sitting.ts";
import { Choices } from "../ui/controls.tsx";
import { Sheet } from "../ui/sheets.tsx";
import { YourData } from "./YourData.tsx";

const PICTURED = ["theme", "back"];

function Setting({ option }: { option: Option }) {
  const { key, label, note, choices } = option;
  const value = setting(key);
  const change = (to: Value) => changeSetting(key, to).then(() => offerOptions(key));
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

export function Settings() {
  const table = sitting.value;
  return (
    <Sheet title="Settings">
      {catalog.settings.map(({ title, game, options }) => (
        <div key={title}>
          <h3>{title}</h3>
          {options.map((option) => (
            <Setting key={option.key} option={option} />
          ))}
          {game && game === table?.game.id && table.deal.view.value?.atStake && (
            <p class="note">The deal in progress keeps its rules. A change starts with the next.</p>
          )}
        </div>
      ))}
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
