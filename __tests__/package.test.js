import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './support/processes.js';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const { dependencies, scripts } = JSON.parse(read('package.json'));

const IMPORTED_PACKAGE = /(?:^import (?!type )[^;]*?|\bawait import\()'((?:@[\w-]+\/)?\w[\w-]*)(?:\/[^']*)?'[;)]/gm;

it('lists as dependencies exactly the packages that the source loads', () => {
  const files = fs.readdirSync(path.join(ROOT, 'src'), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const loaded = files.flatMap((file) => [...read(`src/${file}`).matchAll(IMPORTED_PACKAGE)].map(([, name]) => name));
  expect(Object.keys(dependencies).sort()).toEqual([...new Set(loaded)].sort());
});

it('has no script that makes npm build it when it is installed from git', () => {
  const building = ['build', 'install', 'postinstall', 'preinstall', 'prepack', 'prepare'];
  expect(Object.keys(scripts).filter((name) => building.includes(name))).toEqual([]);
});
