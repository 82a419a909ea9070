import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** Imports everything that these modules of src/ export. Node cannot run TypeScript, so they are bundled into `folder`. */
export async function loadSource(modules, folder) {
  const outfile = path.join(folder, 'source.mjs');
  await build({
    stdin: { contents: modules.map((name) => `export * from './${name}';`).join('\n'), resolveDir: SOURCE },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    loader: { '.wasm': 'base64' },
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module';\nconst require = makeRequire(import.meta.url);",
    },
  });
  return import(pathToFileURL(outfile));
}
