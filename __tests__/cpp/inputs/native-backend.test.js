import { expect, it } from 'vitest';
import { ask, LINK, NOT_USED } from '../../support/kiln.js';

const PROJECT = {
  'CMakeLists.txt': `project(LLVM C)
get_host_triple(triple)
add_library(LLVMSupport support.c)
add_library(x86_64 lib/X86/x86.c)
add_library(aarch64 lib/AArch64/arm.c)
add_executable(kiln main.c)
string(REGEX REPLACE "-.*" "" native \${triple})
target_link_libraries(kiln \${native})\n`,
  ...Object.fromEntries(
    ['support.c', 'main.c', 'lib/X86/x86.c', 'lib/AArch64/arm.c'].map((path) => [path, 'int a;\n']),
  ),
};
const EDIT = { 'lib/AArch64/arm.c': 'int b;\n' };

it("counts LLVM's Arm backend as the native one, unless the job's processor is known", () => {
  expect(ask(LINK, PROJECT, EDIT)).toBe('unknown: other-processor');
  expect(ask({ ...LINK, jobs: [{ name: 'Linux x86_64' }] }, PROJECT, EDIT)).toBe(NOT_USED);
  expect(ask(LINK, PROJECT, EDIT, { options: { CMAKE_SYSTEM_PROCESSOR: 'x86_64' } })).toBe(NOT_USED);
});
