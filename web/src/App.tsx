/** Chooses the screen for the address. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { commands } from "./app/input/commands.ts";
import { type Route, route } from "./app/route.ts";
import { catalog, gameInfo } from "./engine/catalog.ts";
import { t } from "./engine/i18n.ts";
import { HAS_SERVER } from "./engine/site.ts";
import { Download } from "./features/home/Download.tsx";
import { Home } from "./features/home/Home.tsx";
import { tintOf } from "./features/journey/palettes.ts";
import { hasJustChosenLanguage } from "./features/settings/Language.tsx";
import { Settings } from "./features/settings/Settings.tsx";
import { heat } from "./features/solitaire/presenter.ts";
import { SolitaireScreen } from "./features/solitaire/SolitaireScreen.tsx";
import { closeDialogs, Dialogs, dialogs, openDialog } from "./ui/dialogs.tsx";
import { NoticeArea } from "./ui/NoticeArea.tsx";
import { warn, warning } from "./ui/notices.ts";
import { Scenery } from "./ui/Scenery.tsx";

const isInvitation = (path: string) => HAS_SERVER && /^join(\/|$)/.test(path);

/** A level is a link on its game's table. An unknown one goes to the first's, to be refused. */
function withLevelAsLink(at: Route): Route {
  const level = /^journey\/(.+)/.exec(at.path)?.[1];
  if (level === undefined) return at;
  const path = catalog.levels[Number(level) - 1] ?? catalog.levels[0] ?? "";
  return { ...at, path, link: { level } };
}

const PageNotices = () => (dialogs.value.length ? null : <NoticeArea />);

const tricks = signal<typeof import("./features/rooms/TricksScreen.tsx") | null>(null);
const map = signal<typeof import("./features/journey/MapScreen.tsx") | null>(null);

const solver = signal<typeof import("./features/solver/SolverScreen.tsx") | null>(null);

const isMap = (path: string) => path === "journey";
const isSolver = (path: string) => path === "solver";

function Screen({ at }: { at: Route }) {
  const game = gameInfo(at.path);
  const withOthers = game?.tricks || isInvitation(at.path);
  useMemo(() => {
    commands.value = {};
    if (isMap(at.path))
      import("./features/journey/MapScreen.tsx").then(
        (loaded) => {
          map.value = loaded;
        },
        () => warn(t("Can't load the map. Check your connection, and reload."), "reload"),
      );
    if (isSolver(at.path))
      import("./features/solver/SolverScreen.tsx").then(
        (loaded) => {
          solver.value = loaded;
        },
        () => warn(t("Can't load the solver. Check your connection, and reload."), "reload"),
      );
    if (!withOthers) return;
    import("./features/rooms/TricksScreen.tsx").then(
      (loaded) => {
        tricks.value = loaded;
      },
      () => warn(t("Can't load this game. Check your connection, and reload."), "reload"),
    );
  }, []);
  if (isMap(at.path)) return map.value && <map.value.MapScreen />;
  if (isSolver(at.path)) return solver.value && <solver.value.SolverScreen route={at} />;
  if (withOthers) return tricks.value && <tricks.value.TricksScreen route={at} />;
  return game ? <SolitaireScreen game={game} route={at} /> : <Home />;
}

export function App() {
  const at = withLevelAsLink(route.value);
  const { count, path } = at;
  const game = gameInfo(path);
  useLayoutEffect(() => {
    closeDialogs();
    if (hasJustChosenLanguage()) openDialog(<Settings />);
    const pages = new Map(Object.entries({ journey: t("Journey"), solver: t("Solver") }));
    const name = game ? t(game.name) : pages.get(path);
    document.title = name ? `${name} · Ridgeline` : "Ridgeline";
    if (warning.value?.code === "address") warning.value = null;
    if (path && !name && !isInvitation(path))
      warn(
        t("There is no game “{name}”. Choose one of these.", { name: path.slice(0, 24) }),
        "address",
      );
  }, [count]);
  return (
    <>
      <Scenery heat={heat} tint={tintOf(Number(at.link.level))} />
      <Screen key={count} at={at} />
      <Download atHome={!path} />
      <Dialogs />
      <PageNotices />
    </>
  );
}
