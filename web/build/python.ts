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
  const [script, binary] = [`${folder}pyodide.asm.mjs`, `${folder}pyodide.asm.wasm`];
  const files = {
    [script]: shipped("pyodide.asm.mjs"),
    [binary]: shipped("pyodide.asm.wasm"),
    [library]: core,
  };
  const bytes = Object.values(files).reduce((sum, file) => sum + file.length, 0);
  const loader = `${folder}pyodide.js`; // some file servers don't know .mjs for a script
  files[loader] = shipped("pyodide.mjs");
  const { info } = JSON.parse(shipped("pyodide-lock.json").toString());
  return {
    runtime: {
      loader,
      script,
      binary,
      library,
      bytes,
      lock: JSON.stringify({ info, packages: {} }),
    },
    plugin: {
      name: "python",
      generateBundle() {
        for (const [fileName, source] of Object.entries(files))
          this.emitFile({ type: "asset", fileName, source });
      },
    },
  };
}
