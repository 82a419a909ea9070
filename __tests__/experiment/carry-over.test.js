// Each of these changes is guilty, or may be, and yet the base fails as it does.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../support/repo.js';
import { HEAVIER, MILL, run, SLOWER } from './mill.js';

const copyTo = (folder) => (dir) => fs.cpSync(path.join(dir, 'lib'), path.resolve(dir, folder), { recursive: true });

describe.concurrent('a change that reaches the runs of the base', () => {
  it.each([
    ['a file that its run left', 'sh -c "[ -f .memo ] || cp lib/wheel.sh .memo"; . ./.memo'],
    ['a temporary file', '[ -f $TMPDIR/memo ] || cp lib/wheel.sh $TMPDIR/memo; . $TMPDIR/memo'],
  ])('through %s is blamed', async (_, load) => {
    const command = ['sh', '-c', `${load}; [ $speed = 3 ] || { echo "check.sh:3: error: speed is $speed"; exit 1; }`];
    expect((await run({ change: SLOWER, command, env: { TMPDIR: temporaryFolder() } })).failure.verdict).toBe(
      'related',
    );
  });

  it('through an output that the build does not make again is blamed', async () => {
    const flags = ['--build', '[ -d out ] || cp -r lib out'];
    expect((await run({ change: SLOWER, flags, env: { PARTS: 'out' } })).failure.verdict).toBe('related');
  });

  it('through the output of an earlier step is not excused', async () => {
    const { failure } = await run({ change: SLOWER, before: copyTo('out'), env: { PARTS: 'out' } });
    expect(failure).toMatchObject({ leans: 'related', nextStep: expect.stringContaining('--build') });
  });

  it('through a rewritten copy among the installed packages is not excused', async () => {
    const files = { ...MILL, '.gitignore': 'node_modules/\n', 'check.sh': `. lib/sack.sh\n${MILL['check.sh']}` };
    const before = (dir) =>
      writeFiles(dir, { 'node_modules/mill/wheel.sh': `# packed\n${fs.readFileSync(`${dir}/lib/wheel.sh`)}` });
    const { failure } = await run({ files, change: SLOWER, before, env: { PARTS: 'node_modules/mill' } });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('through a copy outside the work tree is not excused', async () => {
    const outside = temporaryFolder();
    const command = ['sh', '-c', `cd ${outside} && sh $OLDPWD/check.sh`];
    const { failure } = await run({ change: SLOWER, before: copyTo(`${outside}/lib`), command });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('through something that an earlier step made of it elsewhere is not excused', async () => {
    const outside = temporaryFolder();
    const before = (dir) =>
      writeFiles(outside, { 'lib/all.sh': `${fs.readFileSync(`${dir}/lib/wheel.sh`)}# packed\n` });
    const { failure } = await run({
      change: SLOWER,
      before,
      command: ['sh', '-c', `cd ${outside} && sh $OLDPWD/check.sh`],
    });
    expect(failure.verdict).toBe('unknown');
  });

  it('through one folder that is installed, while another is not, is not excused', async () => {
    const outside = temporaryFolder();
    const check = `const n = require('./app/a.js') + require('${outside}/packed.js');\nif (n > 2) throw new Error(\`the sum is \${n}\`);`;
    const files = { 'app/a.js': 'module.exports = 1;', 'lib/b.js': 'module.exports = 1;', 'check.js': check };
    const before = () => writeFiles(outside, { 'packed.js': 'module.exports=2' });
    const { failure } = await run({
      files,
      change: { 'lib/b.js': ['1', '2'] },
      before,
      command: [process.execPath, 'check.js'],
    });
    expect(failure).toMatchObject({ verdict: 'unknown', experiment: { base: { failed: 8 } } });
  });

  it('through a file that its run left outside the work tree is not excused', async () => {
    const env = { STATE: temporaryFolder() };
    const files = {
      ...MILL,
      'check.sh': MILL['check.sh'].replace(
        'done\n',
        'done\n[ -f $STATE/speed ] || echo $speed > $STATE/speed; read speed < $STATE/speed\n',
      ),
    };
    const { failure } = await run({ files, change: SLOWER, env });
    expect(failure).toMatchObject({ verdict: 'unknown', nextStep: expect.stringContaining('remove that file') });
  });

  it.runIf(process.platform === 'linux')(
    'through a program that an earlier step started is not excused',
    async ({ onTestFinished }) => {
      const before = (cwd) => {
        const server = spawn(process.execPath, ['server.js'], { cwd, stdio: 'ignore' });
        onTestFinished(() => server.kill());
      };
      const files = { ...MILL, 'server.js': 'setInterval(() => {}, 1000);' };
      const { failure } = await run({ files, history: [SLOWER], change: HEAVIER, before });
      expect(failure).toMatchObject({
        verdict: 'unknown',
        nextStep: expect.stringContaining('start it in the command'),
      });
    },
  );

  it.each([
    ['requirements.txt', 'gears==2\n'],
    ['.github/workflows/ci.yml', 'env:\n  GEARS: 2\n'],
    ['CMakeLists.txt', 'option(GEARS\n  "Use gears"\n  ON)\n'],
  ])('perhaps through %s is not excused, where no commit passes', async (file, text) => {
    const files = { ...MILL, 'lib/zinc.sh': 'speed=1\n' };
    const { failure } = await run({ files, change: { [file]: text }, env: { CI: 'true' } });
    expect(failure).toMatchObject({ verdict: 'unknown', experiment: { base: { failed: 8 } } });
  });
});

describe.concurrent('a command that reads the changed file, and also something that was made from it', () => {
  const checking = (load) => ({
    ...MILL,
    'check.sh': `. lib/wheel.sh\n${load}\n[ $speed = 3 ] || { echo "check.sh:3: error: the speed is $speed"; exit 1; }\n`,
  });
  const REPAINTED = { 'lib/wheel.sh': ['red', 'blue'] };
  const NOT_EXCUSED = { verdict: 'unknown', experiment: { base: { failed: 8 } } };

  it('is not excused where that is an installed program of the project', async () => {
    const outside = temporaryFolder();
    const files = {
      'package.json': '{\n  "name": "mill"\n}',
      'a.js': 'exports.speed = 3;',
      'check.js': `require('./a.js');\nrequire('assert').equal(require(process.env.PREFIX + '/bin/mill'), 3);`,
    };
    const { failure } = await run({
      files,
      change: { 'a.js': ['3', '2'] },
      before: () => writeFiles(outside, { 'bin/mill': 'module.exports = 2;' }),
      command: [process.execPath, 'check.js'],
      env: { PREFIX: outside },
    });
    expect(failure).toMatchObject({ ...NOT_EXCUSED, nextStep: expect.stringContaining('--build') });
  });

  it('is not excused where that is a table outside the work tree', async () => {
    const env = { TABLES: temporaryFolder() };
    const before = () => writeFiles(env.TABLES, { 'speed.txt': '2\n' });
    const { failure } = await run({ files: checking('read speed < $TABLES/speed.txt'), change: SLOWER, before, env });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused where that is a variable of the job', async () => {
    const change = { 'lib/wheel.sh': ['speed=3', 'SPEED=2'] };
    const { failure } = await run({ files: checking('speed=$(printenv SPEED)'), change, env: { SPEED: '2' } });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('does not take a failure for a flake where it lies in an output that nothing makes again', async () => {
    const before = (dir) => writeFiles(dir, { '.memo': 'speed=2\n' });
    const files = checking('speed=3; [ ! -f .memo ] || . ./.memo');
    expect((await run({ files, change: SLOWER, before })).failure).toMatchObject(NOT_EXCUSED);
  });

  it('is blamed where that is a cache among the installed packages', async () => {
    const load = 'd=node_modules/.cache; mkdir -p $d; [ -f $d/s ] || echo $speed > $d/s; read speed < $d/s';
    const files = { ...checking(load), '.gitignore': 'node_modules/\n' };
    expect((await run({ files, change: SLOWER })).failure.verdict).toBe('related');
  });

  it.each([
    ['each of its runs writes', 'echo 1 > $STATE/mode', '[ ! -s $STATE/mode ] || speed=0'],
    ['the base writes too', 'echo "jammed" >> $STATE/rows', 'echo >> $STATE/rows; ! grep -q j $STATE/rows || speed=0'],
  ])('is not excused where that is a file outside that %s', async (_, save, load) => {
    const project = { files: checking(load), change: { 'lib/wheel.sh': ['colour=red', save] } };
    expect((await run({ ...project, env: { STATE: temporaryFolder() } })).failure).toMatchObject(NOT_EXCUSED);
  });

  it.each([
    ['adds a row to', 'echo $((1 + 1)) >> PLACE/rows', 'echo >> PLACE/rows; ! grep -q 2 PLACE/rows || speed=0'],
    ['removes', 'rm -f PLACE/rows', '[ -e PLACE/rows ] || speed=0'],
    ['puts into a folder', ': > PLACE/lock', '[ "$(ls PLACE)" = rows ] || speed=0'],
  ])('is not excused where that is a file which it %s, in a place that nothing names', async (_, save, load) => {
    const place = writeFiles(temporaryFolder(), { rows: '1\n' });
    const files = { ...checking(load.replaceAll('PLACE', '$place')), place };
    files['check.sh'] = `place=$(cat place)\n${files['check.sh']}`;
    const change = { 'lib/wheel.sh': ['colour=red', save.replace('PLACE', '$place')] };
    const { failure } = await run({ files, change });
    expect(failure).toMatchObject({ ...NOT_EXCUSED, nextStep: expect.stringContaining('that file') });
  });

  it('is excused where the build makes anew the file outside that each run adds to', async () => {
    const files = checking('echo 1 >> $STATE/rows; read row < $STATE/rows');
    const flags = ['--build', 'rm -f $STATE/rows; echo 1 > $STATE/rows'];
    const { failure } = await run({
      files,
      history: [SLOWER],
      change: REPAINTED,
      flags,
      env: { STATE: temporaryFolder() },
    });
    expect(failure.cause).toBe('broken-base');
  });

  it('is still excused where the files outside have nothing to do with the project', async () => {
    const env = { TOOLS: temporaryFolder() };
    const before = () => writeFiles(env.TOOLS, { 'bin/linter': '#!/bin/sh\n', 'linter.json': '{}' });
    expect((await run({ history: [SLOWER], change: HEAVIER, before, env })).failure.cause).toBe('broken-base');
  });
});

it.each([
  ['0.9.0', 'infrastructure'],
  ['1.0.0', 'unknown'],
])('takes an installed copy of version %s of the project 1.0.0 for a release or not: %s', async (version, verdict) => {
  const manifest = (own) => JSON.stringify({ name: 'mill', version: own });
  const files = { ...MILL, '.gitignore': 'node_modules/\n', 'package.json': manifest('1.0.0') };
  const before = (dir) => writeFiles(`${dir}/node_modules/mill`, { ...HEAVIER, 'package.json': manifest(version) });
  expect((await run({ files, history: [SLOWER], change: HEAVIER, before })).failure.verdict).toBe(verdict);
});

it("takes a package from a registry for a release, although it has the project's version", async () => {
  const manifest = JSON.stringify({ name: 'mill', version: '1.0.0' });
  const files = { ...MILL, '.gitignore': 'node_modules/\n', 'package.json': manifest };
  const packages = { 'node_modules/mill': { resolved: 'https://registry.example/mill.tgz', integrity: 'sha512-0' } };
  const before = (dir) =>
    writeFiles(`${dir}/node_modules`, {
      '.package-lock.json': JSON.stringify({ packages }),
      'mill/package.json': manifest,
      'mill/lib/sack.sh': 'weight=40\n',
    });
  expect((await run({ files, history: [SLOWER], change: HEAVIER, before })).failure.cause).toBe('broken-base');
});

it('blames a new plug-in whose output stays in the build folder', async () => {
  const build =
    'mkdir -p out; touch out/build.ninja out/main.o; for f in lib/*; do install $f out/lib$(basename $f .sh).so; done';
  const files = { ...MILL, 'check.sh': MILL['check.sh'].replace('${PARTS:-lib}/*.sh', 'out/*.so') };
  const { failure } = await run({ files, change: { 'lib/zinc.sh': 'speed=1\n' }, flags: ['--build', build] });
  expect(failure).toMatchObject({ verdict: 'related', guilty: [{ file: 'lib/zinc.sh' }] });
});

it("does not suspect the manual's settings because a build rule names them", async () => {
  const files = { ...MILL, Makefile: 'manual: docs/conf.py\n\tsphinx-build docs out\n', 'docs/conf.py': 'year = 1\n' };
  const { failure } = await run({ files, history: [SLOWER], change: { 'docs/conf.py': ['1', '2'] } });
  expect(failure.cause).toBe('broken-base');
});

it('does not take the use of one file as evidence for another that a build rule names', async () => {
  const files = {
    Makefile: 'install:\n\tupload data/limit.txt\n',
    'data/limit.txt': '1\n',
    'data/wanted.txt': '1\n',
    'check.sh': 'echo "check.sh:1: error: expected $(cat data/wanted.txt), but the limit is 2"; exit 1',
  };
  expect((await run({ files, change: { 'data/limit.txt': '2\n' } })).failure.verdict).toBe('unknown');
});
