import { describe, expect, it } from 'vitest';
import { failuresIn, reportOn } from '../support/core.js';
import { compileEdge, failedEdge, jobLog, ninjaLog, STOPPED, windowsLink } from '../support/logs.js';

const outline = async (log) => (await failuresIn(log)).map(({ detail, target }) => `${detail.type} ${target}`);
const COMPILE = compileEdge('a.o', 'a.cpp', "a.cpp:3:1: error: unknown type name 'x'");

describe('drivers', () => {
  it('reads each failure of ninja -k 0, with or without a code', async () => {
    expect(
      await outline(ninjaLog(COMPILE, windowsLink(), failedEdge('gen.h /b/gen.h', 'cd /b && gen x', 'boom'))),
    ).toEqual(['compile-error a.o', 'undefined-symbols bin/miller.exe', 'unrecognised gen.h']);
  });

  it('drops an outer ninja that only repeats an inner failure', async () => {
    const outer = failedEdge('runtimes/stamps/runtimes-build', 'cd /b/runtimes && cmake --build .');
    expect(await outline(`${ninjaLog(COMPILE)}${outer}\n${STOPPED}`)).toEqual(['compile-error a.o']);
    expect(await outline(ninjaLog(COMPILE, outer))).toHaveLength(2);
  });

  it("gives interleaved errors to Make's own targets", async () => {
    const log = [
      "/src/b.cpp:1:1: error: 'b' was not declared",
      "main.cpp.o: undefined reference to `grind'",
      "/src/a.cpp:1:1: error: 'a' was not declared",
      'make[2]: *** [x/CMakeFiles/x.dir/build.make:76: x/CMakeFiles/x.dir/a.cpp.o] Error 1',
      'make[1]: *** [CMakeFiles/Makefile2:98: x/CMakeFiles/x.dir/all] Error 2',
      'gmake[2]: *** [bin/tool] Error 1',
      'make[2]: *** [y/CMakeFiles/y.dir/build.make:76: y/CMakeFiles/y.dir/b.cpp.o] Error 1',
      'make: *** [Makefile:91: all] Error 2',
    ].join('\n');
    expect((await failuresIn(log)).map(({ target, message }) => [target, message.match(/'\w+'|grind/)[0]])).toEqual([
      ['x/CMakeFiles/x.dir/a.cpp.o', "'a'"],
      ['bin/tool', 'grind'],
      ['y/CMakeFiles/y.dir/b.cpp.o', "'b'"],
    ]);
  });

  it("tells Make's echo of a sub-make from a second command that exits with 2", async () => {
    const first = 'cc1plus: out of memory allocating 8 bytes\nmake[2]: *** [a.o] Error 1\n[ 50%] Generating b.h\n';
    expect(await outline(`${first}make[1]: *** [lib] Error 2`)).toEqual(['runner-fault a.o']);
    expect(await outline(`${first}make[2]: *** [b.h] Error 2`)).toEqual(['runner-fault a.o', 'unrecognised b.h']);
  });

  it("groups MSBuild's errors by project, and counts its summary once", async () => {
    const errors = [
      'a.obj : error LNK2019: unresolved external symbol grind referenced in function main [D:\\b\\one.vcxproj]',
      "D:\\s\\b.cpp(4,2): error C2065: 'x': undeclared identifier [D:\\b\\two.vcxproj]",
    ];
    expect(await outline([...errors, 'Build FAILED.', ...errors.map((line) => `    ${line}`)].join('\n'))).toEqual([
      'undefined-symbols one',
      'compile-error two',
    ]);
  });

  it('keeps a failed step that it does not understand beside one that it does', async () => {
    expect(await outline(jobLog(ninjaLog(COMPILE)) + jobLog('lint: 3 files differ'))).toEqual([
      'compile-error a.o',
      'unrecognised null',
    ]);
  });

  it('notices a job log that stops in the middle of a step', async () => {
    expect(await outline(jobLog(ninjaLog(COMPILE)).split('ninja: build stopped')[0])).toEqual([
      'compile-error a.o',
      'unread null',
    ]);
  });

  it("reads the build's options from the cmake call", async () => {
    const [{ build }] = await failuresIn(
      `+ cmake -S /w/llvm -B b -G Ninja \\\n  -D A=1 '-DB:STRING=x;y' -DC=$UNSET\n${ninjaLog(COMPILE)}`,
    );
    expect(build).toMatchObject({ sourceDir: '/w/llvm', options: { A: '1', B: 'x;y' }, unknownOptions: ['C'] });
  });
});

describe('diagnostics', () => {
  it.each([
    ['/bin/sh: 1: /opt/x/clang: not found', '/opt/x/clang'],
    ['/bin/bash: line 1: protoc: command not found', 'protoc'],
    ['/bin/sh: /opt/x/opt: No such file or directory', '/opt/x/opt'],
    ['/bin/sh: 1: -emit-llvm: not found', '-emit-llvm'],
    ['make[2]: bison: No such file or directory', 'bison'],
    ["'C:\\x\\opt.exe' is not recognized as an internal or external command,", 'C:\\x\\opt.exe'],
    ["flex : The term 'flex' is not recognized as the name of a cmdlet", 'flex'],
    [
      failedEdge('x.h', '"C:\\a b\\gen.exe" x', 'CreateProcess failed: The system cannot find the file specified.'),
      'C:\\a b\\gen.exe',
    ],
  ])('a missing tool: %s', async (log, program) => {
    expect(await failuresIn(log)).toMatchObject([{ detail: { type: 'missing-tool', program } }]);
  });

  it.each([
    ["ninja: error: 'gen/t.inc', needed by 'a.o', missing and no known rule to make it"],
    ["make[2]: *** No rule to make target 'gen/t.inc', needed by 'a.o'.  Stop."],
    ['a.cpp:1:10: fatal error: gen/t.inc: No such file or directory'],
    ["a.cpp:1:10: fatal error: 'gen/t.inc' file not found"],
    ["a.cpp(1): fatal error C1083: Cannot open include file: 'gen/t.inc': No such file or directory"],
  ])('a missing input: %s', async (log) => {
    expect(await failuresIn(log)).toMatchObject([{ detail: { type: 'missing-file', file: 'gen/t.inc' } }]);
  });

  it.each([
    ["a.cpp:9:3: error: unused variable 'n' [-Werror,-Wunused-variable]", undefined],
    ['a.cpp(9): error C2220: the following warning is treated as an error', undefined],
    ['a.cpp:9:3: internal compiler error: in tsubst, at cp/pt.cc:1', true],
    ['clang++: error: clang frontend command failed with exit code 139', true],
  ])('a compile error: %s', async (log, crash) => {
    expect((await failuresIn(log)).map(({ detail }) => detail)).toEqual([{ type: 'compile-error', crash }]);
  });

  it.each([
    ['ninja: error: dependency cycle: a.h -> a.o -> a.h', { problem: 'cycle' }],
    ['[build] error: undefined symbol: grind (referenced by top-level compiled C/C++ code)', { linker: 'wasm-ld' }],
    [
      'Unhandled exception. System.IO.IOException: No space left on device\n   at Tracing.Error(Exception e)',
      { type: 'runner-fault' },
    ],
  ])('%j', async (log, detail) => {
    expect(await failuresIn(log)).toMatchObject([{ detail }]);
  });

  it('keeps the files that included the one in error', async () => {
    const [{ locations }] = await failuresIn(
      'In file included from b.h:2,\n                 from a.cpp:1:\nc.h:7:1: error: no',
    );
    expect(locations).toEqual([
      { file: 'c.h', line: 7 },
      { file: 'b.h', line: 2 },
      { file: 'a.cpp', line: 1 },
    ]);
  });

  it.each([
    [
      'Error evaluating generator expression:\n\n    $<TARGET_FILE:polish>\n\n  No target "polish"',
      'missing-target',
      ['polish'],
    ],
    ['Target "app" links to:\n\n    Z::Z\n\n  but the target was not found.', 'missing-target', ['Z::Z']],
    ['Cannot find source file:\n\n    gone.cpp', 'missing-source', ['gone.cpp']],
    ['Could NOT find ZLIB (missing: ZLIB_LIBRARY)', 'missing-package', ['ZLIB']],
    ['a cycle:\n  "a" of type SHARED_LIBRARY\n  "b" of type SHARED_LIBRARY', 'cycle', ['a', 'b']],
  ])('a CMake error with its call stack: %j', async (text, problem, subjects) => {
    const log = `CMake Error at cmake/Add.cmake:4 (add_library):\n  ${text}\nCall Stack (most recent call first):\n  lib/CMakeLists.txt:9 (add_part)\n\n\n-- Configuring incomplete, errors occurred!`;
    expect(await failuresIn(log)).toMatchObject([
      {
        detail: { problem, subjects },
        locations: [
          { file: 'cmake/Add.cmake', line: 4 },
          { file: 'lib/CMakeLists.txt', line: 9 },
        ],
      },
    ]);
  });
});

describe('success', () => {
  it.each([
    ['[8/9] a\n[9/9] Linking b', 'passed'],
    ['100% tests passed, 0 tests failed out of 4', 'passed'],
    [jobLog('all well', { fails: false }), 'passed'],
    ['', 'unknown'],
    ['[8/9] a', 'unknown'],
    ['[9/9] Linking b\nSegmentation fault', 'unknown'],
    ['[9/9] Linking b\n[1/4] Building more', 'unknown'],
    [jobLog('[9/9] Linking b'), 'unknown'],
  ])('%j is %s', async (log, verdict) => {
    expect((await reportOn({ log })).verdict).toBe(verdict);
  });
});
