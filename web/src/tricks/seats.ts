/** Getting a seat at a table with friends, and keeping its token on the device. */
import { call } from "../core/api.ts";
import { catalog, type GameInfo } from "../core/catalog.ts";
import { withDatabase } from "../store/db.ts";
import { setting } from "../store/settings.ts";
import type { Seat } from "../store/shapes.ts";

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
