/** Getting a seat in a room, and keeping its token on the device. */

import type { GameInfo } from "../../engine/catalog.ts";
import type { JoinedRoom } from "../../engine/protocol.ts";
import { onOtherTab, profileWrites, withDatabase } from "../../storage/db.ts";
import type { Seat } from "../../storage/schema.ts";
import { chosenRules, setting } from "../../storage/settings.ts";
import { rooms } from "./routes.ts";

export const keepSeat = (seat: Seat) =>
  withDatabase((db) => db.put("seats", { ...seat, used: Date.now() }));

export const dropSeat = (code: string) => withDatabase((db) => db.delete("seats", code));

/** Calls back if the device no longer has the seat, as after a sign-out. Returns the way to stop. */
export function onSeatGone({ code, token }: Seat, gone: () => void): () => void {
  let watching = true;
  const look = () =>
    withDatabase((db) => db.get("seats", code)).then(
      (held) => watching && held?.token !== token && gone(),
      () => {},
    );
  const stops = [onOtherTab(look), profileWrites.subscribe(look)];
  return () => {
    watching = false;
    for (const stop of stops) stop();
  };
}

async function keepNew(joined: JoinedRoom, nickname: string): Promise<Seat> {
  const seat = { ...joined, nickname, used: Date.now() };
  await keepSeat(seat);
  return seat;
}

export async function newRoom(game: GameInfo, nickname: string): Promise<Seat> {
  const [options, bots] = [chosenRules(game), game.bots.map((key) => String(setting(key)))];
  return keepNew(await rooms.create({ game: game.id, options, bots, nickname }), nickname);
}

export const joinRoom = async (code: string, nickname: string) =>
  keepNew(await rooms.join({ code, nickname }), nickname);
