// Node cannot run TypeScript, so code that imports it is bundled into a folder first.
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** `input` holds esbuild's options that say what to bundle. */
export async function importBundled(input, folder) {
  const outfile = path.join(folder, 'source.mjs');
  await build({
    ...input,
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

/** Imports everything that these modules of src/ export. */
export function loadSource(modules, folder) {
  const contents = modules.map((name) => `export * from './${name}';`).join('\n');
  return importBundled({ stdin: { contents, resolveDir: SOURCE } }, folder);
}
