/** The web app manifest, and the service worker with its list of files. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { VitePWA } from "vite-plugin-pwa";
import type { Catalog } from "../src/engine/catalog.ts";

const icon = (name: string, size: number, purpose = "any") => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
});

const screenshot = (
  name: string,
  sizes: string,
  form_factor: "wide" | "narrow",
  label: string,
) => ({
  src: `screenshots/${name}.jpg`,
  type: "image/jpeg",
  sizes,
  form_factor,
  label,
});

export const installable = (target: string, catalog: Catalog) =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "src/sw",
    filename: "sw.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
      globPatterns: ["index.html", "icon.svg", "licences.txt", "icons/*-192.png", "assets/**"],
      dontCacheBustURLsMatching: /^assets\//,
      maximumFileSizeToCacheInBytes: 20e6,
      // With its hash, a file of another release fails the install instead of joining it.
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) => {
            const hash = createHash("sha256").update(readFileSync(join(target, entry.url)));
            return { ...entry, integrity: `sha256-${hash.digest("base64")}` };
          }),
        }),
      ],
    },
    // Its addresses are relative, so that each site of a host is an app of its own.
    manifest: {
      start_url: ".",
      scope: ".",
      name: "Ridgeline",
      short_name: "Ridgeline",
      description: "A quiet card table. Free, and without ads.",
      categories: ["games"],
      display: "standalone",
      theme_color: "#15132f",
      background_color: "#15132f",
      icons: [icon("icon", 192), icon("icon", 512), icon("maskable", 512, "maskable")],
      screenshots: [
        screenshot("desktop", "1440x900", "wide", "TriPeaks on a desktop"),
        screenshot("phone", "780x1688", "narrow", "Ridge on a phone"),
      ],
      shortcuts: catalog.games.map(({ id, name }) => ({
        name,
        url: id,
        icons: [icon("icon", 192)],
      })),
    },
  });
