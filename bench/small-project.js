// A made-up CMake project with one library and one test program, in which one change causes many failures.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const CHECKOUT = '/home/runner/work/mill/mill';
const BUILD = `cmake_minimum_required(VERSION 3.20)
project(mill CXX)
enable_testing()
add_library(mill mill.cpp)
add_executable(mill_test tests/mill_test.cpp)
target_link_libraries(mill_test PRIVATE mill GTest::gtest_main)
gtest_discover_tests(mill_test)
`;

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');

/** Commits the project, and then one file as `edit` leaves it. */
function projectOf(folder, count, edited, edit) {
  const dir = fs.mkdtempSync(path.join(folder, 'mill-'));
  const git = (...args) =>
    execFileSync('git', ['-C', dir, '-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args]);
  const commit = (files) => {
    for (const [file, text] of Object.entries(files)) fs.writeFileSync(path.join(dir, file), text);
    git('add', '.');
    git('commit', '--quiet', '--message', 'Edit');
  };
  const source = `#include "mill.h"\n${lines(count, (n) => `int weigh${n}(int grain) {\n  return grain + ${n};\n}\n`)}`;
  const tests = lines(count, (n) => `TEST(Mill, Weighs${n}) {\n  EXPECT_EQ(weigh${n}(0), ${n});\n}`);
  git('init', '--quiet');
  fs.mkdirSync(path.join(dir, 'tests'));
  commit({
    'CMakeLists.txt': BUILD,
    'mill.h': lines(count, (n) => `int weigh${n}(int grain);`),
    'mill.cpp': source,
    'tests/mill_test.cpp': `#include "../mill.h"\n${tests}`,
  });
  commit({ [edited]: edit(fs.readFileSync(path.join(dir, edited), 'utf8')) });
  return { dir, base: 'HEAD^', head: 'HEAD' };
}

export function renamedSymbols(folder, count) {
  const undefinedSymbol = (n) => `ld.lld: error: undefined symbol: weigh${n}(int)
>>> referenced by CMakeFiles/mill_test.dir/tests/mill_test.cpp.o:(Mill_Weighs${n}_Test::TestBody())`;
  return {
    name: `${count} renamed symbols`,
    log: `FAILED: mill_test\nc++ @mill_test.rsp -o mill_test\n${lines(count, undefinedSymbol)}`,
    always: 'related',
    ...projectOf(folder, count, 'mill.cpp', (source) => source.replaceAll('int weigh', 'int measure')),
  };
}

/** The change edits the code under test, or with `editsTests` every case that fails. */
export function failingCases(folder, count, editsTests) {
  const failure = (n) => `[ RUN      ] Mill.Weighs${n}
${CHECKOUT}/tests/mill_test.cpp:${3 * n + 3}: Failure
Expected equality of these values:
  weigh${n}(0)
    Which is: ${n + 1}
  ${n}
[  FAILED  ] Mill.Weighs${n} (0 ms)`;
  return {
    name: `${count} failing GoogleTest cases${editsTests ? ', all edited' : ''}`,
    log: `[==========] Running ${count} tests from 1 test suite.\n${lines(count, failure)}`,
    never: 'infrastructure',
    ...(editsTests
      ? projectOf(folder, count, 'tests/mill_test.cpp', (tests) => tests.replaceAll('(0)', '(1)'))
      : projectOf(folder, count, 'mill.cpp', (source) => source.replaceAll('grain +', 'grain + 1 +'))),
  };
}
