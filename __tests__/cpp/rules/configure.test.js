import { describe, expect, it } from 'vitest';
import { judge, reportOn } from '../../support/core.js';
import { append, EDIT_SAIL } from '../../support/mill.js';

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
