/** Installing, and whether the game is ready to be played offline. */

import { installed, promptToInstall } from "../../app/offline/install.ts";
import { offlinePossible, offlineReady } from "../../app/offline/updates.ts";
import { t } from "../../engine/i18n.ts";
import { tooOldForPyodide } from "../../engine/workerCarrier.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog } from "../../ui/dialogs.tsx";
import { Icon } from "../../ui/icons.tsx";

const Steps = () => (
  <Dialog title={t("Install Ridgeline")} small>
    {!isSecureContext && (
      <p>
        {t(
          "Installing and offline play need an address that starts with https. Everything else works here.",
        )}
      </p>
    )}
    {tooOldForPyodide && (
      <p>
        {t(
          "This browser is too old for offline play, which needs iOS or Safari 16.4. Everything else works here while you are online.",
        )}
      </p>
    )}
    <h3>{t("iPhone and iPad")}</h3>
    <ol class="prose">
      <li>{t("In Safari, tap Share.")}</li>
      <li>{t("Choose Add to Home Screen.")}</li>
      <li>{t("Open it from its icon once while you are online.")}</li>
    </ol>
    <p class="note">
      {t(
        "It starts with no saves of its own. To bring yours along, export them here in Settings and import them there.",
      )}
    </p>
    <h3>{t("Android and computers")}</h3>
    <p>{t("In the browser's menu, choose Install or Add to Home screen.")}</p>
  </Dialog>
);

export const InstallButton = () =>
  !installed.value && (
    <Button
      icon="download"
      label={t("Install")}
      onClick={() => promptToInstall() || openDialog(<Steps />)}
    />
  );

export const OfflineState = () =>
  offlinePossible && (
    <p class="offline-state" role="status">
      {offlineReady.value && <Icon name="check" />}
      {offlineReady.value ? t("Ready to play offline") : t("Getting ready for offline play…")}
    </p>
  );
