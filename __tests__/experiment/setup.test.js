// Changes to files that only an earlier step acts on. In each case the base fails as the change does.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { temporaryFolder, writeFiles } from '../support/repo.js';
import { MILL, run, SLOWER } from './mill.js';

const EXCUSED = { cause: 'broken-base', rule: 'experiment' };
const NOT_EXCUSED = { verdict: 'unknown', experiment: { base: { failed: 8 } } };

describe.concurrent("a list of Node's packages", () => {
  const manifest = (packages) => `${JSON.stringify({ name: 'mill', devDependencies: packages }, null, 2)}\n`;
  const installed = (name, version, code = '', dependencies = {}) => ({
    [`node_modules/${name}/package.json`]: JSON.stringify({ name, version, dependencies }),
    [`node_modules/${name}/index.js`]: code,
  });
  const files = {
    '.gitignore': 'node_modules/\n',
    'package.json': manifest({ gears: '1.0.0', paint: '1.0.0' }),
    'wheel.js': "require('gears');\nexports.speed = 3;\n",
    'check.js': "require('assert').equal(require('./wheel.js').speed, 3);\n",
  };
  const broken = { 'wheel.js': ['3', '2'] };
  const failureOf = async (packages, modules, history = [broken]) => {
    const [change, command] = [{ 'package.json': manifest(packages) }, [process.execPath, 'check.js']];
    return (await run({ files, history, change, command, before: (dir) => writeFiles(dir, modules) })).failure;
  };

  it.each([
    ['adds', { paint: '1.0.0', tar: '2.0.0' }],
    ['updates', { paint: '2.0.0' }],
  ])('only leans away where it %s a package that the run does not use, after an install', async (_, packages) => {
    expect(await failureOf({ gears: '1.0.0', ...packages }, installed('gears', '1.0.0'))).toMatchObject({
      ...NOT_EXCUSED,
      leans: 'infrastructure',
    });
  });

  it('is no part of the change where an install has left an untracked lock file', async () => {
    const lock = JSON.stringify({ packages: { 'node_modules/gears': { version: '1.0.0' } } }, null, 2);
    const before = (dir) => writeFiles(dir, { ...installed('gears', '1.0.0'), 'package-lock.json': lock });
    const [change, command] = [{ 'wheel.js': ["');", "'); // turns"] }, [process.execPath, 'check.js']];
    expect((await run({ files, history: [broken], change, command, before })).failure).toMatchObject(EXCUSED);
  });

  it('is excused where it drops a package, and the build installs those of each side', async () => {
    const [gears, paint] = ['gears', 'paint'].map((name) => {
      const own = { 'package.json': JSON.stringify({ name, version: '1.0.0' }), 'index.js': '' };
      return `file:${writeFiles(temporaryFolder(), own)}`;
    });
    const [base, head] = [manifest({ gears, paint }), manifest({ gears })];
    const { failure } = await run({
      files: { ...files, 'package.json': base },
      history: [broken],
      change: { 'package.json': head },
      flags: ['--build', 'npm install --install-links --offline --no-audit --no-package-lock'],
      command: [process.execPath, 'check.js'],
      env: { HOME: temporaryFolder(), npm_config_update_notifier: 'false' },
    });
    expect(failure).toMatchObject(EXCUSED);
  });

  it('leans to an update after which the test fails at old commits too, as it may have taken a package along', async () => {
    const modules = installed(
      'gears',
      '1.0.0',
      "try { require('oil'); } catch { require('assert').equal('dry', 'oiled'); }",
    );
    const failure = await failureOf({ gears: '1.0.0', paint: '2.0.0' }, modules, [{ a: '1' }, { a: '2' }]);
    expect(failure).toMatchObject({ ...NOT_EXCUSED, leans: 'related' });
    expect(JSON.stringify(failure.evidence)).toContain('also fails at the older commit');
  });

  it.each([
    ['gears', undefined],
    ['paint', expect.anything()],
  ])('lets a culprit be named after an update of %s only if the run does not use that', async (name, culprit) => {
    const history = [broken, { 'package.json': manifest({ gears: '1.0.0', paint: '1.0.0', [name]: '2.0.0' }) }];
    const before = (dir) => writeFiles(dir, installed('gears', '2.0.0'));
    const change = { 'wheel.js': ['exports', '// Slow.\nexports'] };
    const { failure } = await run({ files, history, change, before, command: [process.execPath, 'check.js'] });
    expect([failure.cause, failure.culprit ?? undefined]).toEqual(['broken-base', culprit]);
  });

  it("leans to the change where the project's code uses the new version, though an older commit passes", async () => {
    const history = [{ 'wheel.js': "exports.speed = require('gears').speed;\n" }];
    const modules = installed('gears', '2.0.0', 'exports.speed = 2;');
    expect(await failureOf({ gears: '^2.0.0', paint: '1.0.0' }, modules, history)).toMatchObject({
      ...NOT_EXCUSED,
      leans: 'related',
    });
  });

  it('is not excused where it drops a package that the base has just begun to try', async () => {
    const history = [
      { 'wheel.js': "try { exports.speed = require('pa' + 'int').speed; } catch { exports.speed = 0; }" },
    ];
    expect(await failureOf({ gears: '1.0.0' }, installed('gears', '1.0.0'), history)).toMatchObject(NOT_EXCUSED);
  });
});

describe.concurrent("a list of Python's packages", () => {
  const installed = (name, version, module, needs = '') => ({
    [`${name}-${version}.dist-info/METADATA`]: `Name: ${name}\nVersion: ${version}\nRequires-Dist: ${needs}\n`,
    [`${name}-${version}.dist-info/RECORD`]: `${module}.py,,\n`,
    [`${module}.py`]: '',
  });
  const lockOf = (gears, paint) =>
    `version = 1\n${Object.entries({ 'mill-gears': gears, paint })
      .map(
        ([name, version]) => `\n[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { registry = "a" }\n`,
      )
      .join('')}`;
  const files = {
    '.gitignore': '__pycache__/\n',
    'requirements.txt': 'Mill_Gears==1.0\nPyPaint==1.0\n',
    'uv.lock': lockOf('1.0', '1.0'),
    'wheel.py': 'import cogs\nspeed = 3\n',
    'check.py': 'import wheel\nassert wheel.speed == 3, f"the speed is {wheel.speed}"\n',
  };
  const failureOf = async (change, packages, { history = [{ 'wheel.py': ['3', '2'] }], isOld = true } = {}) => {
    const env = { PYTHONPATH: temporaryFolder() };
    const install = () => writeFiles(env.PYTHONPATH, packages);
    // A file's time moves in steps of some milliseconds.
    if (isOld) await sleep(50, install());
    const [before, command] = [isOld ? undefined : install, ['/usr/bin/python3', '-B', 'check.py']];
    return (await run({ files, history, change, before, env, command })).failure;
  };
  const UPDATES = [
    ['requirements.txt', ['Gears==1.0', 'Gears==2']],
    ['uv.lock', lockOf('2.0', '1.0')],
  ];

  it.each(UPDATES)('is excused where nothing has been installed since the change to %s', async (file, edit) => {
    const failure = await failureOf({ [file]: edit }, installed('mill_gears', '1.0', 'cogs'));
    expect(failure).toMatchObject(EXCUSED);
    expect(JSON.stringify(failure.evidence)).toContain(`made from your work's \`${file}\``);
  });

  it.each(UPDATES)('is not excused where the run uses the version of %s, however old that is', async (file, edit) => {
    expect(await failureOf({ [file]: edit }, installed('mill_gears', '2.0', 'cogs'))).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused where the run uses what an added package brings along, however old that is', async () => {
    const packages = { ...installed('tar', '1.0', 'tar', 'oil<2'), ...installed('oil', '1.0', 'cogs') };
    const change = { 'requirements.txt': `${files['requirements.txt']}tar\n` };
    expect(await failureOf(change, packages)).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused where it uses a new module of which no package is known', async () => {
    const change = { 'requirements.txt': ['Gears==1.0', 'Gears==2.0'] };
    expect(await failureOf(change, { 'cogs.py': '' }, { isOld: false })).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused for an option of the installer, where packages were installed since', async () => {
    const change = { 'requirements.txt': `--pre\n${files['requirements.txt']}` };
    expect(await failureOf(change, installed('oil', '2.0rc1', 'cogs'), { isOld: false })).toMatchObject(NOT_EXCUSED);
  });

  it.each(['paint', 'colours'])(
    'leans to a change that drops a package, whose module %s is optional',
    async (module) => {
      const history = [{ 'wheel.py': `try:\n    from ${module} import speed\nexcept Exception:\n    speed = 0\n` }];
      const change = { 'requirements.txt': ['PyPaint==1.0\n', ''] };
      const failure = await failureOf(change, installed('mill_gears', '1.0', 'cogs'), { history, isOld: false });
      expect(failure).toMatchObject({ ...NOT_EXCUSED, leans: 'related' });
    },
  );
});

describe.concurrent('a file that the command does not read', () => {
  const files = { ...MILL, 'tox.ini': 'gears = 3\n' };
  const change = { 'tox.ini': 'gears = 2\n' };
  const loading = (line) => [{ 'lib/wheel.sh': ['colour=red', line] }];

  it('is excused where the run uses nothing newer than the change, and a recent commit passes', async () => {
    const { failure, commits } = await run({ files, history: [SLOWER], change });
    expect(failure).toMatchObject({ ...EXCUSED, culprit: { commit: commits[0] } });
  });

  it("is excused where it sets an option of Meson, and the job takes only CMake's cache", async () => {
    const project = { files: { ...MILL, 'meson_options.txt': "option('paint', value: 'red')\n" }, history: [SLOWER] };
    const flags = ['--build', 'mkdir -p out; echo > out/CMakeCache.txt; echo > out/a.o'];
    const command = ['sh', '-c', 'cmake () { cat out/CMakeCache.txt; }; cmake -B out; sh check.sh'];
    const { failure } = await run({ ...project, change: { 'meson_options.txt': ['red', 'blue'] }, flags, command });
    expect(failure).toMatchObject(EXCUSED);
  });

  it("is not excused where it is a header that Go's cache may hold", async () => {
    const project = { files: { ...MILL, 'a.go': 'package a\nimport "C"\n', 'c/a.h': 'int a;\n' }, history: [SLOWER] };
    expect((await run({ ...project, change: { 'c/a.h': 'int b;\n' } })).failure).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused where its use is not known, as a step may have set anything from it', async () => {
    const { failure } = await run({
      files: { ...MILL, 'ci/umask': 'open\n' },
      history: [SLOWER],
      change: { 'ci/umask': 'shut\n' },
    });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });

  it('leans to the change where its option is a part of a variable', async () => {
    const project = { files: { ...MILL, flags: '-O2\n' }, history: [SLOWER], change: { flags: '-O2\n-fslow=yes\n' } };
    const { failure } = await run({ ...project, env: { CFLAGS: '-O2 -fslow=yes' } });
    expect(failure).toMatchObject({ ...NOT_EXCUSED, leans: 'related' });
  });

  it('only leans where no recent commit passes', async () => {
    const { failure } = await run({ files: { ...files, 'lib/zinc.sh': 'speed=1\n' }, history: [{ a: '1' }], change });
    expect(failure).toMatchObject({ ...NOT_EXCUSED, leans: 'infrastructure' });
  });

  it.each([
    ['the run', [], loading('read speed < $(cat place)/s')],
    ['the build', ['--build', 'mkdir -p out; cat $(cat place)/s > out/s'], loading('read speed < out/s')],
  ])('is not excused where %s reads what an earlier step made of it', async (_, flags, history) => {
    const place = temporaryFolder();
    const before = () => writeFiles(place, { s: '2\n' });
    const { failure } = await run({ files: { ...files, place }, history, change, flags, before });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused where its value is in a variable that the code reads', async () => {
    const { failure } = await run({ files, history: loading('speed=$TEETH'), change, env: { TEETH: '2' } });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });

  it.each([
    ['a variable', 'TEETH=3\n', 'speed=${TEETH:-0}'],
    ['a variable of a made-up name', 'MILL_TEETH=3\n', 'speed=$(printenv "MILL_$(echo TEETH)" || echo 0)'],
    ['a folder', 'summer\n', '[ -e out/summer/speed ] || speed=0'],
    ['a program', 'greaser\n', 'command -v greaser > /dev/null || speed=0'],
  ])('is not excused where it no longer names %s that the run looks for', async (_, text, line) => {
    const project = { files: { ...MILL, 'ci/needs': text }, history: loading(line), change: { 'ci/needs': '\n' } };
    expect((await run(project)).failure).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused where it keeps an earlier step from making what the run looks for', async () => {
    const project = { files: { ...MILL, skipped: 'winter\n' }, history: loading('[ -e out/7/speed ] || speed=0') };
    const before = (dir) => writeFiles(dir, { 'out/8/speed': '3' });
    expect((await run({ ...project, change: { skipped: 'winter\n7\n' }, before })).failure).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused where git has acted on it', async () => {
    const { failure } = await run({ history: [SLOWER], change: { '.gitattributes': '*.txt eol=crlf\n' } });
    expect(failure).toMatchObject(NOT_EXCUSED);
  });

  it('is not excused in a job whose workflow names it', async () => {
    const project = { files: { ...files, '.github/workflows/ci.yml': 'run: set-up tox.ini\n' }, history: [SLOWER] };
    expect((await run({ ...project, change, env: { CI: 'true' } })).failure).toMatchObject(NOT_EXCUSED);
  });
});
