/** All that the device has to go on with. */
import { useStored } from "../../app/stored.ts";
import { dealsInProgress, type Waiting } from "../../app/waiting.ts";
import { ask } from "../../engine/ask.ts";
import { catalog } from "../../engine/catalog.ts";
import { readWaitingDeal } from "../../storage/db.ts";
import { isInOurLanguage, type Seat } from "../../storage/schema.ts";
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

/** A stored view is in the language of its last move. */
async function inOurLanguage(deal: Waiting): Promise<Waiting> {
  const stored = await readWaitingDeal(deal.key);
  if (!stored.save || isInOurLanguage(stored)) return deal;
  return { ...deal, ...(await ask("view", { save: stored.save })) };
}

export function useAllWaiting() {
  const stored = useStored(read, []);
  const translated = useStored(
    async () => ({ of: stored, deals: await Promise.all(stored?.deals.map(inOurLanguage) ?? []) }),
    [stored],
  );
  return stored && translated?.of === stored ? { ...stored, deals: translated.deals } : stored;
}
