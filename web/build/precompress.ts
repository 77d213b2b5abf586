/** Writes a Brotli and a gzip copy of each built file, for the server to choose from. */
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(html|m?js|css|svg|txt|json|webmanifest|wasm|zip|mo)$/;

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  const params = {
    // The top quality takes most of a minute on the largest file.
    [constants.BROTLI_PARAM_QUALITY]: bytes.length > 500_000 ? 9 : 11,
    [constants.BROTLI_PARAM_LGWIN]: 24,
  };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
  // Shorter blocks suit WebAssembly better.
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9, memLevel: 6 }));
}

export function precompress(target: string): Plugin {
  return {
    name: "precompress",
    closeBundle: {
      order: "post",
      sequential: true,
      async handler() {
        const names = await readdir(target, { recursive: true });
        const paths = names.filter((name) => COMPRESSIBLE.test(name));
        await Promise.all(paths.map((name) => compress(join(target, name))));
      },
    },
  };
}
