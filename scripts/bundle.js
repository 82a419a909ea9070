// Builds dist/ from src/, with the licence notices of every package that ends up inside it.
import { build } from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';

// Importing WebAssembly gives a function that reads it from its own file, so that a start-up need not parse it.
const wasmOnDemand = {
  name: 'wasm-on-demand',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.wasm$/ }, ({ path: file, suffix }) =>
      suffix
        ? { contents: fs.readFileSync(file), loader: 'file' }
        : {
            contents: `import { readFileSync } from 'node:fs';
              import file from './${path.basename(file)}?file';
              export default () => readFileSync(new URL(file, import.meta.url));`,
            resolveDir: path.dirname(file),
          },
    ),
};

fs.rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { index: 'src/action/index.ts', cli: 'src/cli/index.ts', run: 'src/action/step/index.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  assetNames: 'chunks/[name]-[hash]',
  bundle: true,
  // The GitHub client and the readers of rare formats are loaded only when they are needed.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [wasmOnDemand],
  // Less text is quicker to parse. Names stay, and lines are short, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: 'none',
  metafile: true,
  // Bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module';\nconst require = makeRequire(import.meta.url);",
  },
});
fs.writeFileSync('dist/package.json', '{ "type": "module" }\n');
fs.chmodSync('dist/cli.js', 0o755);

const packageFolders = Object.keys(metafile.inputs).flatMap(
  (file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const notices = [...new Set(packageFolders)].sort().map((folder) => {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const texts = fs
    .readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .sort()
    .map((file) => fs.readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
});
fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join(`\n\n${'-'.repeat(80)}\n\n`) + '\n');
