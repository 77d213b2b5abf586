/** Chooses the screen for the address. */
import { useLayoutEffect } from "preact/hooks";
import { Scenery } from "../art/Scenery.tsx";
import { gameInfo } from "../core/catalog.ts";
import { heat } from "../table/stage.ts";
import { NoticeArea } from "../ui/NoticeArea.tsx";
import { warn, warning } from "../ui/notices.ts";
import { route } from "../ui/route.ts";
import { closeSheets, Sheets, sheets } from "../ui/sheets.tsx";
import { Home } from "./Home.tsx";
import { TableScreen } from "./TableScreen.tsx";

const PageNotices = () => (sheets.value.length ? null : <NoticeArea />);

export function App() {
  const { visit, path } = route.value;
  const game = gameInfo(path);
  useLayoutEffect(() => {
    closeSheets();
    document.title = game ? `${game.name} · Ridgeline` : "Ridgeline";
    if (warning.value?.code === "address") warning.value = null;
    if (path && !game)
      warn(`There is no game “${path.slice(0, 24)}”. Choose one of these.`, "address");
  }, [visit]);
  return (
    <>
      <Scenery heat={heat} />
      {game ? <TableScreen key={visit} game={game} route={route.value} /> : <Home key={visit} />}
      <Sheets />
      <PageNotices />
    </>
  );
}
