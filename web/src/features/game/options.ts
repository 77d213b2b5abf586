/** Offers a changed rule option to its game's waiting deals. */
import { catalog, gameInfo } from "../../engine/catalog.ts";
import { dealsOnTable } from "./controller.ts";
import { DealQueue } from "./dealQueue.ts";

export async function offerOptions(option: string): Promise<void> {
  const group = catalog.settings.find(({ options }) => options.some(({ key }) => key === option));
  const game = gameInfo(group?.game ?? "");
  if (!game) return;
  for (const key of game.keys) {
    const onTable = [...dealsOnTable].find((deal) => deal.key.value === key);
    const deal = onTable ?? new DealQueue(game, key);
    await deal.refresh();
    if (deal.view.value) await deal.send("options", { key: option });
    if (!onTable) deal.close();
  }
}
