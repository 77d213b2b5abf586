/** Adds the page's compiled translations to the build. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

export const translations = (folder: string): Plugin => ({
  name: "translations",
  generateBundle() {
    for (const name of readdirSync(folder)) {
      const source = readFileSync(join(folder, name));
      this.emitFile({ type: "asset", fileName: `translations/${name}`, source });
    }
  },
});
