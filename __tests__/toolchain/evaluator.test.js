// Gives the same code to CMake and to the evaluator, which must be right or say that it does not know.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { isUnknown } from '../../src/cpp/cmake/language/unknown.ts';
import { graphOf } from '../support/evaluate.js';
import { temporaryFolder, writeFiles } from '../support/repo.js';
import { configure } from '../support/toolchain.js';

const toArguments = (options) => Object.entries(options).map(([name, value]) => `-D${name}=${value}`);

/** The text of out.txt, which the project writes to its build folder. */
function askCMake(files, options = {}) {
  const [source, folder] = [writeFiles(temporaryFolder(), files), temporaryFolder()];
  const { passed, log } = configure(source, folder, ['-G', 'Ninja', '-Wno-dev', ...toArguments(options)]);
  expect(passed, log).toBe(true);
  const text = fs.readFileSync(path.join(folder, 'out.txt'), 'utf8');
  return text.replaceAll(source, '/repository').replaceAll(folder, '/build');
}

const askEvaluator = (files, options = {}) =>
  graphOf(files, { options }).facts.configured.findLast(({ output }) => output === '/build/out.txt').text;

describe('variables that CMake and its modules set', () => {
  const MODULES = ['GNUInstallDirs', 'CTest', 'CheckIncludeFile', 'FetchContent', 'GenerateExportHeader', 'GoogleTest'];
  const PACKAGES = ['Threads', 'Git', 'PkgConfig', 'OpenMP', 'ZLIB', 'Python3', 'Perl', 'UnixCommands'];
  const start = [
    'cmake_minimum_required(VERSION 3.20)',
    'project(probe VERSION 1.2.3.4 DESCRIPTION words LANGUAGES C CXX)',
    ...MODULES.map((name) => `include(${name})`),
    ...PACKAGES.map((name) => `find_package(${name})`),
  ].join('\n');

  it('are never taken for empty, and never given a wrong value', () => {
    const real = askCMake({
      'CMakeLists.txt': `${start}
get_cmake_property(names VARIABLES)
foreach(name IN LISTS names)
  string(REPLACE "\n" " " value "\${\${name}}")
  file(APPEND \${CMAKE_BINARY_DIR}/out.txt "\${name}=\${value}\n")
endforeach()`,
    });
    // The modules also leave private variables behind, which their manual does not mention.
    const manual = new Set(execFileSync('cmake', ['--help-modules'], { encoding: 'utf8' }).split(/\W+/));
    const isPublic = (name) =>
      /^(?:CMAKE_(?!MATCH_)|PROJECT_|probe_)/.test(name) || (/^[A-Z]/.test(name) && manual.has(name));
    const lines = real.split('\n').filter((line) => /^\w+=./.test(line) && isPublic(line.split('=')[0]));
    const names = lines.map((line) => line.split('=')[0]);
    const written = names.map((name) => `${name}=\${${name}}`).join('\n');
    const ours = askEvaluator({ 'CMakeLists.txt': `${start}\nfile(WRITE /build/out.txt "${written}")` }).split('\n');
    expect(names.length).toBeGreaterThan(400);
    expect(lines.filter((line, index) => !isUnknown(ours[index]) && ours[index] !== line)).toEqual([]);
  });
});

describe('the evaluator gives the same result as CMake', () => {
  const QUOTED = 'set(a b)\nif("a" STREQUAL "b")\nset(out variable)\nelse()\nset(out word)\nendif()';
  const OPTION = 'set(out OFF)\noption(out "" ON)';
  const CACHED = 'set(out normal)\nset(out cached CACHE STRING "")';
  const INNER = { 'v/CMakeLists.txt': 'set(out "${out} entered ${CMAKE_CURRENT_SOURCE_DIR}" PARENT_SCOPE)' };

  it.each([
    ...['3.0', '3.1'].map((version) => [version, QUOTED]),
    ...['3.12', '3.13', '3.5...3.20'].map((version) => [version, OPTION]),
    ...['3.20', '3.21'].map((version) => [version, CACHED]),
    ['3.12', OPTION, {}, { out: 'given' }],
    ['3.20', CACHED, {}, { out: 'given' }],
    ['3.20', `set(out first CACHE STRING "")\n${CACHED}`],
    ['3.12', `set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)\ncmake_minimum_required(VERSION 3.10)\n${OPTION}`],
    ['3.12', `cmake_policy(PUSH)\ncmake_policy(SET CMP0077 NEW)\ncmake_policy(POP)\n${OPTION}`],
    ['3.12', `include(p.cmake)\n${OPTION}`, { 'p.cmake': 'cmake_policy(SET CMP0077 NEW)' }],
    ['3.12', `include(p.cmake NO_POLICY_SCOPE)\n${OPTION}`, { 'p.cmake': 'cmake_policy(SET CMP0077 NEW)' }],
    ['3.20', 'include(p.cmake)\nm()', { 'p.cmake': `cmake_policy(VERSION 3.0)\nmacro(m)\n${QUOTED}\nendmacro()` }],
    [
      '3.20',
      'include(FetchContent)\nFetchContent_Declare(Dep SOURCE_DIR ${CMAKE_SOURCE_DIR}/v)\nFetchContent_MakeAvailable(Dep)\nset(out "${out} ${dep_SOURCE_DIR}")',
      INNER,
    ],
    [
      '3.20',
      'include(FetchContent)\nFetchContent_Declare(dep SOURCE_DIR ${CMAKE_SOURCE_DIR}/v)\nFetchContent_GetProperties(dep)\nif(NOT dep_POPULATED)\nFetchContent_Populate(dep)\nadd_subdirectory(${dep_SOURCE_DIR} ${dep_BINARY_DIR})\nendif()',
      INNER,
    ],
    ['3.20', 'subdirs(v)\nset(out late)', { 'v/CMakeLists.txt': 'file(APPEND ${CMAKE_BINARY_DIR}/out.txt " ${out}")' }],
    [
      '3.20',
      'set(N 4)\nconfigure_file(t.in t.cmake @ONLY)\ninclude(${CMAKE_BINARY_DIR}/t.cmake)',
      { 't.in': 'set(out @N@)' },
    ],
    ['3.20', 'file(WRITE ${CMAKE_BINARY_DIR}/w.cmake "set(out w)")\ninclude(${CMAKE_BINARY_DIR}/w.cmake)'],
    ['3.20', 'set(CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR})\nfind_package(Own)', { 'FindOwn.cmake': 'set(out found)' }],
    ['3.20', 'cmake_language(EVAL CODE "set(out e)")'],
    [
      '3.20',
      'set(out "${out} ${WIN32} ${UNIX} ${CMAKE_CROSSCOMPILING}")',
      { 't.cmake': 'set(CMAKE_SYSTEM_NAME Windows)\nset(out toolchain)' },
      { CMAKE_TOOLCHAIN_FILE: 't.cmake' },
    ],
    [
      '3.20',
      'set(A 1)\nset(V x)\nconfigure_file(t.in t.h)\nfile(READ ${CMAKE_BINARY_DIR}/t.h out)',
      { 't.in': '#cmakedefine A @V@\n#cmakedefine B 1\n#  cmakedefine01 A\n#cmakedefine01 B\n${V}\n' },
    ],
  ])('for version %s and %j', (version, code, others = {}, options = {}) => {
    const files = {
      'CMakeLists.txt': `cmake_minimum_required(VERSION ${version})\nproject(p NONE)\n${code}\nfile(WRITE \${CMAKE_BINARY_DIR}/out.txt "\${out}")`,
      ...others,
    };
    expect(askEvaluator(files, options)).toBe(askCMake(files, options));
  });
});
