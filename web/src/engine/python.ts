/** In the worker: starts Pyodide with the core in it. */

import { fetched, unpacked } from "./download.ts";
import type { Runtime, SetUp } from "./runtime.ts";

declare const __RUNTIME__: Runtime;

const STEPS = 100;

interface Reports {
  /** From 0 to 1. */
  downloaded(part: number): void;
  failed(error: unknown): void;
}

export async function startPython({ base, packed, translation }: SetUp, reports: Reports) {
  const { loader, script, binary, library, bytes, lock } = __RUNTIME__;
  let arrived = 0;
  const count = (more: number) => {
    const step = () => Math.floor((arrived * STEPS) / bytes);
    const before = step();
    arrived += more;
    if (step() > before) reports.downloaded(step() / STEPS);
  };
  // With a server, the moves that still go to it come before this download.
  const get = (file: string) =>
    packed ? unpacked(base + file, count) : fetched(base + file, "low");
  const [wasm, zip] = [get(binary), get(library).then((response) => response.blob())];
  const words = translation && fetched(translation.address, "auto").then((r) => r.arrayBuffer());
  // When a download fails, Pyodide only logs it and waits for ever.
  for (const download of [wasm, zip, words]) download?.catch(reports.failed);
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch(reports.failed);
    return instance;
  };

  const loading: Promise<typeof import("pyodide")> = import(/* @vite-ignore */ base + loader);
  loading.catch(reports.failed);
  const source = packed ? URL.createObjectURL(await (await get(script)).blob()) : base + script;
  const { default: createPyodideModule } = await import(/* @vite-ignore */ source);
  // Pyodide fetches the other two itself, and gets those that are on their way.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm") ? wasm : new Response(await zip);
  const { loadPyodide } = await loading;
  const pyodide = await loadPyodide({
    indexURL: base,
    lockFileContents: lock,
    createPyodideModule,
  });
  if (translation && words) {
    const compiled = pyodide.toPy(new Uint8Array(await words));
    pyodide.pyimport("ridgeline.i18n").install(translation.language, compiled);
  }
  return pyodide.pyimport("ridgeline.api.dispatch");
}
