/** The choice of a card back. Those that the journey has yet to give say how to get them. */

import { useJourney } from "../../app/journey.ts";
import { catalog, type Option } from "../../engine/catalog.ts";
import { t, tn } from "../../engine/i18n.ts";
import { changeSetting, setting } from "../../storage/settings.ts";
import { tell } from "../../ui/notices.ts";

const howToEarn = (range: string) =>
  tn(
    "To get this back, earn a star on {n} level of {range}, on the journey.",
    "To get this back, earn a star on {n} levels of {range}, on the journey.",
    catalog.levelsToFinish,
    { range: t(range) },
  );

export function CardBacks({ option }: { option: Option }) {
  const finished = useJourney()?.finished;
  const toEarn = catalog.ranges.filter((_, range) => !finished?.includes(range));
  return (
    <div class="setting choice">
      <span class="words">
        {t(option.label)}
        {toEarn.length > 0 && <small>{t("Each range of the journey gives another.")}</small>}
      </span>
      <fieldset class="choices swatches backs" aria-label={t(option.label)}>
        {option.choices.map(([back, name]) => {
          const chosen = back === setting("back");
          const from = chosen ? undefined : toEarn.find((range) => range.back === back);
          return (
            <button
              key={back}
              type="button"
              aria-pressed={chosen}
              aria-disabled={from ? true : undefined}
              onClick={() => (from ? tell(howToEarn(from.name)) : changeSetting("back", back))}
            >
              <span class="swatch back" data-back={back} />
              {t(name)}
              {from && <small>{t("Finish {range}", { range: t(from.name) })}</small>}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
