/** Installing, and whether the game is ready to be played offline. */

import { installed, promptToInstall } from "../../app/offline/install.ts";
import { offlinePossible, offlineReady } from "../../app/offline/updates.ts";
import { tooOldForPyodide } from "../../engine/workerCarrier.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icons.tsx";
import { openSheet, Sheet } from "../../ui/sheets.tsx";

const Steps = () => (
  <Sheet title="Install Ridgeline" small>
    {!isSecureContext && (
      <p>
        Installing and offline play need an address that starts with https. Everything else works
        here.
      </p>
    )}
    {tooOldForPyodide && (
      <p>
        This browser is too old for offline play, which needs iOS or Safari 16.4. Everything else
        works here while you are online.
      </p>
    )}
    <h3>iPhone and iPad</h3>
    <ol class="prose">
      <li>In Safari, tap Share.</li>
      <li>Choose Add to Home Screen.</li>
      <li>Open it from its icon once while you are online.</li>
    </ol>
    <p class="note">
      It starts with no saves of its own. To bring yours along, export them here in Settings and
      import them there.
    </p>
    <h3>Android and computers</h3>
    <p>In the browser's menu, choose Install or Add to Home screen.</p>
  </Sheet>
);

export const InstallButton = () =>
  !installed.value && (
    <Button
      icon="download"
      label="Install"
      onClick={() => promptToInstall() || openSheet(<Steps />)}
    />
  );

export const OfflineState = () =>
  offlinePossible && (
    <p class="offline-state" role="status">
      {offlineReady.value && <Icon name="check" />}
      {offlineReady.value ? "Ready to play offline" : "Getting ready for offline play…"}
    </p>
  );
