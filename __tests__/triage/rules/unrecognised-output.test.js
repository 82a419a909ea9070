import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { failedEdge, ninjaLog, stepLog } from '../../support/logs.js';

const PROJECT = {
  'bake.sh': 'set -eu\nHEAT=200\necho "$HEAT"\n',
  'get.sh': 'curl -f https://flour.example/rye-1.0.tgz\n',
  'knead.py': 'turns = 1\n',
  'requirements.txt': 'yeast==1.0\n',
  'meson.build': "project('oven')\nexecutable('oven', 'oven.c', link_with: tray)\n",
  'oven.c': 'int main() {}\n',
};
const edit = (path, from, to) => ({ [path]: PROJECT[path].replace(from, to) });
const ELSEWHERE = edit('knead.py', '1', '2');
const judgeStep = (script, output, edits) => judge(stepLog(script, output), edits, { project: PROJECT });

describe('output that no other rule understands', () => {
  it.each([
    [
      'bake.sh: line 3: ehco: command not found',
      edit('bake.sh', 'echo', 'ehco'),
      'line 3 of `bake.sh`, which this PR wrote',
    ],
    ['heating\nbake.sh: line 3: HEAT: unbound variable', edit('bake.sh', 'HEAT=', 'WARMTH='), '`bake.sh`'],
    ['error: the oven is cold', edit('bake.sh', '200', '20'), "which the step's commands name"],
  ])('leans to the change for %j', async (output, edits, reason) => {
    const result = await judgeStep('sh bake.sh', output, edits);
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'related', message: output.split('\n').at(-1) });
    expect(result.says).toContain(reason);
    expect((await judgeStep('sh bake.sh', output, ELSEWHERE)).says).not.toContain(reason);
  });

  it('makes nothing of a warning on an edited line', async () => {
    const output = 'knead.py:1: DeprecationWarning: turns\nerror: the oven is cold';
    expect((await judgeStep('sh bake.sh', output, ELSEWHERE)).says).not.toMatch(/points to|output names/);
  });
});

it('leans to a change that removes the name which a Go compile misses', async () => {
  const project = {
    'oven/heat.go': 'func Warm() {}\n',
    'oven/tray.go': 'func Slide() {}\n',
    'oven/bake.go': '\n\n\n\n\n\treturn Warm()\n',
  };
  const log = stepLog('go build ./...', '# bakery/oven\noven/bake.go:6:10: undefined: Warm');
  expect((await judge(log, { 'oven/heat.go': ['Warm', 'Heat'] }, { project })).leans).toBe('related');
  expect((await judge(log, { 'oven/tray.go': ['Slide', 'Push'] }, { project })).leans).not.toBe('related');
});

it("quotes a linter's first finding where the change did not write that line", async () => {
  const { says } = await judgeStep('flake8', "bake.py:1:1: F401 'os' imported but unused", ELSEWHERE);
  expect(says).toContain("'os' imported but unused");
});

describe('an outage', () => {
  const failed = (status) => `curl: (22) The requested URL returned error: ${status}`;
  const NO_VERSIONS = [
    'ERROR: Could not find a version that satisfies the requirement yeast==1.1 (from versions: none)',
    'ERROR: No matching distribution found for yeast==1.1',
  ].join('\n');

  it.each([
    ['a new version', failed(503), edit('get.sh', '1.0', '1.1'), 'infrastructure'],
    ['a new host', failed(503), edit('get.sh', 'flour', 'flower'), 'related'],
    ['an unrelated program', failed(503), ELSEWHERE, 'infrastructure'],
    ['a version that does not exist', failed(404), edit('get.sh', '1.0', '1.1'), 'related'],
  ])('after %s leans the likelier way', async (_, output, edits, leans) => {
    expect(await judgeStep('sh get.sh', output, edits)).toMatchObject({ verdict: 'unknown', leans });
  });

  it('is likelier than a new version if pip sees no version at all', async () => {
    const result = await judgeStep(
      'pip install -r requirements.txt',
      NO_VERSIONS,
      edit('requirements.txt', '1.0', '1.1'),
    );
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
    expect(result.nextStep).toContain('re-run');
  });
});

describe('a project that Meson builds', () => {
  const link = (object) =>
    ninjaLog(
      failedEdge(
        'oven',
        `cc -o oven ${object}`,
        `ld.lld: error: undefined symbol: slide`,
        `>>> referenced by ${object}`,
      ),
    );
  const UNLINK = edit('meson.build', ', link_with: tray', '');

  it("leans to an edit of its script only for Meson's own link", async () => {
    expect((await judge(link('oven.p/oven.c.o'), UNLINK, { project: PROJECT })).leans).toBe('related');
    expect((await judge(link('CMakeFiles/oven.dir/oven.c.o'), UNLINK, { project: PROJECT })).leans).not.toBe('related');
  });

  it('names the old path of a source that was renamed', async () => {
    const renamed = { 'oven.c': null, 'stove.c': PROJECT['oven.c'] };
    const { says } = await judgeStep('meson setup b', 'meson.build:2:0: ERROR: File oven.c does not exist.', renamed);
    expect(says).toContain('removes or renames `oven.c`');
  });
});

describe('a test whose code names something else', () => {
  const project = (body) => ({
    'CMakeLists.txt': [
      'project(oven C)',
      'add_executable(timer src/timer.c)',
      'add_executable(bakes tests/bakes.c)',
      'add_test(NAME bakes COMMAND bakes)',
      '',
    ].join('\n'),
    'src/timer.c': 'int main() { return 0; }\n',
    'docs/heats.md': 'Rye needs 200 degrees.\n',
    'tests/bakes.c': `int main() { return ${body}; }\n`,
  });
  const log = stepLog('ctest', '1/1 Test #1: bakes ....***Failed  0.1 sec\nerror: not baked\n0% tests passed');

  it('leans to a change of the program that it starts', async () => {
    const edits = { 'src/timer.c': 'int main() { return 1; }\n' };
    expect((await judge(log, edits, { project: project('system("./timer")') })).leans).toBe('related');
  });

  it('leans to a rename of the document that it opens', async () => {
    const edits = { 'docs/heats.md': null, 'docs/table.md': 'Rye needs 200 degrees.\n' };
    const { leans, says } = await judge(log, edits, { project: project('!fopen("../docs/heats.md", "r")') });
    expect(leans).toBe('related');
    expect(says).toContain('renames `docs/heats.md` to `docs/table.md`');
  });
});
