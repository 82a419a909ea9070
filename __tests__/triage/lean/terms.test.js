import { expect, it } from 'vitest';
import { kindOfFile } from '../../../src/triage/lean/file-kinds.ts';
import { phrasesIn, sharedText, termsOf } from '../../../src/triage/lean/terms.ts';

it('gives one term to the spellings of one name', () => {
  for (const spelling of ['--lower-to-hw', 'LowerToHW', 'lower_to_hw'])
    expect([...termsOf([spelling]).keys()]).toContain('tohw');
});

it('finds the name of a function in that of a test', () => {
  expect(phrasesIn('ParserTest.testReadHeaderTwice')).toContain('readheader');
});

it.each([
  ['check(format_line(1))', 'def format_line(x):', 'format', 'format_line'],
  ['// CHECK: arith.addi %0', 'create("arith.addi")', 'addi', 'arith.addi'],
  ['error: the rope is frayed', 'fail("the rope is cut")', 'rope', 'the rope is'],
  ['public LockTimeout()', 'public Lock take()', 'publiclock', undefined],
  ['WriteBatchWithIndex b;', 'BatchWithHead h;', 'batchwith', undefined],
  ['raise AssertionError', 'except AssertionError:', 'assertion', undefined],
])('quotes from %j and %j only a whole name or phrase', (line, edit, term, quoted) => {
  expect(sharedText([line], edit, term)).toBe(quoted);
});

it.each([
  ['package.json', 'settings'],
  ['config/checkstyle-suppressions.xml', 'settings'],
  ['core/src/build/project.clj', 'code'],
  ['.github/ISSUE_TEMPLATE/bug.yml', 'docs'],
  ['spec/rope_spec.rb', 'test'],
])('takes %s for %s', (path, kind) => expect(kindOfFile(path)).toBe(kind));
