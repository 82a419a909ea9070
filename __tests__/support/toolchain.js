// Builds small projects for real. Needs cmake, ninja, make, g++, clang, lld and llvm.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from './repo.js';

const llvmFolder = spawnSync('llvm-config', ['--bindir'], { encoding: 'utf8' }).stdout?.trim();
if (!llvmFolder) throw new Error('These tests need LLVM and the other tools that .ci/run installs.');
// The name selects Clang's MSVC driver, and Debian ships no link under it.
const clangCl = path.join(temporaryFolder(), 'clang-cl');
fs.symlinkSync(path.join(llvmFolder, 'clang'), clangCl);

const CROSS = ['-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY'];
const unix = (compiler, linker, entry = 'start') => [
  ...CROSS,
  `-DCMAKE_CXX_COMPILER=${compiler}`,
  '-DCMAKE_CXX_FLAGS=-fno-rtti -fno-exceptions',
  `-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=${linker} -nostdlib -Wl,-e,${entry}`,
];

export const TOOLCHAINS = {
  bfd: unix('g++', 'bfd'),
  gold: unix('g++', 'gold'),
  lld: unix('clang++', 'lld'),
  mold: unix('g++', 'mold'),
  'ld64-lld': [
    ...unix('clang++', 'lld', '_start'),
    '-DCMAKE_SYSTEM_NAME=Darwin',
    '-DCMAKE_CXX_COMPILER_TARGET=x86_64-apple-macos11',
    `-DCMAKE_AR=${llvmFolder}/llvm-ar`,
    `-DCMAKE_RANLIB=${llvmFolder}/llvm-ranlib`,
    `-DCMAKE_INSTALL_NAME_TOOL=${llvmFolder}/llvm-install-name-tool`,
  ],
  'lld-link': [
    ...CROSS,
    '-DCMAKE_SYSTEM_NAME=Windows',
    `-DCMAKE_CXX_COMPILER=${clangCl}`,
    `-DCMAKE_LINKER=${llvmFolder}/lld-link`,
    `-DCMAKE_AR=${llvmFolder}/llvm-lib`,
    `-DCMAKE_RC_COMPILER=${llvmFolder}/llvm-rc`,
    `-DCMAKE_MT=${llvmFolder}/llvm-mt`,
    '-DCMAKE_BUILD_TYPE=None',
    '-DCMAKE_CXX_FLAGS=/GS- /GR- /Zl',
    '-DCMAKE_CXX_STANDARD_LIBRARIES=',
    '-DCMAKE_EXE_LINKER_FLAGS=/nodefaultlib /entry:start /manifest:no',
    '-DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON',
  ],
  shared: [
    ...unix('clang++', 'lld'),
    '-DBUILD_SHARED_LIBS=ON',
    '-DCMAKE_SHARED_LINKER_FLAGS=-fuse-ld=lld -nostdlib -Wl,-z,defs',
  ],
};

function logged(args) {
  const file = path.join(temporaryFolder(), 'log');
  const output = fs.openSync(file, 'w');
  const { status } = spawnSync('cmake', args, { stdio: ['ignore', output, output] });
  fs.closeSync(output);
  return { passed: status === 0, log: fs.readFileSync(file, 'utf8') };
}

export const configure = (source, folder, options) => logged(['-S', source, '-B', folder, ...options]);

export function build(source, toolchain, { generator = 'Ninja', folder = temporaryFolder(), target = [] } = {}) {
  const configured = configure(source, folder, ['-G', generator, ...TOOLCHAINS[toolchain]]);
  const built = configured.passed
    ? logged([
        '--build',
        folder,
        '-j',
        '4',
        ...target.flatMap((name) => ['--target', name]),
        '--',
        ...(generator === 'Ninja' ? ['-k', '0'] : ['-k']),
      ])
    : { passed: false, log: '' };
  return { passed: built.passed, log: configured.log + built.log, folder };
}
