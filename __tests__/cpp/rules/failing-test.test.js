import { describe, expect, it } from 'vitest';
import { diffOf, DOCS_DIFF, judge, reportOn } from '../../support/core.js';
import { advisorBlock, advisorOnTests, litFailure } from '../../support/logs.js';
import { append, EDIT_SAIL } from '../../support/mill.js';

const EDIT_HEADER = append('include/grain.h', 'int extra;');
const causeOf = async (input) => (await reportOn(input)).findings[0].cause;

describe('a failing test', () => {
  const log = litFailure('LLVM :: CodeGen/v1.2/add.ll', 'error: no');
  const flaky = advisorOnTests(
    'Linux',
    advisorBlock('LLVM.CodeGen/v1_2/add.ll', 'error: the sum is 4', 'This test is flaky in main.'),
  );

  it.each([
    ['llvm/test/CodeGen/v1.2/add.ll', 'related', 'undetermined'],
    ['llvm/lib/CodeGen/Add.cpp', 'related', 'flaky-test'],
    ['llvm/test/CodeGen/lit.local.cfg', 'related', 'flaky-test'],
    ['llvm/test/CodeGen/other.ll', 'infrastructure', 'flaky-test'],
    ['clang/test/CodeGen/v1.2/add.ll', 'infrastructure', 'flaky-test'],
    ['lldb/source/Main.cpp', 'infrastructure', 'flaky-test'],
  ])('with only a diff of %s leans %s, and with the advisor is %s', async (path, leans, explained) => {
    const diff = diffOf(path, 'a', 'b');
    expect(await reportOn({ log, diff })).toMatchObject({ verdict: 'unknown', leans });
    expect(await causeOf({ comment: flaky, diff })).toBe(explained);
  });

  it('is not excused by the advisor when the change is not known', async () => {
    expect(await causeOf({ comment: flaky })).toBe('undetermined');
  });

  it('of the docs is not out of reach of the docs', async () => {
    expect(await causeOf({ log: litFailure('Clang :: Format/docs_updated.test', 'no'), diff: DOCS_DIFF })).toBe(
      'undetermined',
    );
  });

  it("is found by its gtest case's file", async () => {
    const base = { 'tests/sack.cpp': `TEST(Sack, Holds) {\n${'  step();\n'.repeat(9)}}\n` };
    expect(
      (await judge('[ RUN      ] Sack.Holds\nboom', { 'tests/sack.cpp': ['step();\n}', 'more();\n}'] }, { base })).says,
    ).toContain('changes the test case that fails');
  });

  it.each([
    [EDIT_SAIL, 'out-of-reach'],
    [EDIT_HEADER, 'undetermined'],
  ])("under ctest depends on its program's sources (%#)", async (edits, cause) => {
    const base = append('app/CMakeLists.txt', 'add_test(NAME grinds COMMAND miller)');
    expect((await judge('1/1 Test #1: grinds ....***Failed    0.1 sec', edits, { base })).cause).toBe(cause);
  });
});
