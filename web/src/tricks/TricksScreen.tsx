/** The way into Hearts and Spades. It is loaded apart, so that the solitaires open no slower. */
import "../styles/tricks.css";
import "../styles/scores.css";
import "../styles/lobby.css";
import { gameInfo } from "../core/catalog.ts";
import type { Route } from "../ui/route.ts";
import { Friends } from "./Friends.tsx";
import { Solo } from "./Solo.tsx";

export function TricksScreen({ route }: { route: Route }) {
  const game = gameInfo(route.path);
  const typed = route.path.slice("join/".length).replaceAll("%20", " ");
  return game ? <Solo game={game} route={route} /> : <Friends typed={typed} />;
}
