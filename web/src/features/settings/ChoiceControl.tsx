/** One of a game's rules, as the core offers it. Layouts are chosen by their outlines. */

import { catalog, type Option } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { Choice, Value } from "../../engine/protocol.ts";
import { Setting } from "./Setting.tsx";

const OPTIONS = catalog.settings.flatMap((group) => group.options);
/** Of a card in an outline, and of the step to the next. */
const [WIDTH, HEIGHT, ACROSS, DOWN] = [10, 14, 11, 7.5];

function Outline({ cards }: { cards: Choice["outlines"][number] }) {
  const most = (axis: 0 | 1) => Math.max(...cards.map((card) => card[axis]));
  const box = [-1, -1, most(0) * ACROSS + WIDTH + 2, most(1) * DOWN + HEIGHT + 2];
  return (
    <svg viewBox={box.join(" ")} aria-hidden="true">
      {cards.map(([x, y, free]) => (
        <rect
          key={`${x} ${y}`}
          class={free ? "free" : undefined}
          x={x * ACROSS}
          y={y * DOWN}
          width={WIDTH}
          height={HEIGHT}
          rx={1.5}
        />
      ))}
    </svg>
  );
}

function Layouts(props: { option: Option; choice: Choice; pick(to: Value): unknown }) {
  const { option, choice, pick } = props;
  return (
    <fieldset class="layouts" aria-label={t(option.label)}>
      {option.choices.map(([value, name], index) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === choice.value}
          onClick={() => pick(value)}
        >
          <Outline cards={choice.outlines[index] ?? []} />
          {t(name)}
        </button>
      ))}
    </fieldset>
  );
}

export function ChoiceControl({ choice, change }: { choice: Choice; change(to: Value): unknown }) {
  const option = OPTIONS.find(({ key }) => key === choice.key);
  if (!option) return null;
  const offered = {
    ...option,
    choices: option.choices.filter(([value]) => choice.offered.includes(value)),
  };
  return choice.outlines.length ? (
    <Layouts option={offered} choice={choice} pick={change} />
  ) : (
    <Setting option={offered} value={choice.value} idle={choice.idle} change={change} />
  );
}
