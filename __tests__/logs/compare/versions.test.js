import { expect, it } from 'vitest';
import { printoutOf } from '../../../src/logs/compare/printout.ts';
import { versionChanges } from '../../../src/logs/compare/versions.ts';

const printout = (text) => printoutOf({ chunks: [Buffer.from(text)], isWhole: true, failures: [] });
const changes = (form, from, to) =>
  versionChanges(...[from, to].map((version) => printout(form.replaceAll('§', version)))).map(
    (each) => `${each.name} ${each.from} ${each.to}`,
  );

it.each([
  ['Successfully installed six-1.16.0 rope-§', 'rope'],
  [' + rope==§', 'rope'],
  ['rope       §', 'rope'],
  ['    rope-§  |  py312h06a4308_0    1.2 MB  conda-forge', 'rope'],
  ['├── @mill/rope@§', '@mill/rope'],
  ['   Compiling rope v§', 'rope'],
  ['go: downloading example.org/mill/rope v§', 'example.org/mill/rope'],
  ['Setting up librope3:amd64 (§) ...', 'librope3'],
  ['Setting up rope (1:§) ...', 'rope'],
  ['Downloaded from central: https://repo.example.org/org/mill/rope/§/rope-§.jar (12 kB at 1.5 MB/s)', 'rope'],
  ['[INFO] +- org.mill:rope:jar:§:compile', 'rope'],
  ['  - Installing mill/rope (v§): Extracting archive', 'rope'],
  ['Installing rope §', 'rope'],
  ['-- The CXX compiler identification is GNU §', 'gcc'],
  ['-- Found Rope: /usr/lib/librope.so (found version "§")', 'Rope'],
  ['gcc (Debian 12) §', 'gcc'],
  ['go version go§ linux/amd64', 'go'],
  ['openjdk version "§" 2024-01-16', 'openjdk'],
  ['Successfully set up CPython (§)', 'CPython'],
])('reads %s', (form, name) => {
  expect(changes(form, '2.4.1', '3.0.2')).toEqual([`${name} 2.4.1 3.0.2`]);
});

it('reads a runner image, a container and an action', () => {
  expect([
    changes('Image: ubuntu-24.04\nVersion: §', '20260301.5.1', '20260308.2.1'),
    changes('Digest: sha256:§\nStatus: Downloaded newer image for mill/ci:latest', 'a'.repeat(64), 'b'.repeat(64)),
    changes("Download action repository 'mill/setup@v4' (SHA:§)", '1'.repeat(40), '2'.repeat(40)),
  ]).toEqual([
    ['runner image ubuntu-24.04 20260301.5.1 ubuntu-24.04 20260308.2.1'],
    [`mill/ci:latest sha256:${'a'.repeat(12)} sha256:${'b'.repeat(12)}`],
    ['mill/setup v4 (1111111) v4 (2222222)'],
  ]);
});

it.each([
  'PASS test/rope.test.js (§s)',
  'startup: §s',
  'Fetched rope § MB',
  'coverage: §% of statements',
  'real §',
  'loss=§',
  'Collecting rope>=§',
  '[notice] A new release of pip is available: 2.0 -> §',
  'Uninstalling rope-§:',
])('takes nothing from %s', (form) => {
  expect(changes(form, '2.4', '3.1')).toEqual([]);
});

it('does not take a shorter spelling for another version', () => {
  expect(changes('Python §', '3.12', '3.12.4')).toEqual([]);
});
