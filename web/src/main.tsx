/** Starts the page. */
import "./polyfills.ts";
import { render } from "preact";
import "./styles/index.css";
import "./styles/older-browsers.css";
import { App } from "./App.tsx";
import { listenToGamepads } from "./app/input/gamepad.ts";
import { listenToKeys } from "./app/input/keyboard.ts";
import { followLook } from "./app/look.ts";
import { prepareForOffline } from "./app/offline/updates.ts";
import { addShapes } from "./board/art/faces.ts";
import { wakeSound } from "./board/sound.ts";
import { loadLanguage } from "./engine/i18n.ts";
import { HAS_SERVER } from "./engine/site.ts";
import { resumeAccount } from "./features/account/owner.ts";
import { syncByItself } from "./features/account/sync.ts";
import { onOtherTab } from "./storage/db.ts";
import { loadSettings } from "./storage/settings.ts";
import { report } from "./ui/notices.ts";
import { ignoreStrayClicks } from "./ui/repeatedClicks.ts";

addShapes();
ignoreStrayClicks();
listenToKeys();
listenToGamepads();
addEventListener("pointerup", wakeSound);
addEventListener("keydown", wakeSound);
onOtherTab(() => loadSettings().catch(report));

void Promise.all([loadSettings().catch(report), loadLanguage().then(prepareForOffline)]).then(
  () => {
    followLook();
    document.getElementById("about")?.remove();
    render(<App />, document.getElementById("app") ?? document.body);
    if (!HAS_SERVER) return;
    syncByItself();
    resumeAccount().catch(() => {});
  },
);
