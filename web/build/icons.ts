/** Renders the app's icon in the sizes and formats that home screens and desktops ask for. */
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));

const png = (svg: string, value: number) =>
  new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();

/** A Windows icon is a short directory in front of a PNG. */
function ico(image: Uint8Array): Buffer {
  const head = Buffer.from([0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  head.writeUInt32LE(image.length, 14);
  return Buffer.concat([head, image]);
}

export const icons = (): Plugin => ({
  name: "icons",
  async generateBundle() {
    await initWasm(read("../node_modules/@resvg/resvg-wasm/index_bg.wasm"));
    const rounded = read("../public/icon.svg").toString();
    // The system cuts its own shape out of this one. The card lies within the safe circle.
    const square = rounded.replace(' rx="28"', "");
    const files = {
      "icon-192.png": png(rounded, 192),
      "icon-512.png": png(rounded, 512),
      "icon.ico": ico(png(rounded, 256)),
      "maskable-512.png": png(square, 512),
      "apple-touch-icon.png": png(square, 180),
    };
    for (const [name, source] of Object.entries(files)) {
      this.emitFile({ type: "asset", fileName: `icons/${name}`, source });
    }
  },
});
