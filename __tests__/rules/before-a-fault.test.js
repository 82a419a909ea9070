import { describe, expect, it } from 'vitest';
import { judge } from '../support/core.js';
import { stepLog } from '../support/logs.js';

const PROJECT = { 'docs/oven.md': '# Oven\n', 'bake.py': 'print(1)\n', 'src/tray.c': 'int tray;\n' };
const DOCS = { 'docs/oven.md': 'Teh oven\n' };
const FULL = 'tee: report.txt: No space left on device';
const DOWN = 'curl: (22) The requested URL returned error: 502';
const KEEPS_STATUS = './check || status=$?\n./publish\nexit $status';

const noise = (count) => Array.from({ length: count }, (_, index) => `baked loaf ${index}`);
const judgeStep = (script, lines, edits = DOCS) =>
  judge(stepLog(script, lines.flat().join('\n')), edits, { project: PROJECT });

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

it('excuses a script that keeps exit statuses only if all its output was read', async () => {
  const trying = 'Failed to connect to the mirror';
  expect((await judgeStep(KEEPS_STATUS, [noise(50), trying, DOWN])).verdict).toBe('infrastructure');
  const long = await judgeStep(KEEPS_STATUS, [noise(3000), 'one page lacks a heading', noise(3000), DOWN]);
  expect(long.verdict).toBe('unknown');
  expect(long.says).toContain('printed too much');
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
