import { expect, test, vi } from "vitest";
import { openTab } from "./support/tab.ts";
import { handle } from "./support/tables.ts";

/** The same keys on every run. */
function randomKeys(count: number): string[] {
  const keys = "0123456789ddduuuu";
  let state = 5;
  return Array.from({ length: count }, () => {
    state = (state * 48271) % 2147483647;
    return keys[state % keys.length];
  });
}

test("1,000 inputs at once give the same game as one at a time", async () => {
  const [tab, keys, game] = [await openTab(), randomKeys(1000), "tripeaks"];
  let expected = await handle({ op: "open", game, link: { deal: "3" } });
  for (const key of keys) {
    const { save, view } = expected;
    const card = view.piles.flatMap((p) => p.cards).find((card) => card.key === view.digits[key]);
    const move = key === "d" ? "draw" : card?.move;
    if (!move && key !== "u") continue;
    const reply = await handle({ op: move ? "move" : "undo", game, save, move });
    if (!reply.refused) expected = reply;
  }

  const { queue, tap } = await tab.open(game, 3);
  for (const key of keys) {
    if (key === "u") void queue.send("undo");
    else if (key === "d") tap("draw");
    else queue.tap({ digit: Number(key) });
  }
  await queue.caughtUp();
  const moves = JSON.parse(expected.save).log.map(([move]) => move);
  expect(moves.length).toBeGreaterThan(300);
  expect(await tab.savedMoves(game)).toEqual(moves);
  expect(queue.view.value.piles).toEqual(expected.view.piles);
  expect(queue.busy.value).toBe(false);
});

test("a tap behind others is judged where they leave the game", async () => {
  const tab = await openTab();
  const { queue, presenter, tap } = await tab.open("tripeaks", 1);
  for (const move of ["3C", "4C", "9D"]) tap(move);
  await queue.caughtUp();
  expect(await tab.savedMoves("tripeaks")).toEqual(["3C", "4C"]);
  expect(presenter.refuse.mock.calls.map(([, , why]) => why)).toEqual([
    "Only a 3 or a 5 goes on a 4.",
  ]);
});

test("input behind a move that could not be made is dropped, and later input counts", async () => {
  const tab = await openTab();
  const { tap, play } = await tab.open("tripeaks", 1);
  fetch.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  tap("3C");
  await play("draw");
  expect(tab.warning()).toContain("Can't reach");
  expect(await tab.savedMoves("tripeaks")).toEqual([]);
  await play("3C");
  expect([await tab.savedMoves("tripeaks"), tab.warning()]).toEqual([["3C"], undefined]);
});

test("a table that is opened again waits for the moves that were on their way", async () => {
  const tab = await openTab();
  const left = await tab.open("ridge", 1);
  for (const move of ["draw", "draw", "draw"]) left.tap(move);
  left.queue.close();
  left.tap("draw");
  const { queue } = await tab.open("ridge");
  expect(JSON.parse(queue.save).log).toHaveLength(3);
});

test("tabs that miss each other's writes neither corrupt a deal nor count it twice", async () => {
  const [first, second] = [await openTab(), await openTab()];
  const [one, two] = [await first.open("ridge", 1), await second.open("ridge")];
  for (const table of [one, two, one, two]) await table.play("draw");
  expect(await first.savedMoves("ridge")).toEqual(["draw", "draw", "draw", "draw"]);

  const last = await one.loseButForOneMove();
  await two.queue.refresh();
  await one.play(last);
  await two.play(last);
  expect(two.queue.save).toBe(one.queue.save);
  expect(await second.stored("results")).toHaveLength(1);

  await one.queue.send("new");
  await two.queue.send("new");
  expect(second.toast()).toContain("Another tab");
  expect(two.queue.save).toBe(one.queue.save);
});

test("with storage full a deal's last move is stored with its result, or not at all", async () => {
  const tab = await openTab();
  const { queue, play, loseButForOneMove } = await tab.open("ridge", 1);
  const [last, before] = [await loseButForOneMove(), queue.save];
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...given) {
    if (this.name === "results") throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
  });
  await play(last);
  expect(tab.warning()).toContain("Storage is full");
  expect([queue.save, (await tab.stored("deals", "ridge")).save]).toEqual([before, before]);
  full.mockRestore();
  await play(last);
  expect(await tab.stored("results")).toHaveLength(1);
});
