/** The real core, in a Python process that ends with the test file. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const python = spawn(
  process.env.RIDGELINE_PYTHON ?? here("../../../.venv/bin/python"),
  ["-X", "utf8", here("core.py")],
  { stdio: ["pipe", "pipe", "inherit"] },
);
const lines = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
afterAll(() => void python.stdin.end());

async function nextLine(): Promise<string> {
  const { value, done } = await lines.next();
  if (done) throw new Error("The core's process has ended.");
  return value;
}

export const catalog = JSON.parse(await nextLine());

export function handleText(request: string): Promise<string> {
  python.stdin.write(`${request}\n`);
  return nextLine();
}
