import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { stepLog } from '../../support/logs.js';

const PROJECT = {
  'docs/oven.md': '# Oven\n',
  'bake.py': 'print(1)\n',
  'src/tray.c': 'int tray;\n',
  'all-checks': 'set -eo pipefail\ncmake --build . | tee report.txt\n',
};
const DOCS = { 'docs/oven.md': 'Teh oven\n' };
const FULL = 'tee: report.txt: No space left on device';
const DOWN = 'curl: (22) The requested URL returned error: 502';
const KEEPS_STATUS = './check || status=$?\n./publish\nexit $status';

const noise = (count) => Array.from({ length: count }, (_, index) => `baked loaf ${index}`);
const logOf = (script, output) =>
  stepLog(script, output, `##[error]Process completed with exit code ${output.endsWith(DOWN) ? 22 : 1}.`);
const judgeStep = (script, lines, edits = DOCS) =>
  judge(logOf(script, lines.flat().join('\n')), edits, { project: PROJECT });

describe.each([
  [30, FULL],
  [1500, DOWN],
  [6000, FULL],
])('among %i other lines, and before "%s"', (count, fault) => {
  const around = (line) => [noise(count), line, noise(count), fault];

  it.each(['ERROR: docs/oven.md has no heading', 'docs/oven.md:1: Teh ==> The'])(
    'does not excuse a change that "%s" complains of',
    async (line) => {
      const result = await judgeStep('./all-checks', around(line));
      expect(result).toMatchObject({ verdict: 'unknown', leans: 'related', kind: 'environment' });
      expect(result.says).toContain(`Before that, the step printed \`${line}\``);
      expect(result.nextStep).toContain('earlier message');
    },
  );

  it.each(['ERROR: docs/mill.md has no heading', 'copied docs/oven.md', 'docs/oven.md:1: note: first seen here'])(
    'still excuses the change after "%s"',
    async (line) => {
      expect((await judgeStep('./all-checks', around(line))).verdict).toBe('infrastructure');
    },
  );

  it('reports an error that names no file, if the script keeps exit statuses', async () => {
    const { verdict, failures } = await judgeStep(KEEPS_STATUS, around('ERROR: a page has no heading'));
    expect(verdict).toBe('unknown');
    expect(failures.map(({ message }) => message)).toEqual(['ERROR: a page has no heading', fault]);
  });

  it('takes a misspelling for a failure only if no command is run for advice', async () => {
    const lines = around('docs/oven.md:1: Teh ==> The');
    expect(await judgeStep(KEEPS_STATUS, lines)).toMatchObject({ verdict: 'related', kind: 'lint' });
    expect((await judgeStep(`codespell || true\n${KEEPS_STATUS}`, lines)).verdict).toBe('unknown');
  });
});

describe('a script that goes on after a command fails', () => {
  const output = ['checking the pages', 'Failed to connect to the mirror', DOWN].join('\n');
  const judgeCalled = (text) =>
    judge(logOf('bash ci/all.sh', output), DOCS, { project: { ...PROJECT, 'ci/all.sh': text } });

  it.each([
    KEEPS_STATUS,
    'set +e\n./check\n./publish',
    './check\nchecked=$?\n./publish\n[ $checked = 0 ]',
    'if ! ./check; then\n  failed=1\nfi\n./publish\n[ -z "$failed" ]',
  ])('is never excused, because a check can fail in silence: %j', async (script) => {
    for (const result of [await judgeStep(script, [output]), await judgeCalled(script)]) {
      expect(result).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
      expect(result.says).toContain('goes on after a command fails');
    }
  });

  it.each(['set -e\n./check || true\n./publish', 'finish() {\n  code=$?\n}\ntrap finish EXIT\n./publish'])(
    'is not this one: %j',
    async (script) => expect((await judgeCalled(script)).verdict).toBe('infrastructure'),
  );

  it('is not excused for a missing package either', async () => {
    const missing = ['E: Unable to locate package librye-dev'];
    expect((await judgeStep('apt-get install librye-dev', missing)).verdict).toBe('infrastructure');
    expect((await judgeStep(`${KEEPS_STATUS}\napt-get install librye-dev`, missing)).verdict).toBe('unknown');
  });
});

describe.each([
  FULL,
  "ERROR: Could not install packages due to an OSError: HTTPSConnectionPool(host='example.org'): too many 503 error responses",
])('a script that ends on "%s"', (fault) => {
  const judgeWith = (scripts, output = `checking\n${fault}`) =>
    judge(stepLog('./ci/all.sh', output), DOCS, { project: { ...PROJECT, ...scripts } });
  const CALLS_ANOTHER = { 'ci/all.sh': 'set -e\n"$(dirname "$0")/inner.sh"\n' };

  it.each([
    ['is not in the repository', {}, 'could not read `./ci/all.sh`'],
    ['calls one that is not', CALLS_ANOTHER, 'could not read `inner.sh`'],
    ['calls one that goes on', { ...CALLS_ANOTHER, 'ci/inner.sh': KEEPS_STATUS }, '`ci/inner.sh` goes on'],
  ])('may have failed in silence before, if it %s', async (_, scripts, reason) => {
    const { verdict, says } = await judgeWith(scripts);
    expect(verdict).toBe('unknown');
    expect(says).toContain(reason);
  });

  it.each([
    'python3 ci.py',
    'python -m tools.ci --all',
    'CI=1 node scripts/ci.mjs',
    'npm run ci',
    'yarn verify',
    './ci/all.ps1',
    'uv run ci',
    'tox -e all',
    'xargs -n1 ./one < checks.txt',
    'all-checks',
    '"$RUNNER" --all',
    'make everything',
  ])('may have too, inside %s', async (command) => {
    for (const log of [stepLog(command, `checking\n${fault}`), stepLog('./go', `+ ${command}\n${fault}`)]) {
      const result = await judge(log, DOCS, { project: PROJECT });
      expect(result).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
      expect(result.says).toContain('may have gone on after a check failed in silence');
    }
    expect((await judgeWith({ 'ci/all.sh': `set -e\n${command}\n` })).verdict).toBe('unknown');
  });

  it('may have too, if a script without an extension is not a shell script', async () => {
    const project = { ...PROJECT, 'ci/all': '#!/usr/bin/env ruby\nok = system("check")\n' };
    expect((await judge(stepLog('./ci/all', fault), DOCS, { project })).verdict).toBe('unknown');
  });

  it.each(['python -m pip install rye', 'node --version\nnpm ci\npip3 install rye', '.venv/bin/pip wheel .'])(
    'is excused in %j, which runs no check',
    async (script) =>
      expect((await judge(stepLog(script, fault), DOCS, { project: PROJECT })).verdict).toBe('infrastructure'),
  );

  it.each([
    ['the step', 'install-extras || true\ncheck', {}],
    ['a script that lacks set -e', 'bash ci/all.sh', { 'ci/all.sh': 'install-extras\ncheck\n' }],
    ['a script whose first line is not used', 'sh ci/all.sh', { 'ci/all.sh': '#!/bin/sh -e\ninstall-extras\ncheck\n' }],
    ['a trap', "trap 'install-extras' EXIT\ncheck", {}],
  ])('may have failed in silence afterwards, if %s goes on', async (_, script, files) => {
    const result = await judge(stepLog(script, fault), DOCS, { project: { ...PROJECT, ...files } });
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
    expect(result.says).toContain('goes on if `install-extras` fails');
  });

  it.each([
    ['\t@install-extras; check', 'unknown'],
    ['\t-$(PIP) install extras\n\tcheck', 'unknown'],
    ['\t@cd $(SRC) && \\\n\t  pip install $$EXTRAS\n\ttest -f done', 'infrastructure'],
    ['\t$(RUN) everything', 'unknown'],
    ['\ttest -f done', 'unknown'],
  ])('is read from the recipe %j', async (recipe, verdict) => {
    const log = stepLog('make check', `${fault}\nmake: *** [Makefile:3: check] Error 1`);
    const project = { ...PROJECT, Makefile: `other:\n\ta; b\ncheck: other\n${recipe}\n` };
    expect((await judge(log, DOCS, { project })).verdict).toBe(verdict);
  });

  it.each(['./scripts/test', './scripts/install'])('does not take %s for the tool of that name', async (script) => {
    const project = { ...PROJECT, [script.slice(2)]: 'pip install rye\ncheck\n' };
    expect((await judge(stepLog(`pip install oats\n${script}`, fault), DOCS, { project })).verdict).toBe('unknown');
  });

  it('may have too, if the log shows no script', async () => {
    expect((await judge(`checking\n${fault}\n`, DOCS, { project: PROJECT })).verdict).toBe('unknown');
  });

  it('is excused if every script stops at a failure', async () => {
    expect((await judgeWith({ ...CALLS_ANOTHER, 'ci/inner.sh': 'set -e\npip install rye\n' })).verdict).toBe(
      'infrastructure',
    );
  });

  it('is excused if the shell traces its commands, and ran none after that', async () => {
    expect((await judgeWith({}, `+ pip install rye\n${fault}`)).verdict).toBe('infrastructure');
    expect((await judgeWith({}, `+ pip install rye\n${fault}\n+ exit 1`)).verdict).toBe('unknown');
    expect((await judgeWith({}, `+ set +x\n${fault}`)).verdict).toBe('unknown');
  });

  it('does not trust the trace of a script that turns it off unseen', async () => {
    const script = 'set -x\npip install rye\n{ set +x; } 2>/dev/null\npip install oats || true\ncheck';
    const log = stepLog(script, `+ pip install rye\n${fault}`);
    expect((await judge(log, DOCS, { project: PROJECT })).verdict).toBe('unknown');
  });
});

it.each([
  ['src/tray.c has no copyright line', 'unknown', 'related'],
  ['src/tray.c:1: warning: Member tray is not documented.', 'unknown', 'infrastructure'],
  ["src/tray.c:1:5: warning: unused variable 'tray' [-Wunused-variable]", 'infrastructure', null],
  ['cc -O2 -c src/tray.c -o tray.o', 'infrastructure', null],
])('weighs "%s" before an outage', async (line, verdict, leans) => {
  expect(await judgeStep('./go', [line, DOWN], { 'src/tray.c': 'long tray;\n' })).toMatchObject({ verdict, leans });
});

it('reports warnings that were treated as errors before an outage', async () => {
  const lines = [
    "docs/index.rst:4: WARNING: undefined label: 'oven'",
    'build finished with problems, 1 warning (with warnings treated as errors).',
    DOWN,
  ];
  expect((await judgeStep('./go', lines)).failures.map(({ kind }) => kind)).toEqual(['lint', 'environment']);
});

it.each([
  ['flake8 . || true', 'unknown'],
  ['ruff check --exit-zero .', 'unknown'],
  ['flake8 . || status=1', 'related'],
])('blames a finding only if it can fail the step: %s', async (command, verdict) => {
  const lines = ["bake.py:1:1: F401 'os' imported but unused", DOWN];
  expect((await judgeStep(`${command}\n./publish`, lines, { 'bake.py': 'import os\n' })).verdict).toBe(verdict);
});

it("sees a full disk behind tar's last words", async () => {
  const lines = [
    'tar (child): site.tgz: Cannot write: No space left on device',
    'tar (child): Error is not recoverable: exiting now',
    'tar: Child returned status 2',
  ];
  expect((await judgeStep('./go', lines)).problem).toBe('the disk is full');
});

it('finds a misspelling in the middle of a long step that fails later because of it', async () => {
  const lines = [noise(5000), 'docs/oven.md:1: Teh ==> The', noise(5000)];
  expect(await judgeStep(KEEPS_STATUS, lines)).toMatchObject({ verdict: 'related', kind: 'lint' });
});

it("reports a program's own mistake, and not an exception that it caught", async () => {
  const traceback = ['Traceback (most recent call last):', '  File "bake.py", line 1, in <module>', "KeyError: 'rye'"];
  const kindsOf = async (...lines) => (await judgeStep('./go', lines)).failures.map(({ kind }) => kind);
  expect(await kindsOf(traceback, FULL)).toEqual(['other', 'environment']);
  expect(
    await kindsOf(traceback, '', 'During handling of the above exception, another exception occurred:', FULL),
  ).toEqual(['environment']);
  expect(await kindsOf('TypeError: fetch failed', DOWN)).toEqual(['environment']);
});

it('does not say that a compiler ran when another program is killed', async () => {
  const { problem } = await judgeStep('./go', ['./go: line 2:  4711 Killed                  timeout -s KILL 5 ./bake']);
  expect(problem).toBe('a program was killed, which usually means that memory or time ran out');
});

describe('a Python program that ends with a traceback of an outage', () => {
  const traceback = (file, scope = '<module>') =>
    [
      'Traceback (most recent call last):',
      `  File "/work/mill/${file}", line 9, in ${scope}`,
      '    send()',
      '  File "/usr/lib/python3.11/urllib/request.py", line 643, in http_error_default',
      'urllib.error.HTTPError: HTTP Error 503: Service Unavailable',
    ].join('\n');

  it.each([
    ['did not catch it', traceback('ci/send.py'), 'send()\n', 'infrastructure'],
    ['caught it in a function', traceback('ci/send.py', 'main'), 'main()\n', 'unknown'],
    ['may have printed it', traceback('ci/send.py'), 'try: send()\nexcept: traceback.print_exc()\n', 'unknown'],
    ['started another, which did not catch it', traceback('ci/other.py'), 'run()\n', 'unknown'],
  ])('and %s', async (_, output, source, verdict) => {
    const project = { ...PROJECT, 'ci/send.py': source };
    expect((await judge(stepLog('python3 ./ci/send.py', output), DOCS, { project })).verdict).toBe(verdict);
  });
});

describe("pip's outage at the end of a step", () => {
  const OUTAGE =
    "ERROR: Could not install packages due to an OSError: HTTPSConnectionPool(host='example.org'): too many 503 error responses";

  it.each(['git commit -m tidy', 'npm install --silent', 'dev update'])(
    'may come from a hook of %j, which then failed in silence',
    async (command) => {
      const result = await judge(stepLog(command, OUTAGE), DOCS, { project: PROJECT });
      expect(result).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
      expect(result.says).toContain('does not start itself');
    },
  );

  it("may come from the script of one of CMake's custom targets", async () => {
    const output = `${OUTAGE}\ngmake[2]: *** [CMakeFiles/check.dir/build.make:70: CMakeFiles/check] Error 1`;
    expect((await judge(stepLog('cmake --build build', output), DOCS, { project: PROJECT })).verdict).toBe('unknown');
  });
});

it('excuses a tool that we know only by its verb', async () => {
  const output = 'error: failed to lookup address information: Temporary failure in name resolution';
  expect((await judgeStep('uv python install 3.13', [output])).verdict).toBe('infrastructure');
});
