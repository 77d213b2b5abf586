/** The settings, drawn from the core's list of them. */

import { catalog, type Option } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { inSite } from "../../engine/site.ts";
import { setting } from "../../storage/settings.ts";
import { Dialog } from "../../ui/dialogs.tsx";
import { localLetters } from "../../ui/look.ts";
import { CardBacks } from "./CardBacks.tsx";
import { remember } from "./HouseRules.tsx";
import { Language } from "./Language.tsx";
import { Setting } from "./Setting.tsx";
import { YourData } from "./YourData.tsx";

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

/** A game's own rules are chosen at its table. */
export const Settings = () => (
  <Dialog title={t("Settings")}>
    <Language />
    {catalog.settings
      .filter((group) => !group.game)
      .map(({ title, options }) => (
        <div key={title}>
          <h3>{t(title)}</h3>
          <Options options={options} />
        </div>
      ))}
    <YourData />
    <p class="note">
      {t("Ridgeline is free software.")}{" "}
      <a href={inSite("/licences.txt")} target="_blank" rel="noopener">
        {t("Licences")}
      </a>
    </p>
  </Dialog>
);
