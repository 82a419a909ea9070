import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { compileEdge, ninjaLog } from '../../support/logs.js';
import { append, MILL } from '../../support/mill.js';

const ROOT = '/home/runner/work/mill/mill';
const WHEEL = 'wheel/wheel.cpp';
const GRAIN = 'include/grain.h';
const errorAt = (line, message, ...more) =>
  ninjaLog(
    compileEdge(
      'wheel/CMakeFiles/wheel.dir/wheel.cpp.o',
      WHEEL,
      `${ROOT}/${WHEEL}:${line}:1: error: ${message}`,
      ...more,
    ),
  );
const NO_WEIGH = errorAt(5, "use of undeclared identifier 'weigh'");
const RENAME = { [GRAIN]: ['int weigh(', 'int measure('] };

/** The side, the rule that decided, and the line that is blamed. */
async function outcome(...args) {
  const { verdict, leans, rule, report } = await judge(...args);
  const guilty = report.findings[0].evidence.find(({ guiltyLine }) => guiltyLine !== undefined);
  return [leans ? `leans ${leans}` : verdict, rule, ...(guilty ? [`${guilty.file}:${guilty.line}`] : [])].join(' ');
}

describe('beside an error on an old line, one on an edited line proves nothing', () => {
  const at = (line, message) => `${ROOT}/${WHEEL}:${line}:1: error: ${message}`;

  it.each([
    ['if it comes later', errorAt(2, 'no axle', at(5, 'no hub'))],
    ['if it says the same', errorAt(5, 'no axle', at(2, 'no axle'))],
  ])('%s', async (_, log) => {
    const edits = { [WHEEL]: ['int turn', 'int oil[];\nint turn'] };
    expect((await judge(log, edits)).verdict).toBe('unknown');
  });
});

describe('in a rewritten statement, an error is blamed only if it is about something new', () => {
  const OLD = 'int turn(int times) { return weigh(times) + grease(); }';
  const FEW = 'too few arguments to function call, expected 2, have 1';

  it.each([
    ['return 2 * weigh(times);', 'weigh', FEW, 'unknown'],
    ['return std::max(weigh(times), 2);', 'weigh', 'too few arguments to function ‘int weigh(int, int)’', 'unknown'],
    ['return weigh(times + 1) + grease();', 'weigh', "no matching function for call to 'weigh'", 'unknown'],
    ['return weigh(times, 2) + grease();', 'weigh', "'weigh' is deprecated [-Werror]", 'unknown'],
    ['return weigh(turns) + grease();', 'turns', "cannot convert 'turns' from 'Turns' to 'int'", 'unknown'],
    ['return weigh(turns) + grease();', 'turns', "Variable not defined: 'turns'", 'related'],
    ['return weigh() + grease();', 'weigh', 'too few arguments to function call, expected 1, have 0', 'related'],
    ['return weigh(times, 2) + grease();', 'weigh', "no matching function for call to 'weigh'", 'related'],
    ['return weigh(turns) + grease();', 'turns', "use of undeclared identifier 'turns'", 'related'],
    ['return weigh(times) + grease() 2;', '2', "expected ';' after return statement", 'related'],
    ['times = times; return weigh(times) + grease();', '=', "assigning a variable of type 'int' to itself", 'related'],
  ])('%s with an error at %s: %s', async (body, word, message, verdict) => {
    const line = `int turn(int times) { ${body} }`;
    const log = errorAt(5, message).replace(':5:1:', `:5:${line.indexOf(word) + 1}:`);
    expect((await judge(log, { [WHEEL]: [OLD, line] })).verdict).toBe(verdict);
  });
});

it('a new file is not blamed for a use that moves into it', async () => {
  const edits = {
    [WHEEL]: ['weigh(times)', 'load(times)'],
    'wheel/load.cpp': 'int load(int n) {\n  return weigh(n);\n}\n',
  };
  const log = errorAt(2, "no matching function for call to 'weigh'").replaceAll('wheel.cpp', 'load.cpp');
  expect((await judge(log, edits)).verdict).toBe('unknown');
});

describe('a compile error is blamed on', () => {
  it.each([
    ['its own line', errorAt(4, 'no'), { [WHEEL]: ['int grease', 'int oil[];\nint grease'] }, `edited-line ${WHEEL}:4`],
    ['a name that a header loses', NO_WEIGH, RENAME, `changed-name ${GRAIN}:3`],
    [
      'the same, as GCC words it',
      errorAt(5, '‘weigh’ was not declared in this scope'),
      RENAME,
      `changed-name ${GRAIN}:3`,
    ],
    [
      'other parameters',
      errorAt(5, "no matching function for call to 'weigh'"),
      { [GRAIN]: ['int sacks', 'int sacks, int tare'] },
      `changed-name ${GRAIN}:3`,
    ],
    [
      'the line of a note',
      errorAt(5, 'too few arguments', `${ROOT}/${GRAIN}:3:5: note: declared here`),
      { [GRAIN]: ['int sacks', 'int a, int b'] },
      `edited-line ${GRAIN}:3`,
    ],
    ['an include that goes', NO_WEIGH, { [WHEEL]: ['#include "grain.h"', ''] }, `lost-include ${WHEEL}:1`],
    [
      'the warning that it turns on',
      errorAt(5, 'no [-Werror,-Wshadow]').replace(' -c ', ' -Wshadow -c '),
      append('grain/CMakeLists.txt', 'target_compile_options(grain PUBLIC -Wshadow)'),
      'changed-flags grain/CMakeLists.txt:6',
    ],
    [
      'a new standard',
      errorAt(5, 'ISO C++17 does not allow this'),
      append('wheel/CMakeLists.txt', 'target_compile_options(wheel PRIVATE -std=c++17)'),
      'changed-flags wheel/CMakeLists.txt:7',
    ],
  ])('%s', async (_, log, edits, expected) => {
    expect(await outcome(log, edits)).toBe(`related compile/${expected}`);
  });

  it('the last use of a variable that goes, and not on a namesake in another function', async () => {
    const base = {
      [WHEEL]: 'int a() {\n  int spare = 0;\n  return spare;\n}\nint b(int spare) {\n  return spare + 1;\n}\n',
    };
    const log = errorAt(2, "unused variable 'spare' [-Werror,-Wunused-variable]");
    expect(await outcome(log, { [WHEEL]: ['return spare;', 'return 0;'] }, { base })).toBe(
      `related compile/changed-name ${WHEEL}:3`,
    );
    expect((await judge(log, { [WHEEL]: ['spare + 1', '1'] }, { base })).verdict).toBe('unknown');
  });

  it('a macro that a template loses, where an #error tests it', async () => {
    const base = {
      ...append('wheel/CMakeLists.txt', 'configure_file(config.h.in config.h)'),
      'wheel/config.h.in': '#cmakedefine SPOKES @SPOKES@\n#define RIM 1\n',
      [WHEEL]: '#include "config.h"\n#if !SPOKES\n#error no spokes\n#endif\n',
    };
    expect(await outcome(errorAt(3, '#error no spokes'), { 'wheel/config.h.in': '#define RIM 1\n' }, { base })).toBe(
      'related compile/changed-name wheel/config.h.in:1',
    );
  });

  it('a TableGen argument that goes', async () => {
    const base = {
      ...append('wheel/CMakeLists.txt', 'set(LLVM_TARGET_DEFINITIONS Ops.td)\ntablegen(MLIR Ops.inc -gen-op-decls)'),
      'wheel/Ops.td': 'def Mill_TurnOp : Op {\n  let arguments = (ins I32:$spoke_count);\n}\n',
      [WHEEL]: '#include "Ops.inc"\nint a = op.getSpokeCount();\n',
    };
    const log = errorAt(2, "no member named 'getSpokeCount' in 'TurnOp'");
    expect(await outcome(log, { 'wheel/Ops.td': ['$spoke_count', '$spokes'] }, { base })).toBe(
      'related compile/changed-name wheel/Ops.td:2',
    );
  });

  it('a name that a header loses, also with only a diff', async () => {
    expect(await outcome(NO_WEIGH, RENAME, { diffOnly: true })).toBe(`related compile/changed-name ${GRAIN}:3`);
  });
});

describe('a name that the base has lost already', () => {
  it.each([
    ['the same header', { [GRAIN]: ['int size_;', 'long size_;'] }],
    ['the failing line', { [WHEEL]: ['+ grease', '- grease'] }],
    ['the flags', append('wheel/CMakeLists.txt', 'target_compile_options(wheel PRIVATE -O3)')],
    ['a file of no known type', { 'tools/x.py': '\n' }],
  ])('is the fault of the base commit, though the change edits %s', async (_, edits) => {
    const { cause, culprit, repo, nextStep } = await judge(NO_WEIGH, edits, { base: RENAME });
    expect([cause, culprit.commit]).toEqual(['broken-base', repo.git('rev-parse', 'HEAD^').trim()]);
    expect(nextStep).toContain('A re-run will not help');
  });

  it('is still lost where it is a member, and the change removes some include', async () => {
    const log = NO_WEIGH.replace(/error: .*/, "error: no member named 'weigh' in 'mill::Sack'");
    const { cause } = await judge(log, { [WHEEL]: ['#include "wheel.h"', ''] }, { base: RENAME });
    expect(cause).toBe('broken-base');
  });

  it('is the fault of a change that adds the use', async () => {
    const base = { ...RENAME, [WHEEL]: ['weigh(times) + ', ''] };
    const log = NO_WEIGH.replace(':5:1:', ':5:30:');
    expect(await outcome(log, { [WHEEL]: MILL[WHEEL] }, { base })).toBe(`related compile/edited-line ${WHEEL}:5`);
  });

  it.each([
    ['removes it from its new home', { 'include/wheel.h': ['int weigh(int);\n', ''] }],
    ['removes the include of its new home', { [WHEEL]: ['#include "wheel.h"', ''] }],
  ])('is not lost where the base only moved it, and the change %s', async (_, edits) => {
    const base = { ...RENAME, 'include/wheel.h': ['int turn', 'int weigh(int);\nint turn'] };
    expect((await judge(NO_WEIGH, edits, { base })).verdict).toBe('related');
  });

  it('may have come from outside the project, by an include that the change removes', async () => {
    const base = { ...RENAME, [WHEEL]: ['#include "wheel.h"', '#include <scales.h>'] };
    expect(await outcome(NO_WEIGH, { [WHEEL]: ['#include <scales.h>', ''] }, { base })).toBe(
      'leans related compile/lost-include',
    );
  });
});

describe('a change that is only near the error', () => {
  const UNUSED = errorAt(4, "unused function 'grease' [-Werror,-Wunused-function]");

  it.each([
    ['adds to a header that it includes', append(GRAIN, 'int extra;'), 'leans infrastructure lean'],
    ['only indents the line', { [WHEEL]: ['int grease();', '  int grease();'] }, 'leans infrastructure lean'],
    ['edits a comment in a header', append(GRAIN, '// Note.'), 'infrastructure compile/untouched'],
    [
      'edits a header that it does not include',
      append('include/sail.h', 'int extra;'),
      'infrastructure compile/untouched',
    ],
    ['leaves a block open in a header', { [GRAIN]: ['};\n', ''] }, 'leans related lean'],
    ["edits the job's image", { Dockerfile: 'FROM debian\n' }, 'leans related lean'],
  ])('is not blamed when it %s', async (_, edits, expected) => {
    expect(await outcome(UNUSED, edits)).toBe(expected);
  });

  it('is not blamed for a file whose path only ends alike', async () => {
    const base = { 'wheel.cpp': MILL[WHEEL] };
    expect((await judge(errorAt(5, 'no'), { 'wheel.cpp': ['+ grease', '- grease'] }, { base })).verdict).toBe(
      'infrastructure',
    );
  });
});

it('a line that is taken out of a call over several lines is the cause of its error', async () => {
  const base = { [WHEEL]: ['weigh(times)', 'weigh(\n  times,\n  1\n)'] };
  const error = "wheel/wheel.cpp:5:30: error: too few arguments to function 'weigh'";
  const log = ninjaLog(compileEdge('wheel/CMakeFiles/wheel.dir/wheel.cpp.o', WHEEL, error));
  expect((await judge(log, { [WHEEL]: ['  times,\n', ''] }, { base })).verdict).toBe('related');
  expect((await judge(log, { [WHEEL]: ['  1\n', '  2\n'] }, { base })).verdict).toBe('unknown');
});
