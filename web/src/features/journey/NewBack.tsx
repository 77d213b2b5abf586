/** Tells of the card back that a finished range gives, and offers to use it. */

import { useJourney } from "../../app/journey.ts";
import { catalog } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { changeSetting, setting } from "../../storage/settings.ts";
import { Button } from "../../ui/controls.tsx";

export function UseBack({ back }: { back: string }) {
  const inUse = setting("back") === back;
  return (
    <Button
      icon={inUse ? "check" : undefined}
      label={inUse ? t("In use") : t("Use this back")}
      onClick={() => inUse || changeSetting("back", back)}
    />
  );
}

function LatestBack() {
  const range = catalog.ranges[useJourney()?.finished.at(-1) ?? -1];
  return (
    <div class="new-back" role="status">
      {range && (
        <>
          <span class="swatch back" data-back={range.back} />
          <p>{t("You finished {range}, and have a new card back.", { range: t(range.name) })}</p>
          <UseBack back={range.back} />
        </>
      )}
    </div>
  );
}

export const NewBack = ({ records }: { records: string[] }) =>
  records.includes("range-finished") ? <LatestBack /> : null;
