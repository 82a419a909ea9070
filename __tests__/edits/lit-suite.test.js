// What a lit suite is built from comes from the project's CMake code, and from no table of LLVM's projects.
import { expect, it } from 'vitest';
import { judge } from '../support/core.js';
import { litFailure } from '../support/logs.js';

const project = (link) => ({
  'CMakeLists.txt': `project(tools CXX)
add_library(MLIRIR mlir/lib/IR/Types.cpp)
add_executable(clang clang/tools/driver.cpp)
${link}
`,
  'mlir/lib/IR/Types.cpp': 'int width = 1;\n',
  'clang/tools/driver.cpp': 'int main() {}\n',
  'clang/test/lit.cfg.py': 'config.name = "Clang"\n',
  'clang/test/CIR/call.c': '// RUN: clang -emit-cir %s\n',
});

it.each([
  ['links it', 'target_link_libraries(clang MLIRIR)', 'unknown'],
  ['links it under an option', 'if(CLANG_ENABLE_CIR)\ntarget_link_libraries(clang MLIRIR)\nendif()', 'unknown'],
  ['does not link it', '', 'infrastructure'],
])("a change to MLIR and a failing test of Clang's, where clang %s", async (_, link, verdict) => {
  const log = litFailure('Clang :: CIR/call.c', 'Exit Code: 1');
  const result = await judge(log, { 'mlir/lib/IR/Types.cpp': ['1', '2'] }, { project: project(link) });
  expect(result.verdict).toBe(verdict);
});
