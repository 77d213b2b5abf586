/** One option, as a switch or a row of choices. */

import type { Option } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { Value } from "../../engine/protocol.ts";
import { Choices } from "../../ui/controls.tsx";

interface SettingProps {
  option: Option;
  value: Value | undefined;
  /** It does nothing under the other choices. */
  idle?: boolean;
  /** It can't be changed, but is still there to be read. */
  locked?: boolean;
  change(to: Value): unknown;
}

export function Setting({ option, value, idle, locked, change }: SettingProps) {
  const { key, note } = option;
  const fixed = idle || locked;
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
        aria-disabled={fixed || undefined}
        data-idle={idle || undefined}
        onClick={() => fixed || change(!value)}
      >
        {words}
        <span class="switch" />
      </button>
    );
  }
  const swatch = key === "theme" ? key : undefined;
  return (
    <div class="setting choice" data-idle={idle || undefined}>
      {words}
      <Choices
        label={label}
        choices={choices}
        value={value}
        onChange={change}
        swatch={swatch}
        fixed={fixed}
      />
    </div>
  );
}
