import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../../src/triage/config.ts';
import { diffOf, DOCS_DIFF, judge, reportOn } from '../../support/core.js';
import {
  advisorBlock,
  advisorOnTests,
  compileEdge,
  failedEdge,
  jobLog,
  litFailure,
  ninjaLog,
} from '../../support/logs.js';
import { append, EDIT_DOCS, EDIT_SAIL } from '../../support/mill.js';

const inWheel = (...output) =>
  ninjaLog(compileEdge('wheel/CMakeFiles/wheel.dir/wheel.cpp.o', 'wheel/wheel.cpp', ...output));
const EDIT_WHEEL = { 'wheel/wheel.cpp': ['+ grease', '- grease'] };
const EDIT_HEADER = append('include/grain.h', 'int extra;');
const causeOf = async (input) => (await reportOn(input)).findings[0].cause;

describe('a compile error', () => {
  it('is not excused when the change edits a precompiled header', async () => {
    const base = append('wheel/CMakeLists.txt', 'target_precompile_headers(wheel PRIVATE ../include/sail.h)');
    expect(
      (await judge(inWheel('wheel/wheel.cpp:2:1: error: no'), append('include/sail.h', 'int extra;'), { base }))
        .verdict,
    ).toBe('unknown');
  });

  it("is not excused when the change edits its generator's input or command", async () => {
    const log = ninjaLog(
      compileEdge('sail/CMakeFiles/sail.dir/sail.cpp.o', 'sail/sail.cpp', '/b/generated/winds.inc:1:1: error: no'),
    );
    for (const edits of [{ 'sail/winds.txt': '?\n' }, { 'sail/CMakeLists.txt': ['-E copy', '-E cat'] }])
      expect((await judge(log, edits)).verdict).toBe('unknown');
  });
});

describe('a missing input', () => {
  const log = ninjaLog(
    compileEdge(
      'sail/CMakeFiles/sail.dir/sail.cpp.o',
      'sail/sail.cpp',
      "sail/sail.cpp:4:10: fatal error: 'winds.inc' file not found",
    ),
  );
  const unordered = { 'sail/CMakeLists.txt': ['add_dependencies(sail winds)\n', ''] };

  it('names the generator target', async () => {
    expect(await judge(log, unordered)).toMatchObject({
      cause: 'missing-build-dependency',
      nextStep: 'Add `add_dependencies(sail winds)`.',
    });
    expect((await judge(log, unordered, { diffOnly: true })).cause).toBe('missing-build-dependency');
    expect((await judge(log, EDIT_DOCS, { base: unordered })).cause).toBe('broken-base');
  });

  it('blames a deleted header or input', async () => {
    expect(
      (
        await judge(inWheel('wheel.cpp:1:10: fatal error: grain.h: No such file or directory'), {
          'include/grain.h': null,
        })
      ).cause,
    ).toBe('compile-error');
    expect(
      (
        await judge(
          "ninja: error: '/w/sail/winds.txt', needed by 'generated/winds.inc', missing and no known rule to make it",
          { 'sail/winds.txt': null },
        )
      ).cause,
    ).toBe('missing-build-dependency');
  });
});

describe('a missing tool', () => {
  const logOf = (program) =>
    ninjaLog(failedEdge('generated/winds.inc', `cd /b && ${program} copy`, `/bin/sh: 1: ${program}: not found`));
  const base = {
    'CMakeLists.txt': ['option(', 'set(TOOLS /opt/tools)\noption('],
    'sail/CMakeLists.txt': ['${CMAKE_COMMAND}', '${TOOLS}/copier'],
  };

  it('is traced to its COMMAND, the variable, and the line that sets it', async () => {
    const { cause, evidence } = await judge(
      logOf('/usr/copier'),
      { 'CMakeLists.txt': ['/opt/tools', '/usr'] },
      { base },
    );
    expect([cause, evidence.map(({ file, line }) => `${file}:${line}`)]).toEqual([
      'missing-tool',
      ['sail/CMakeLists.txt:3', 'CMakeLists.txt:3'],
    ]);
  });

  it('is the same fault when an empty variable leaves a flag', async () => {
    const { cause, says } = await judge(logOf('-E'), { 'sail/CMakeLists.txt': ['CMAKE_COMMAND', 'COPIER'] });
    expect([cause, says]).toEqual(['missing-tool', expect.stringContaining('Nothing in the project sets `COPIER`')]);
  });

  it("is the base's fault only if the change leaves CMake and CI alone", async () => {
    expect((await judge(logOf('/opt/tools/copier'), EDIT_SAIL, { base })).cause).toBe('broken-base');
    expect((await judge(logOf('/opt/tools/copier'), { Dockerfile: 'FROM x\n' }, { base })).verdict).toBe('unknown');
  });
});

describe('a CMake error', () => {
  const noTarget = (file, name) =>
    `CMake Error at ${file}:2 (add_custom_command):\n  Error evaluating generator expression:\n\n    $<TARGET_FILE:${name}>\n\n  No target "${name}"\n`;
  const refer = { 'sail/CMakeLists.txt': ['${CMAKE_COMMAND}', '$<TARGET_FILE:miller>'] };
  const dropApp = { 'CMakeLists.txt': ['add_subdirectory(app)\n', ''] };

  it.each([
    ['adds the reference', refer, dropApp],
    ['removes the target', dropApp, refer],
  ])('says that the change %s, and where the target is defined', async (what, edits, base) => {
    const { cause, says } = await judge(noTarget('sail/CMakeLists.txt', 'miller'), edits, { base });
    expect(cause).toBe('missing-target');
    expect(says).toContain(`This PR ${what}`);
    expect(says).toContain('`miller` is defined in `app/CMakeLists.txt`');
  });

  it('tells of LLVM_NATIVE_TOOL_DIR in a runtimes build alone', async () => {
    const stepFor = async (file) => (await reportOn({ log: noTarget(file, 'llvm-link') })).findings[0].nextStep;
    expect(await stepFor('/w/libclc/cmake/modules/Add.cmake')).toContain('LLVM_NATIVE_TOOL_DIR');
    expect(await stepFor('sail/CMakeLists.txt')).not.toContain('LLVM_NATIVE_TOOL_DIR');
  });

  it.each([
    [
      'Could NOT find Oats (missing: OATS_LIBRARY)',
      append('sail/CMakeLists.txt', 'find_package(Oats REQUIRED)'),
      'cmake-error',
    ],
    ['Could NOT find Oats (missing: OATS_LIBRARY)', EDIT_SAIL, 'out-of-reach'],
    [
      'CMake Error: a cycle:\n  "grain" of type SHARED_LIBRARY\n  "wheel" of type SHARED_LIBRARY',
      append('grain/CMakeLists.txt', 'target_link_libraries(grain wheel)'),
      'cmake-error',
    ],
    [
      'CMake Error at app/CMakeLists.txt:1 (add_executable):\n  Cannot find source file:\n\n    gone.cpp',
      EDIT_SAIL,
      'broken-base',
    ],
    [
      'CMake Error at CMakeLists.txt:9 (configure_file):\n  File /w/README.md does not exist.',
      { 'README.md': null },
      'cmake-error',
    ],
  ])('%j', async (log, edits, cause) => {
    expect((await judge(log, edits)).cause).toBe(cause);
  });
});

describe('a CMake edit that only takes a line away', () => {
  it.each([
    ['inside the failing command', 'wheel/CMakeLists.txt:3 (target_link_libraries)', ['  axle\n', '']],
    ['that closes a command', 'wheel/CMakeLists.txt:3', ['Grain\n)\n', 'Grain\n']],
  ])('%s is the cause', async (_, site, edit) => {
    const { verdict } = await judge(`CMake Error at ${site}:\n  That is wrong.\n`, { 'wheel/CMakeLists.txt': edit });
    expect(verdict).toBe('related');
  });
});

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

describe('a runner fault', () => {
  const KILLED = inWheel('c++: fatal error: Killed signal terminated program cc1plus');
  const DNS = jobLog('curl: (6) Could not resolve host: example.com').replace('exit code 1', 'exit code 6');
  const TIMEOUT = "##[error]The action 'Build' has timed out after 9 minutes.";

  it('in the compile of another source is excused, and only leans that way without the repository', async () => {
    expect((await judge(KILLED, EDIT_SAIL)).verdict).toBe('infrastructure');
    expect(await judge(KILLED, EDIT_SAIL, { diffOnly: true })).toMatchObject({
      verdict: 'unknown',
      leans: 'infrastructure',
    });
  });

  it.each([
    [KILLED, EDIT_WHEEL, 'unknown'],
    [KILLED, EDIT_HEADER, 'unknown'],
    [DNS, EDIT_WHEEL, 'infrastructure'],
    [DNS, append('CMakeLists.txt', 'file(DOWNLOAD https://example.com/x x)'), 'unknown'],
    [DNS, { '.ci/build.sh': 'x\n' }, 'unknown'],
    [TIMEOUT, EDIT_DOCS, 'infrastructure'],
    [TIMEOUT, EDIT_WHEEL, 'unknown'],
  ])('is excused only where the change cannot be behind it (%#)', async (log, edits, verdict) => {
    for (const diffOnly of [false, true]) expect((await judge(log, edits, { diffOnly })).verdict).toBe(verdict);
  });
});

describe('the config file', () => {
  const read = (text) => parseConfig(Buffer.from(text), 'x.yml');

  it('names paths that cannot affect a build', async () => {
    const input = { log: 'ld.lld: error: undefined symbol: x', diff: diffOf('utils/bazel/BUILD', 'a', 'b') };
    expect([await causeOf(input), await causeOf({ ...input, config: read('ignore-paths: [utils/bazel/]') })]).toEqual([
      'undetermined',
      'out-of-reach',
    ]);
  });

  it.each([
    ['ignore-path: [a]', 'unknown key: ignore-path'],
    ['ignore-paths: a', 'ignore-paths must be a list'],
    ['ignore-paths: ["!src/**"]', 'negated'],
    ['runner-faults: [{name: a, pattern: "("}]', 'runner-faults.0.pattern is not a regular expression'],
    ['known-issues: [{issue: 3}]', 'needs a pattern or a fingerprint'],
    ['version: 2', 'version must be 1'],
    ['version: "1"', 'version must be 1, without quotes'],
    ['known-issues:\n  - { issue: "7", pattern: x }', 'must be an issue number, without quotes'],
    ['```yaml\nversion: 1\n```', 'line 1 is a Markdown code fence'],
    ['version:\u00a01\nignore-paths: [docs/]', 'line 1 has a no-break space'],
    ['ignore-paths:\n  -\u00a0docs/', 'line 2 has a no-break space'],
    ['a: [', 'x.yml is not valid'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
