// A very long step repeats itself. What is passed over for that reason must not hide a failure.
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LineHasher } from '../../src/logs/input/line-hasher.ts';
import { LineFilter } from '../../src/logs/input/line-filter.ts';
import { KeywordSearch } from '../../src/logs/input/keyword-search.ts';
import { failuresIn } from '../support/core.js';
import { jobLog } from '../support/logs.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const times = (count, lineAt) => Array.from({ length: count }, (_, index) => `${lineAt(index)}\n`).join('');
const gist = (failures) => failures.map(({ detail, target, message }) => [detail.type, target, message]);

const COMPLAINTS = [
  'error: sack 7 is jammed',
  'mill: the sack was not found',
  'the weight is undefined',
  'grinding FAILED once more',
  'mill.py:7: opened a sack',
  'the wheel is not ok today',
];
const NOISE = times(10_500, (index) => COMPLAINTS[index % 11] ?? 'turning');

it('reads real output in the same way between harmless lines that use its words', async () => {
  const understood = async (text) =>
    gist((await failuresIn(jobLog(text))).filter(({ detail }) => !/^(?:unrecognised|runner-fault)$/.test(detail.type)));
  for (const name of readdirSync(new URL('logs', FIXTURES)).filter((file) => file.endsWith('.log'))) {
    const log = readFileSync(new URL(`logs/${name}`, FIXTURES), 'utf8');
    expect(await understood(NOISE + log + NOISE.slice(0, 2000)), name).toEqual(await understood(log));
  }
});

it.each([
  ['not ok 7 the wheel turns', 'test'],
  ['mill.cpp:7:1: error: sack 7 is jammed', 'compile-error'],
  ["mill.o: undefined reference to `weigh'", 'undefined-symbols'],
])('finds %j in the middle of such lines', async (line, type) => {
  expect(await failuresIn(jobLog(`${NOISE}${line}\n${NOISE}`))).toMatchObject([{ detail: { type } }]);
});

describe('a full disk at the end', () => {
  const FULL_DISK = 'cp: mill.tar: No space left on device\n';
  const typesIn = async (log) => (await failuresIn(jobLog(log + FULL_DISK))).map(({ detail }) => detail.type);

  it.each([
    ['sack.log: error: jammed', 'sack.cpp: error: jammed', 'compile-error'],
    [
      "a.c:(.text+0x5): undefined weight of `sack'",
      "a.c:(.text+0x5): undefined reference to `sack'",
      'undefined-symbols',
    ],
    ['error: the sack is late', 'error: unexpected closing delimiter here\n --> src/a.rs:1:2', 'compile-error'],
    ['suite 7: 0 FAILED', 'suite 7: 1 FAILED', 'unrecognised'],
  ])('does not hide a failure that looks like %j', async (harmless, real, type) => {
    const noise = times(11_000, () => harmless);
    expect(await typesIn(`${noise}${real}\n${noise}`)).toEqual([type, 'runner-fault']);
  });

  it('is the only failure where the repeated lines hold nothing new', async () => {
    expect(await typesIn(times(20_000, (index) => `error: sack ${index} is jammed`))).toEqual(['runner-fault']);
  });

  it('is in doubt where lines with new words were passed over', async () => {
    const nameOf = (index) => String(index).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
    const noise = times(20_000, (index) => `error: sack ${nameOf(index)} is jammed`);
    const doubted = [{ unproven: expect.stringContaining('too many similar errors') }];
    expect(await failuresIn(jobLog(noise + FULL_DISK))).toMatchObject(doubted);
    expect(await failuresIn(jobLog(`${noise}[  FAILED  ] Sack.Holds (0 ms)\n`))).toMatchObject(doubted);
  });
});

it('keeps every error where hundreds differ only in their numbers', async () => {
  const errors = times(300, (index) => `sack${index}.c:1:1: error: jammed\n${'turning\n'.repeat(50)}`);
  expect(await failuresIn(jobLog(NOISE + errors))).toHaveLength(300);
});

describe('a test that prints in a loop', () => {
  const loop = times(45_000, (index) => `waiting for sack ${index}`);
  const run = (name, output, result) => `[ RUN      ] ${name}\n${output}[${result}] ${name} (1 ms)\n`;

  it('still ends where it says so, and the next tests are read whole', async () => {
    const log = run('Sack.Loop1', loop, '       OK ') + run('Sack.Loop2', 'waiting for sack 12\n', '  FAILED  ');
    expect(await failuresIn(jobLog(log))).toMatchObject([
      { target: 'Sack.Loop2', excerpt: expect.arrayContaining(['waiting for sack 12']) },
    ]);
  });

  it('is reported when the job is stopped in the middle of it', async () => {
    expect(await failuresIn(jobLog(`[ RUN      ] Sack.Loop\n${loop}`))).toMatchObject([
      { target: 'Sack.Loop', detail: { status: 'did not finish' } },
    ]);
  });
});

it.each([
  ['a reader that is over its line budget', { isOverLineBudget: true }],
  ['a reader in an oversized block', { isInOversizedBlock: true }],
])('gives %s few of the lines that it has no use for', (_, state) => {
  const lines = [];
  const filter = new LineFilter({
    keywords: new KeywordSearch(['error: ']),
    understoodAnyOfLast: () => false,
    read: (line) => lines.push(line),
    skip() {},
    skipByGuess() {},
    ...state,
  });
  filter.write(Buffer.from(times(10_000, (index) => (index === 5000 ? 'a.c:1: error: no' : `error: sack ${index}`))));
  filter.end();
  expect(lines).toContain('a.c:1: error: no');
  expect(lines.length).toBeLessThan(200);
});

it('gives two lines one hash exactly when they differ only in their digits', () => {
  const line = fc.string({ unit: fc.constantFrom(...'09/:a\t é'), maxLength: 9 });
  const shapeOf = (text, before) => {
    const bytes = Buffer.from(`${before}${text}\r\nnext\n`);
    const shapes = new LineHasher(bytes, bytes.length);
    const shape = shapes.ofText(before.length);
    expect(bytes.toString('utf8', shapes.nextLine)).toBe('next\n');
    return shape;
  };
  const plain = (text) => text.replace(/\d/g, '5');
  fc.assert(
    fc.property(line, line, (one, other) => {
      expect(shapeOf(one, '')).toBe(shapeOf(plain(one), 'x\n'));
      expect(shapeOf(one, '') === shapeOf(other, '')).toBe(plain(one) === plain(other));
    }),
    { seed: 11, numRuns: 2000 },
  );
});

it('finds a word at any offset, also after it has chosen rarer parts of it', () => {
  const keywords = new KeywordSearch(['error: ', 'cmake '], ['cmake -E ']);
  const near = Buffer.from('-Werror terror; cmake -E echo\n'.repeat(100_000));
  for (let round = 0; round < 4; round++) {
    expect(keywords.find(near, 0, near.length)).toBe(-1);
    for (const offset of [0, 1, 2, 3]) {
      const bytes = Buffer.from(`${'x'.repeat(offset)}error: \n`);
      expect(keywords.find(bytes, 0, bytes.length)).toBe(offset);
    }
  }
});
