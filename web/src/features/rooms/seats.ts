/** Getting a seat in a room, and keeping its token on the device. */

import { catalog, type GameInfo } from "../../engine/catalog.ts";
import type { JoinedRoom } from "../../engine/protocol.ts";
import { onOtherTab, profileWrites, withDatabase } from "../../storage/db.ts";
import type { Seat } from "../../storage/schema.ts";
import { setting } from "../../storage/settings.ts";
import { rooms } from "./routes.ts";

export const optionsOf = (game: GameInfo) =>
  (catalog.settings.find((group) => group.game === game.id)?.options ?? [])
    .filter(({ key }) => !game.bots.includes(key))
    .map((option) => ({
      ...option,
      name: option.key.slice(game.id.length + 1),
    }));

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
  const options = Object.fromEntries(
    optionsOf(game).map((option) => [option.name, setting(option.key) ?? option.default]),
  );
  return keepNew(await rooms.create({ game: game.id, options, nickname }), nickname);
}

export const joinRoom = async (code: string, nickname: string) =>
  keepNew(await rooms.join({ code, nickname }), nickname);
