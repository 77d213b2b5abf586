/** A tab of the browser: its own copy of the page's modules, on the storage that all tabs share. */
import { onTestFinished, vi } from "vitest";

export async function openTab() {
  vi.resetModules();
  const { DealQueue } = await import("../../src/features/game/dealQueue.ts");
  const { gameInfo } = await import("../../src/engine/catalog.ts");
  const { ask } = await import("../../src/engine/ask.ts");
  const { toast, warning } = await import("../../src/ui/notices.ts");
  const { withDatabase } = await import("../../src/storage/db.ts");

  /** A game's table, at this deal or else at the waiting one. */
  async function open(game: string, deal?: number) {
    const presenter = {
      show: vi.fn(),
      clear() {},
      refuse: vi.fn(),
      lead: vi.fn(),
      release: vi.fn(),
    };
    const queue = new DealQueue(gameInfo(game), game, presenter);
    onTestFinished(() => queue.close());
    await queue.open(game, deal ? { deal: String(deal) } : {});
    const cards = () => queue.view.value.piles.flatMap((pile) => pile.cards);
    const tap = (move: string) =>
      queue.tap(
        move === "draw" ? { pile: "stock" } : { card: cards().find((c) => c.card === move).key },
      );
    async function play(...moves: string[]) {
      for (const move of moves) {
        tap(move);
        await queue.caughtUp();
      }
    }
    /** Draws the whole stock and plays what it can. Stops when `isLast` says so of a move. */
    async function lose(isLast = async (_move: string) => false) {
      while (queue.view.value.status === "playing") {
        const stock = queue.view.value.piles.find(({ id }) => id === "stock");
        const move = stock.legal ? "draw" : cards().find(({ legal }) => legal).card;
        if (await isLast(move)) return move;
        await play(move);
      }
    }
    const loseButForOneMove = () =>
      lose(async (move) => (await ask("move", { game, save: queue.save, move })).view.final);
    return { queue, presenter, tap, play, lose, loseButForOneMove };
  }

  const stored = (store: string, key?: string) =>
    withDatabase((db) => (key ? db.get(store, key) : db.getAll(store)));

  return {
    open,
    stored,
    store: (store: string, key: string, value: unknown) =>
      withDatabase((db) => db.put(store, value, key)),
    savedMoves: async (game: string) =>
      JSON.parse((await stored("deals", game)).save).log.map(([move]) => move),
    toast: () => toast.value?.text,
    warning: () => warning.value?.text,
  };
}
