import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { ROOT, run } from '../support/processes.js';
import { temporaryFolder } from '../support/repo.js';

/** Every file, link and folder with its mode and content, but for git's own. */
export function filesIn(top, folder = '') {
  return Object.fromEntries(
    fs.readdirSync(path.join(top, folder), { withFileTypes: true }).flatMap((entry) => {
      const name = path.posix.join(folder, entry.name);
      const file = path.join(top, name);
      if (entry.name === '.git') return [];
      if (entry.isSymbolicLink()) return [[name, `link to ${fs.readlinkSync(file)}`]];
      const mode = (fs.statSync(file).mode & 0o777).toString(8);
      if (entry.isDirectory()) return [[`${name}/`, mode], ...Object.entries(filesIn(top, name))];
      return [[name, `${mode} ${fs.readFileSync(file, 'latin1')}`]];
    }),
  );
}

/** Git's folder holds the index, the branches, the stash and the objects. */
export const belongings = (top) => ({ files: filesIn(top), git: filesIn(path.join(top, '.git')) });

/** Returns a function that runs driver.js in a folder. */
export async function loadDriver() {
  const outfile = path.join(temporaryFolder(), 'driver.mjs');
  await build({
    entryPoints: [path.join(ROOT, '__tests__/experiment/driver.js')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    banner: { js: "import { createRequire as make } from 'node:module'; const require = make(import.meta.url);" },
  });
  return Object.assign((cwd, plan = {}, env) => run(process.execPath, [outfile, JSON.stringify(plan)], { cwd, env }), {
    file: outfile,
  });
}
