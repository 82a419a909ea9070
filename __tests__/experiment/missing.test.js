// An earlier step leaves something out because of the change, and the base has only just begun to need it.
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../support/repo.js';
import { run } from './mill.js';

const PYTHON = ['/usr/bin/python3', '-B', 'check.py'];
const checking = (speed) => `import mill\nimport os\nspeed = ${speed}\nassert speed == 3, f'the speed is {speed}'\n`;
/** No word of this edit tells what a step would leave out. */
const LIGHTER = { 'mill.py': ['= 2', '= 1'] };
const OPTIONAL = 'try:\n    from gears import TEETH\nexcept ImportError:\n    TEETH = 2\n';

function attempt({ files, history, change = LIGHTER, before, command = PYTHON }) {
  const env = { PLACE: temporaryFolder() };
  const all = { '.gitignore': 'out/\nnode_modules/\n', 'mill.py': 'EDITION = 2\n', 'check.py': checking(3), ...files };
  return run({ files: all, history, change, before: (dir) => before?.(dir, env.PLACE), command, env });
}

const saysOf = ({ failure }) => [failure.verdict, failure.culprit, JSON.stringify(failure.evidence)];
const misses = (name) => ['unknown', undefined, expect.stringMatching(new RegExp(`${name}\\W* in vain`))];

describe.concurrent('what the base has just begun to look for in vain', () => {
  it.each([
    [
      'a file outside the work tree',
      'oak',
      { 'check.py': checking("2 + os.path.exists(os.environ['PLACE'] + '/oak')") },
    ],
    ['an ignored file', 'oak.json', { 'check.py': checking("2 + os.path.exists('out/' + 'oak' + '.json')") }],
    ['an optional package', 'gears', { 'shaft.py': OPTIONAL, 'check.py': `import shaft\n${checking('shaft.TEETH')}` }],
    ['a variable', 'MILL_OILED', { 'check.py': checking("2 + ('MILL_OILED' in os.environ)") }],
    ['a program', 'grease', { 'check.py': `import shutil\n${checking("2 + bool(shutil.which('grease'))")}` }],
  ])('prevents an excuse: %s', async (_, name, commit) => {
    const files = { 'prepare.sh': 'is_heavy && export MILL_OILED=1 && install grease\n' };
    expect(saysOf(await attempt({ files, history: [commit] }))).toEqual(misses(name));
  });

  it("prevents an excuse for one of Node's packages", async () => {
    const check = (speed) => `require('./mill.js');\nrequire('assert').equal(${speed}, 3);\n`;
    const files = { 'mill.js': 'exports.edition = 2;\n', 'check.js': check(3), 'wanted.txt': 'gears\n' };
    const history = [{ 'check.js': check("(() => { try { return require('gears'); } catch { return 2; } })()") }];
    const before = (dir) => writeFiles(dir, { 'node_modules/belt/index.js': '' });
    const [change, command] = [{ 'mill.js': ['2', '1'] }, [process.execPath, 'check.js']];
    expect(saysOf(await attempt({ files, history, change, before, command }))).toEqual(misses('gears'));
  });

  it.each([
    ['a file that git would track', checking("2 + os.path.exists('oak.json')")],
    ['a file that is sought in each folder above too', checking("2 + any(map(os.path.exists, ['oak', '../oak']))")],
    ['a file that is sought up to the root', checking("2 + any(map(os.path.exists, ['oak', '/oak']))")],
    ['a module that nothing would install', `${checking(3)}import gears\n`],
    ['a variable that nothing would set', checking("2 + ('MILL_OILED' in os.environ)")],
  ])('is no obstacle where it is %s', async (_, check) => {
    const { failure, commits } = await attempt({ history: [{ 'check.py': check }] });
    expect([failure.cause, failure.culprit.commit]).toEqual(['broken-base', commits[0]]);
  });
});

describe.concurrent('what an older commit misses too', () => {
  const files = { 'shaft.py': `${OPTIONAL}SPEED = 3\n`, 'check.py': `import shaft\n${checking('shaft.SPEED')}` };
  const history = [{ 'shaft.py': ['SPEED = 3', 'SPEED = 2'] }];

  it('is no obstacle', async () => {
    expect((await attempt({ files, history })).failure.cause).toBe('broken-base');
  });

  it('is no obstacle where the end of its name differs in each run', async () => {
    const check = `import os, shaft\nos.path.exists(f'out/notes.{os.getpid()}')\n${checking('shaft.SPEED')}`;
    expect((await attempt({ files: { ...files, 'check.py': check }, history })).failure.cause).toBe('broken-base');
  });

  it('counts against a change that removes its name', async () => {
    const listing = { ...files, 'mill.py': 'PARTS = ["gears"]\n' };
    const { failure } = await attempt({ files: listing, history, change: { 'mill.py': 'PARTS = []\n' } });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('prevents an excuse where the failing check is newer than that commit', async () => {
    const test = 'import mill\nimport shaft\ndef test_teeth():\n    pass\n';
    const result = await attempt({
      files: { ...files, 'test_shaft.py': test },
      history: [{ 'test_shaft.py': ['pass', 'assert shaft.TEETH == 3'] }],
      command: ['/usr/bin/python3', '-B', '-m', 'pytest', '-p', 'no:cacheprovider', 'test_shaft.py'],
    });
    expect(saysOf(result)).toEqual(misses('gears'));
  });

  it('prevents an excuse in a folder that an earlier step made', async () => {
    const check = (least) => checking(`${least} + os.path.exists(os.environ['PLACE'] + '/woods/oak')`);
    const result = await attempt({
      files: { 'check.py': check(3) },
      history: [{ 'check.py': check(2) }],
      before: (_, place) => fs.mkdirSync(`${place}/woods`),
    });
    expect(saysOf(result)).toEqual(misses('oak'));
  });

  it('prevents an excuse where no commit passes', async () => {
    const broken = { 'shaft.py': OPTIONAL, 'check.py': `import shaft\n${checking('shaft.TEETH')}` };
    expect((await attempt({ files: broken, history: [{ a: '1' }] })).failure.verdict).toBe('unknown');
  });
});
