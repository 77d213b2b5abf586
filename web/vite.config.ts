import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { icons } from "./build/icons.ts";
import { installable } from "./build/installable.ts";
import { licences } from "./build/licences.ts";
import { precompress } from "./build/precompress.ts";
import { python } from "./build/python.ts";
import { translations } from "./build/translations.ts";

function given(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Build with tools/build_web.py.`);
  return value;
}

const target = given("RIDGELINE_TARGET");
const catalog = readFileSync(given("RIDGELINE_CATALOG_FILE"), "utf8");
const build = given("RIDGELINE_BUILD");
const { runtime, plugin } = await python();
const languages = translations(given("RIDGELINE_TRANSLATIONS"), build);

export default defineConfig({
  // Scripts and styles name each other by relative paths, so that one build works under any path.
  experimental: {
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `/${file}` : { relative: true }),
  },
  define: {
    __BUILD__: JSON.stringify(build),
    __CATALOG__: catalog,
    __GAMES__: JSON.stringify(JSON.parse(catalog).games.map(({ id }: { id: string }) => id)),
    __LANGUAGES__: JSON.stringify(languages.names),
    __RUNTIME__: JSON.stringify(runtime),
  },
  build: {
    // The oldest browsers, as index.html and docs/installing.md name them.
    target: ["safari15.4", "ios15.4", "chrome108", "firefox115"],
    outDir: target,
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // On a slow machine this would greet a new player with a table of build times.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker: { format: "es" },
  plugins: [
    plugin,
    icons(),
    licences(),
    languages.plugin,
    installable(target, JSON.parse(catalog)),
    precompress(target),
  ],
});
