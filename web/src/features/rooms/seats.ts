/** Getting a seat at a table with friends, and keeping its token on the device. */

import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { call } from "../../engine/routes.ts";
import { onOtherTab, profileWrites, withDatabase } from "../../storage/db.ts";
import type { Seat } from "../../storage/schema.ts";
import { setting } from "../../storage/settings.ts";

export const optionsOf = (game: GameInfo) =>
  (catalog.settings.find((group) => group.game === game.id)?.options ?? []).map((option) => ({
    ...option,
    name: option.key.slice(game.id.length + 1),
  }));

export const keepSeat = (seat: Seat) =>
  withDatabase((db) => db.put("seats", { ...seat, used: Date.now() }));

export const dropSeat = (code: string) => withDatabase((db) => db.delete("seats", code));

/** The latest first. */
export const seats = async () =>
  (await withDatabase((db) => db.getAll("seats"))).sort((a, b) => b.used - a.used);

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

async function take(route: string, fields: object, nickname: string): Promise<Seat> {
  const seat = { ...(await call<Seat>(route, { ...fields, nickname })), nickname };
  await keepSeat(seat);
  return seat;
}

export function newTable(game: GameInfo, nickname: string): Promise<Seat> {
  const options = Object.fromEntries(optionsOf(game).map(({ name, key }) => [name, setting(key)]));
  return take("tables/new", { game: game.id, options }, nickname);
}

export const joinTable = (code: string, nickname: string) =>
  take("tables/join", { code }, nickname);
