import { defineConfig } from "vite";
import { precompress } from "./build/precompress.ts";

function given(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Build with tools/build_web.py.`);
  return value;
}

const target = given("RIDGELINE_TARGET");

export default defineConfig({
  define: {
    __BUILD__: JSON.stringify(given("RIDGELINE_BUILD")),
    __CATALOG__: given("RIDGELINE_CATALOG"),
  },
  build: { outDir: target, emptyOutDir: true, modulePreload: { polyfill: false } },
  plugins: [precompress(target)],
});
