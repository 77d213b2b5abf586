/** Adds Pyodide and the core to the build. Pyodide compiles the core itself, so versions match. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";
import type { Plugin } from "vite";
import type { Runtime } from "../src/engine/runtime.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const shipped = (name: string) => readFileSync(here(`../node_modules/pyodide/${name}`));

export async function python(): Promise<{ runtime: Runtime; plugin: Plugin }> {
  const pyodide = await loadPyodide({
    // Left to itself it reads its folder from a stack trace, and brackets in the path mislead it.
    indexURL: here("../node_modules/pyodide/"),
    // Without the columns for tracebacks, the compiled code is a quarter smaller on the wire.
    env: { PYTHONNODEBUGRANGES: "1" },
  });
  pyodide.mountNodeFS("/source", here("../../src"));
  pyodide.runPython(readFileSync(here("pack_core.py"), "utf8"));
  pyodide.runPython('pack("/source", "/core.zip")');
  const core: Uint8Array = pyodide.FS.readFile("/core.zip");

  const folder = `assets/pyodide-${version}/`;
  const library = `assets/core-${createHash("sha256").update(core).digest("hex").slice(0, 10)}.zip`;
  const { info } = JSON.parse(shipped("pyodide-lock.json").toString());
  return {
    runtime: {
      folder: `/${folder}`,
      library: `/${library}`,
      lock: JSON.stringify({ info, packages: {} }),
    },
    plugin: {
      name: "python",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: library, source: core });
        for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]) {
          this.emitFile({ type: "asset", fileName: folder + name, source: shipped(name) });
        }
      },
    },
  };
}
