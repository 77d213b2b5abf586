/** The choice of a language. */

import { t } from "../../engine/i18n.ts";
import {
  browserLanguage,
  chosenLanguage,
  downloadLanguage,
  LANGUAGES,
  linkedLanguage,
  storeLanguage,
} from "../../engine/languages.ts";
import { allQueuesEmptied } from "../../storage/inputQueues.ts";
import { report, warn } from "../../ui/notices.ts";

const CHOSEN = "language chosen";

/** True once, after the reload that a choice has caused. Settings then open again. */
export function hasJustChosenLanguage(): boolean {
  if (history.state !== CHOSEN) return false;
  history.replaceState(null, "");
  return true;
}

/** The page starts again, since its stored views and its worker are in one language. */
async function choose(code: string | undefined): Promise<void> {
  if (!(await downloadLanguage(code ?? browserLanguage())))
    return warn(t("Can't load that language. Check your connection."));
  storeLanguage(code);
  await allQueuesEmptied();
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(CHOSEN, "", address);
  location.reload();
}

export function Language() {
  const chosen = linkedLanguage() ?? chosenLanguage();
  const button = (name: string, code?: string) => (
    <button
      key={code}
      type="button"
      lang={code}
      aria-pressed={code === chosen}
      onClick={() => code === chosen || choose(code).catch(report)}
    >
      {name}
    </button>
  );
  return (
    <>
      <h3>{t("Language")}</h3>
      <fieldset class="choices languages" aria-label={t("Language")}>
        {button(t("Auto"))}
        {Object.entries(LANGUAGES).map(([code, name]) => button(name, code))}
      </fieldset>
      <p class="note">
        {t("The translations were made by an AI model. Native speakers have not checked them yet.")}
      </p>
    </>
  );
}
