// Builds dist/ from src/, with the licence notices of every package that ends up inside it.
import { build } from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';

const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Less text is quicker to parse. Names stay, and lines are short, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: 'none',
  metafile: true,
};

/** Large libraries that many runs do not call, and that synchronous code cannot wait for with `import()`. */
const LOADED_ON_USE = ['re2js', 'unbash', 'yaml'];
const libraries = new Map();
for (const name of LOADED_ON_USE) libraries.set(name, await build({ ...COMMON, entryPoints: [name], write: false }));

// Each of these libraries gets a file of its own, and a stand-in whose exports load that file when they are first used.
const librariesOnUse = {
  name: 'libraries-on-use',
  setup({ onResolve, onLoad }) {
    const filter = new RegExp(`^(${LOADED_ON_USE.join('|')})(\\.cjs)?$`);
    onResolve({ filter }, ({ path: name }) => ({ path: name, namespace: 'on-use' }));
    onLoad({ filter, namespace: 'on-use' }, async ({ path: name }) =>
      name.endsWith('.cjs')
        ? { contents: libraries.get(path.parse(name).name).outputFiles[0].contents, loader: 'file' }
        : {
            contents: `const file = require('${name}.cjs');
              let library;
              for (const key of ${JSON.stringify(Object.keys(await import(name)))})
                Object.defineProperty(exports, key, { get: () => (library ??= require(file))[key] });`,
          },
    );
  },
};

// Importing WebAssembly gives a function that reads it from a file of its own.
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

/** These are loaded where nothing is judged, as for `--help` or a command that passes. */
const LOADED_ALONE = /\/(?:cli\/(?:main|run)|work-tree\/checkout)\.ts$/;

// esbuild makes a chunk for each set of `import()` calls that share a module, and Node takes a millisecond to load each.
// So every other such call also imports the whole core, which then stays in one chunk.
const coreInOneChunk = {
  name: 'core-in-one-chunk',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.ts$/ }, ({ kind, path: name, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const file = `./${path.relative('.', path.resolve(resolveDir, name)).replaceAll(path.sep, '/')}`;
      return LOADED_ALONE.test(file) ? undefined : { path: file, namespace: 'with-core' };
    });
    onLoad({ filter: /./, namespace: 'with-core' }, ({ path: file }) => ({
      contents: `import './src/cli/local.ts'; export * from '${file}';`,
      resolveDir: '.',
    }));
  },
};

fs.rmSync('dist', { recursive: true, force: true });
const program = await build({
  ...COMMON,
  entryPoints: { index: 'src/action/index.ts', cli: 'src/cli/index.ts', run: 'src/action/step/index.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  assetNames: 'chunks/[name]-[hash]',
  // The GitHub client and the readers of rare formats are loaded only when they are needed.
  splitting: true,
  format: 'esm',
  plugins: [librariesOnUse, wasmOnDemand, coreInOneChunk],
  // Bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module';\nconst require = makeRequire(import.meta.url);",
  },
});
fs.writeFileSync('dist/package.json', '{ "type": "module" }\n');
fs.chmodSync('dist/cli.js', 0o755);

const inputs = [program, ...libraries.values()].flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packageFolders = inputs.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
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
