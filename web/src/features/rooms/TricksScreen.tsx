/** Chooses the screen of Hearts and Spades. It is loaded apart, so that the solitaires open no slower. */
import "../../styles/tricks.css";
import "../../styles/scores.css";
import "../../styles/lobby.css";
import type { Route } from "../../app/route.ts";
import { type GameInfo, gameInfo } from "../../engine/catalog.ts";
import { HAS_SERVER } from "../../engine/site.ts";
import { AgainstBots } from "../tricks/AgainstBots.tsx";
import { useFriendButtons } from "./FriendButtons.tsx";
import { RoomScreen } from "./RoomScreen.tsx";

function BotsOrFriends({ game, route }: { game: GameInfo; route: Route }) {
  const friends = useFriendButtons(game);
  return <AgainstBots game={game} route={route} friends={HAS_SERVER ? friends : {}} />;
}

export function TricksScreen({ route }: { route: Route }) {
  const game = gameInfo(route.path);
  const typed = route.path.slice("join/".length).replaceAll("%20", " ");
  return game ? <BotsOrFriends game={game} route={route} /> : <RoomScreen typed={typed} />;
}
