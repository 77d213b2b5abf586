import { useWaiting as useAll } from "../../app/waiting.ts";
import type { GameInfo } from "../../engine/catalog.ts";

export const useWaiting = (game: GameInfo) => useAll(game)[0]?.view;
