/** The ways on from a level: again, to the next one, and back to the map. */

import { go } from "../../app/route.ts";
import { catalog } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import type { SolitaireController } from "./controller.ts";

export const openMap = () => go("/journey");

/** After the last level it leads to the map. */
export function NextLevel({ after, first }: { after: number; first?: boolean }) {
  const last = after === catalog.levels.length;
  return (
    <Button
      icon={last ? "map" : "play"}
      label={last ? t("Map") : t("Next level")}
      pad={first ? "A" : undefined}
      primary
      first={first}
      onClick={last ? openMap : () => go(`/journey/${after + 1}`)}
    />
  );
}

/** In the top bar, where any other deal has New game. */
export function LevelTools({ controller }: { controller: SolitaireController }) {
  const view = controller.deal.view.value;
  if (!view?.level) return null;
  return (
    <>
      {view.stars === 3 && !view.end ? (
        <NextLevel after={view.level} />
      ) : (
        <Button
          icon="restart"
          label={t("Restart")}
          bare
          onClick={() => controller.dealAgain("restart")}
        />
      )}
      <Button icon="map" label={t("Map")} bare={view.stars === 3 && !view.end} onClick={openMap} />
    </>
  );
}
