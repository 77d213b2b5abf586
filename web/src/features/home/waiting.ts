/** All that the device has to go on with. */
import { useStored } from "../../app/stored.ts";
import { dealsInProgress, type Waiting } from "../../app/waiting.ts";
import { catalog } from "../../engine/catalog.ts";
import type { Seat } from "../../storage/schema.ts";
import { seats } from "../../storage/seats.ts";

/** A table expires a day after the last player has left, and friends may have stayed longer. */
const SEAT_SHOWN_MS = 2 * 24 * 60 * 60 * 1000;

async function read(): Promise<{ deals: Waiting[]; tables: Seat[] }> {
  const [deals, held] = await Promise.all([
    Promise.all(catalog.games.map(dealsInProgress)),
    seats().catch(() => []),
  ]);
  return {
    deals: deals.flat(),
    tables: held.filter(({ used }) => Date.now() - used < SEAT_SHOWN_MS),
  };
}

export const useAllWaiting = () => useStored(read, []);
