/** Adds the compiled translations to the build. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

export function translations(folder: string, build: string) {
  const read = (name: string) => readFileSync(join(folder, name));
  const files = readdirSync(folder).sort();
  const names = files
    .filter((file) => file.endsWith(".json"))
    .map((file) => [file.replace(".json", ""), JSON.parse(read(file).toString()).name]);
  const plugin: Plugin = {
    name: "translations",
    generateBundle() {
      for (const name of files) {
        const fileName = `assets/translations-${build}/${name}`;
        this.emitFile({ type: "asset", fileName, source: read(name) });
      }
    },
  };
  return { names: Object.fromEntries(names), plugin };
}
