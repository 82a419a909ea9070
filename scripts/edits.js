// Runs __tests__/edits/command.js, which imports TypeScript and so must be bundled first.
import { build } from 'esbuild';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'triage-command-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
const outfile = path.join(folder, 'command.mjs');
await build({
  entryPoints: ['__tests__/edits/command.js'],
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  loader: { '.wasm': 'base64' },
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module';\nconst require = makeRequire(import.meta.url);",
  },
});
await import(pathToFileURL(outfile));
