// An earlier step has made something from the change, under a name and in a place that do not give it away.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../support/repo.js';
import { HEAVIER, MILL, run, SLOWER } from './mill.js';

const NOT_EXCUSED = { verdict: 'unknown', experiment: { base: { failed: 8 } } };

/** The check loads the changed file too, so a syntax error in that file is noticed. */
const checking = (load) => ({
  ...MILL,
  '.gitignore': 'out/\nnode_modules/\nvendor/\n',
  'check.sh': `. lib/wheel.sh; . lib/sack.sh\n${load}\n[ $speed = 3 ] || { echo "check.sh:3: error: the speed is $speed"; exit 1; }\n`,
});

/** A compiled program that fails, at a path that says nothing of the project. */
function placeProgram(file) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.copyFileSync('/bin/false', file);
}

describe.concurrent('a file that the runs take, and that is newer than the change', () => {
  it.each(['$PLACE/7', 'node_modules/.client/7', 'vendor/7', '$PLACE/.m2/repository/7.jar'])(
    'prevents an excuse at %s',
    async (place) => {
      const env = { PLACE: temporaryFolder() };
      const before = (dir) => writeFiles('/', { [path.resolve(dir, place.replace('$PLACE', env.PLACE))]: '2\n' });
      const { failure } = await run({
        files: checking(`read speed < ${place}`),
        history: [{ a: '1' }],
        change: SLOWER,
        before,
        env,
      });
      expect(failure).toMatchObject({ ...NOT_EXCUSED, leans: 'related' });
    },
  );

  it.each([
    ['an installed package', { 'node_modules/gears/7': '3\n' }],
    ['a download of Maven', { '.m2/7.jar': '3\n', '.m2/7.jar.sha1': '' }],
    ["a file of conda's", { 'share/7': '3\n', 'conda-meta/history': '' }],
  ])('is no obstacle where it is %s', async (_, installed) => {
    const env = { PLACE: temporaryFolder() };
    const files = checking(`read teeth < $PLACE/${Object.keys(installed)[0]}`);
    const { failure } = await run({
      files,
      history: [SLOWER],
      change: HEAVIER,
      before: () => writeFiles(env.PLACE, installed),
      env,
    });
    expect(failure.cause).toBe('broken-base');
  });

  it.each([
    ['lib/gears', 'unknown'],
    ['out/gears', 'infrastructure'],
  ])(
    'counts in a build folder unless the build system looks at it: with a rule for %s, %s',
    async (target, verdict) => {
      const files = { ...checking(''), Makefile: `${target}:\n\t@:\n` };
      const history = [{ 'check.sh': checking('(cd lib && ../out/gears) || speed=2')['check.sh'] }];
      const before = (dir) => {
        writeFiles(dir, { 'out/build.ninja': '', 'out/main.o': '' });
        placeProgram(`${dir}/out/gears`);
      };
      const { failure } = await run({ files, history, change: HEAVIER, before, flags: ['--build', 'make'] });
      expect(failure.verdict).toBe(verdict);
    },
  );

  it('counts where the test fails in the same way without it', async () => {
    const before = (dir) => writeFiles(dir, { 'out/7': '2\n' });
    const { failure } = await run({ files: checking('grep -qs 3 out/7 || speed=2'), change: SLOWER, before });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });

  it('counts where it is a link that chooses among tracked files', async () => {
    const env = { PLACE: temporaryFolder() };
    const { failure } = await run({
      files: { ...checking(''), 'slow/7': '2\n', 'fast/7': '3\n' },
      history: [{ 'check.sh': checking('read speed < $PLACE/gear/7')['check.sh'] }],
      change: SLOWER,
      before: (dir) => fs.symlinkSync(`${dir}/slow`, `${env.PLACE}/gear`),
      env,
    });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });

  it('counts where it was made before a pull', async () => {
    const env = { PLACE: temporaryFolder() };
    const before = (dir) => {
      writeFiles(env.PLACE, { 7: '2\n' });
      // A pull brings a newer base, and moves the branch without a commit of the person's own.
      const git = (...args) => execFileSync('git', args, { cwd: dir, encoding: 'utf8', env: later }).trim();
      const later = { ...process.env, GIT_COMMITTER_DATE: `${Math.floor(Date.now() / 1000) + 60} +0000` };
      const identity = ['-c', 'user.name=a', '-c', 'user.email=a@example.com'];
      git('reset', '--soft', git(...identity, 'commit-tree', '-p', 'HEAD', '-m', 'Pulled', 'HEAD^{tree}'));
    };
    expect(
      (await run({ files: checking('read speed < $PLACE/7'), change: SLOWER, before, env })).failure,
    ).toMatchObject(NOT_EXCUSED);
  });
});

describe.concurrent("a file in another's package", () => {
  const python = { files: { 'mill.py': 'SPEED = 3\n', 'check.py': '' }, change: { 'mill.py': ['3', '2'] } };
  const check = "import mill\nfrom gears import model\nassert model.SPEED == 3, f'the speed is {model.SPEED}'\n";
  const model = 'SPEED = 2\n';
  const entryOf = (text) => `gears/model.py,sha256=${createHash('sha256').update(text).digest('base64url')},10\n`;

  it.each([
    ['lists it', entryOf(model), 'infrastructure'],
    ['does not list it', '', 'unknown'],
    ['lists another content', entryOf('SPEED = 3\n'), 'unknown'],
  ])("where Python's record %s", async (_, entry, verdict) => {
    const env = { PYTHONPATH: `${temporaryFolder()}/hostedtoolcache/site-packages` };
    const before = () =>
      writeFiles(env.PYTHONPATH, {
        'gears/__init__.py': '',
        'gears/model.py': model,
        'gears-1.dist-info/METADATA': 'Name: gears\nVersion: 1\n',
        'gears-1.dist-info/RECORD': `gears/__init__.py,,\n${entry}`,
      });
    const command = ['/usr/bin/python3', '-B', 'check.py'];
    const { failure } = await run({ ...python, history: [{ 'check.py': check }], before, env, command });
    expect(failure.verdict).toBe(verdict);
  });

  it.each([
    [60, 'infrastructure'],
    [-60, 'unknown'],
  ])("where npm's install ended %i seconds after it was written", async (seconds, verdict) => {
    const before = (dir) => {
      writeFiles(`${dir}/node_modules`, { 'gears/package.json': '{}', 'gears/7': '2\n', '.package-lock.json': '{}' });
      const end = Date.now() / 1000 + seconds;
      fs.utimesSync(`${dir}/node_modules/.package-lock.json`, end, end);
    };
    const history = [{ 'check.sh': checking('read speed < node_modules/gears/7')['check.sh'] }];
    expect((await run({ files: checking(''), history, change: HEAVIER, before })).failure.verdict).toBe(verdict);
  });
});

it('a virtual environment is known under any name', async () => {
  const { failure } = await run({
    files: {
      '.gitignore': 'tools/\n',
      'mill.py': 'SPEED = 3\n',
      'check.py': "import mill\nassert mill.SPEED == 3, f'the speed is {mill.SPEED}'\n",
    },
    history: [{ 'mill.py': ['3', '2'] }],
    change: { 'mill.py': 'SPEED = 2\nCOLOUR = 1\n' },
    before: (dir) => execFileSync('/usr/bin/python3', ['-m', 'venv', '--without-pip', `${dir}/tools`]),
    command: ['tools/bin/python', '-B', 'check.py'],
  });
  expect(failure.cause).toBe('broken-base');
});

it('bytecode that Python never checks is made anew for each side', async () => {
  const { failure } = await run({
    files: { '.gitignore': '__pycache__/\n', 'mill.py': 'SPEED = 3\n', 'check.py': '' },
    history: [{ 'check.py': "import mill\nassert mill.SPEED == 3, f'the speed is {mill.SPEED}'\n" }],
    change: { 'mill.py': ['3', '2'] },
    before: (dir) => execFileSync('/usr/bin/python3', ['-m', 'compileall', '--invalidation-mode=unchecked-hash', dir]),
    command: ['/usr/bin/python3', 'check.py'],
  });
  expect(failure.verdict).toBe('related');
});

describe.concurrent('a test that passes at no commit', () => {
  const history = [{ a: '1' }];
  it('is excused where the runs take nothing new', async () => {
    expect((await run({ files: checking('speed=2'), history, change: HEAVIER })).failure.cause).toBe('broken-base');
  });

  it('is not excused where they take a new package, which a step may have rewritten', async () => {
    const before = (dir) => writeFiles(dir, { 'node_modules/gears/package.json': '{}', 'node_modules/gears/7': '2\n' });
    const { failure } = await run({
      files: checking('read speed < node_modules/gears/7'),
      history,
      change: SLOWER,
      before,
    });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });

  it("is not excused where it shows the value of one of the project's variables", async () => {
    const { failure } = await run({ files: checking('speed=$TEETH'), history, change: SLOWER, env: { TEETH: '24' } });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });
});

describe.concurrent('a culprit', () => {
  it('is not named where a later commit edits a file from which a script may write into a package', async () => {
    const files = { ...checking('read teeth < node_modules/gears/7'), 'generate.sh': 'convert schema.json\n' };
    const before = (dir) => writeFiles(dir, { 'node_modules/gears/package.json': '{}', 'node_modules/gears/7': '2\n' });
    const { failure } = await run({ files, history: [SLOWER, { 'schema.json': '{}' }], change: HEAVIER, before });
    expect([failure.cause, failure.culprit?.commit]).toEqual(['broken-base', undefined]);
  });

  it('is not named where a later commit edits a template that a job may copy', async () => {
    const { failure } = await run({ history: [SLOWER, { '.env.example': 'TEETH=2\n' }], change: HEAVIER });
    expect([failure.cause, failure.culprit?.commit]).toEqual(['broken-base', undefined]);
  });

  it('is not named where it fails only with the outputs of a later commit', async () => {
    const history = [{ 'check.sh': ['${PARTS:-lib}', 'out'] }, SLOWER];
    const { failure } = await run({
      history,
      change: HEAVIER,
      flags: ['--build', '[ -f out/wheel.sh ] || { mkdir -p out; cp lib/* out; }'],
    });
    expect(failure.cause).toBe('broken-base');
    expect(failure.culprit?.commit).toBeUndefined();
  });
});

describe.concurrent('a compiled program that an earlier step made', () => {
  const files = {
    'wheel.js': 'exports.speed = 3;\n',
    'assemble.js': 'const speed = 3;\n',
    'check.js': '',
  };
  const check = `require('./wheel.js');
require('assert').equal(require('child_process').spawnSync(process.env.PLACE + '/7').status, 0);`;
  it.each([
    ['wheel.js', '', 'infrastructure'],
    ['wheel.js', 'exports.speed = 2;', 'unknown'],
    ['assemble.js', '', 'unknown'],
  ])('may hold a script that the run loads only as text: %s with "%s" is %s', async (script, embedded, verdict) => {
    const env = { PLACE: temporaryFolder() };
    const before = () => {
      placeProgram(`${env.PLACE}/7`);
      fs.appendFileSync(`${env.PLACE}/7`, embedded);
    };
    const { failure } = await run({
      files,
      history: [{ 'check.js': check }],
      change: { [script]: ['3', '2'] },
      before,
      env,
      command: [process.execPath, 'check.js'],
    });
    expect(failure.verdict).toBe(verdict);
    // Without that text, nothing in this program points to the project, so it is probably a download.
    if (verdict === 'unknown')
      expect(JSON.stringify(failure.evidence)).toContain(embedded ? 'step wrote' : 'step installed');
  });
});

describe.concurrent("the metadata of the project's own Python package", () => {
  it.each([
    ['VERSION = "2.0"', 'unknown'],
    ['COLOUR = "red"', 'infrastructure'],
  ])('and the edit %s give %s', async (line, verdict) => {
    const check =
      "import mill\nfrom importlib.metadata import version\nassert version('mill') == '1.0', 'the version is ' + version('mill')\n";
    const files = { '.gitignore': '*.egg-info/\n', 'mill.py': 'VERSION = "1.0"\n', 'check.py': check };
    const before = (dir) => writeFiles(dir, { 'mill.egg-info/PKG-INFO': 'Name: mill\nVersion: 2.0\n' });
    const { failure } = await run({
      files,
      change: { 'mill.py': `${line}\n` },
      before,
      command: ['/usr/bin/python3', '-B', 'check.py'],
    });
    expect(failure.verdict).toBe(verdict);
  });
});

describe.concurrent('a document', () => {
  it('is not excused where the check passes for want of any page', async () => {
    const files = { ...checking('! grep -qrs still out || speed=2'), 'README.md': 'It turns.\n' };
    const before = (dir) => writeFiles(dir, { 'out/index.html': 'still' });
    expect((await run({ files, change: { 'README.md': 'It is still.\n' }, before })).failure).toMatchObject(
      NOT_EXCUSED,
    );
  });

  it.each([
    ['README.md', 'the wheel stands still', 'unknown'],
    ['README.md', 'something else', 'infrastructure'],
    ['letters/welcome.md', 'something else', 'unknown'],
  ])('%s, where an earlier step wrote a page that says "%s", is %s', async (document, words, verdict) => {
    const files = {
      ...checking('[ -f out/index.html ] || exit 9; grep -q turns out/index.html || speed=2'),
      [document]: '# Mill\n\nthe wheel turns\n',
    };
    const before = (dir) => writeFiles(dir, { 'out/index.html': `<p>${words}</p>` });
    const { failure } = await run({ files, change: { [document]: ['turns', 'stands still'] }, before });
    expect(failure.verdict).toBe(verdict);
  });
});
