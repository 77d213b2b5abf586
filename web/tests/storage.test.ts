import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { openTab } from "./support/tab.ts";

const EXPORT = readFileSync(
  new URL("../../tests/data/formats/export-1.json", import.meta.url),
  "utf8",
);

/** These come from the tab that was opened last. */
const importFile = async (file) => (await import("../src/storage/import.ts")).importFile(file);
const readExport = async () => (await import("../src/storage/export.ts")).readExport();

async function dealsCounted(game: string) {
  const { run } = await import("../src/storage/profile.ts");
  const { headline, rows } = (await run("tally", {})).find((tally) => tally.game === game);
  return Object.fromEntries([...headline, ...rows]).Deals;
}

test.each([
  ["cut off", (save) => save.slice(0, 90)],
  ["illegal", (save) => save.replace('"3C",', '"KC",')],
  ["not text", (save) => save.length],
])("a save that is %s is set aside, and the other game still opens", async (_, damage) => {
  const tab = await openTab();
  await (await tab.open("ridge", 1)).play("draw");
  await (await tab.open("tripeaks", 1)).play("3C");
  const record = await tab.stored("deals", "tripeaks");
  await tab.store("deals", "tripeaks", { ...record, save: damage(record.save) });

  const reloaded = await openTab();
  await (await reloaded.open("tripeaks")).play("draw");
  expect(reloaded.warning()).toContain("set aside");
  expect((await reloaded.stored("aside")).map(({ data }) => data)).toEqual([damage(record.save)]);
  expect(await reloaded.savedMoves("tripeaks")).toEqual(["draw"]);
  expect(JSON.parse((await reloaded.open("ridge")).queue.save).log).toHaveLength(1);
});

test("damaged settings are set aside, and a damaged summary is built again", async () => {
  const tab = await openTab();
  await (await tab.open("ridge", 1)).lose();
  const profile = await tab.stored("profile", "profile");
  await tab.store("profile", "profile", { ...profile, settings: { values: 7 }, summary: { x: 1 } });
  await tab.open("tripeaks", 1);
  expect(tab.warning()).toContain("set aside");
  expect((await tab.stored("aside")).map(({ data }) => data)).toEqual([{ values: 7 }]);
  expect(await dealsCounted("ridge")).toBe("1");
});

test("a move is stored after the browser has closed the database unannounced", async () => {
  const tab = await openTab();
  const { play } = await tab.open("tripeaks", 1);
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  await play("3C");
  transaction.mock.contexts.at(-1).close();
  await play("4C");
  expect([await tab.savedMoves("tripeaks"), tab.warning()]).toEqual([["3C", "4C"], undefined]);
});

test("an export with much set aside is imported whole", async () => {
  const tab = await openTab();
  const aside = ["0", "1", "2"].map((digit) => ({
    id: digit.repeat(16),
    about: "save",
    data: "x".repeat(900_000),
  }));
  await importFile({ ...JSON.parse(EXPORT), aside });
  expect(await tab.stored("aside")).toEqual(aside);
});

const good = JSON.parse(EXPORT);
const many = Array.from({ length: 1200 }, (_, number) => ({
  ...good.results[0],
  id: String(number).padStart(16, "0"),
}));

test.each([
  ["should be a JSON object", [1, 2]],
  ["not a file that Ridgeline exported", { name: "x" }],
  ["newer version", { ...good, version: 99 }],
  ["illegal move", JSON.parse(EXPORT.replace('[\\"4C\\"', '[\\"KC\\"'))],
  ["result 1,201", { ...good, results: [...many, null] }],
])("an import that is refused with “%s” changes nothing", async (cause, file) => {
  await (await openTab()).open("tripeaks", 2);
  const before = await readExport();
  await expect(importFile(file)).rejects.toThrow(cause);
  expect(await readExport()).toEqual(before);
});
