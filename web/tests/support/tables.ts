/** Tables as the real core describes them. */
import { handleText } from "./core.ts";

const SURROUNDINGS = { id: "0".repeat(16), seed: 1, today: "2026-03-01" };

export async function handle(request: object) {
  const reply = JSON.parse(await handleText(JSON.stringify({ ...SURROUNDINGS, ...request })));
  if (reply.error) throw new Error(reply.error.message);
  return reply;
}

/** `link` is the query of a deal's address. */
export async function tableOf(game: string, link: object, ...moves: string[]) {
  let reply = await handle({ op: "open", game, link });
  for (const move of moves) reply = await handle({ op: "move", game, save: reply.save, move });
  return reply.view;
}

export const pileOf = (table, id: string) => table.piles.find((pile) => pile.id === id);

export const pileWith = (table, name: string) =>
  table.piles.find((pile) => pile.cards.some(({ card }) => card === name));
