/** The controls for a game of tricks: its house rules, and the strength of each bot. */

import type { GameInfo } from "../../engine/catalog.ts";
import {
  botOptions,
  isIdle,
  type Rules,
  ruleOptions,
  valueInForce,
} from "../../engine/houseRules.ts";
import { t } from "../../engine/i18n.ts";
import type { Value } from "../../engine/protocol.ts";
import { changeSetting, setting } from "../../storage/settings.ts";
import { Button } from "../../ui/controls.tsx";
import { offerOptions } from "../game/options.ts";
import { Setting } from "./Setting.tsx";

export const remember = (key: string, value: Value) =>
  changeSetting(key, value).then(() => offerOptions(key));

interface HouseRulesProps {
  game: GameInfo;
  rules: Rules;
  /** The player may only read them. */
  locked?: boolean;
  /** Told of each change, beside the settings. */
  onChange?(name: string, value: Value): unknown;
  onReset?(): unknown;
}

export function HouseRules({ game, rules, locked, onChange, onReset }: HouseRulesProps) {
  const options = ruleOptions(game);
  const unusual = options.filter((option) => rules[option.name] !== option.default);
  const reset = async () => {
    if (!unusual.length) return;
    onReset?.();
    const changed = options.filter((o) => unusual.includes(o) || setting(o.key) !== o.default);
    await Promise.all(changed.map((option) => changeSetting(option.key, option.default)));
    for (const { key } of changed) await offerOptions(key);
  };
  return (
    <div class="house-rules">
      {options.map((option) => (
        <Setting
          key={option.key}
          option={option}
          value={valueInForce(option, rules)}
          idle={isIdle(option, rules)}
          locked={locked}
          change={(value) => {
            onChange?.(option.name, value);
            return remember(option.key, value);
          }}
        />
      ))}
      {!locked && (
        <Button
          icon="restart"
          label={t("Use the usual rules")}
          dim={!unusual.length}
          onClick={reset}
        />
      )}
    </div>
  );
}

export const BotStrengths = ({ game }: { game: GameInfo }) => (
  <div>
    {botOptions(game).map((option) => (
      <Setting
        key={option.key}
        option={option}
        value={setting(option.key)}
        change={(value) => remember(option.key, value)}
      />
    ))}
  </div>
);
