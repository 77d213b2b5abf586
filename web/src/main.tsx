/** Starts the page. */
import "./polyfills.ts";
import { render } from "preact";
import "./styles/index.css";
import "./styles/older-browsers.css";
import { resumeAccount } from "./account/owner.ts";
import { syncByItself } from "./account/sync.ts";
import { addShapes } from "./art/faces.ts";
import { listenForEchoes } from "./input/echo.ts";
import { listenToKeys } from "./input/keys.ts";
import { listenToPads } from "./input/pad.ts";
import { prepareForOffline } from "./offline/offline.ts";
import { App } from "./screens/App.tsx";
import { onOtherTab } from "./store/db.ts";
import { loadSettings } from "./store/settings.ts";
import { wakeSound } from "./table/sound.ts";
import { followLook } from "./ui/look.ts";
import { report } from "./ui/notices.ts";

prepareForOffline();
addShapes();
listenForEchoes();
listenToKeys();
listenToPads();
addEventListener("pointerup", wakeSound);
addEventListener("keydown", wakeSound);
onOtherTab(() => loadSettings().catch(report));

void loadSettings()
  .catch(report)
  .then(() => {
    followLook();
    render(<App />, document.getElementById("app") ?? document.body);
    syncByItself();
    resumeAccount().catch(() => {});
  });
