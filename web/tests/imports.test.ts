/** The page's imports point one way. */
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

/** A folder imports only from the rows above its own. */
const LAYERS = [
  ["engine", "styles", "sw"],
  ["ui"],
  ["board", "storage"],
  ["app"],
  ["features/help", "features/account"],
  ["features/tally"],
  ["features/game"],
  ["features/settings", "features/analysis", "features/course"],
  ["features/menu", "features/journey", "features/solver"],
  ["features/challenge"],
  ["features/solitaire", "features/tricks"],
  ["features/rooms", "features/home"],
  ["."],
];

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const RELATIVE_IMPORT = /(?:from|import) ?\(?"(\.[^"]+)"/g;

function folderOf(file: string): string {
  const parts = relative(SOURCE, dirname(file)).split(sep);
  return parts.slice(0, parts[0] === "features" ? 2 : 1).join("/") || ".";
}

const rowOf = (file: string) => LAYERS.findIndex((row) => row.includes(folderOf(file)));

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => join(SOURCE, name));

test("every folder has its row", () => {
  expect(files.filter((file) => rowOf(file) < 0)).toEqual([]);
});

test("a file imports only from its own folder and the rows above", () => {
  const imports = files.flatMap((from) =>
    [...readFileSync(from, "utf8").matchAll(RELATIVE_IMPORT)].map(([, path]) => ({
      from,
      to: join(dirname(from), path),
    })),
  );
  const wrong = imports.filter(
    ({ from, to }) => folderOf(from) !== folderOf(to) && rowOf(to) >= rowOf(from),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(wrong).toEqual([]);
});
