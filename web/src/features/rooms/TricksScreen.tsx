/** The way into Hearts and Spades. It is loaded apart, so that the solitaires open no slower. */
import "../../styles/tricks.css";
import "../../styles/scores.css";
import "../../styles/lobby.css";
import type { Route } from "../../app/route.ts";
import { gameInfo } from "../../engine/catalog.ts";
import { AgainstBots } from "../tricks/AgainstBots.tsx";
import { Friends } from "./RoomScreen.tsx";

export function TricksScreen({ route }: { route: Route }) {
  const game = gameInfo(route.path);
  const typed = route.path.slice("join/".length).replaceAll("%20", " ");
  return game ? <AgainstBots game={game} route={route} /> : <Friends typed={typed} />;
}
