import type { Platform } from '../model/platform.ts';
import { UNKNOWN } from './language/value.ts';

type Variables = Record<string, string>;

const unknown = (names: string[]): Variables => Object.fromEntries(names.map((name) => [name, UNKNOWN + name]));

/** Known only to the machine that configured the build, unless its log shows them. */
const OF_THE_MACHINE = unknown([
  'CMAKE_BUILD_TYPE',
  'CMAKE_GENERATOR',
  'CMAKE_COMMAND',
  'CMAKE_CTEST_COMMAND',
  'CMAKE_SYSTEM_PROCESSOR',
  'CMAKE_HOST_SYSTEM_PROCESSOR',
  'CMAKE_SYSTEM_VERSION',
  'CMAKE_SIZEOF_VOID_P',
  'CMAKE_INSTALL_PREFIX',
  'CMAKE_AR',
  'CMAKE_LINKER',
  'CMAKE_THREAD_LIBS_INIT',
  'CMAKE_COMPILER_IS_GNUCC',
  'CMAKE_COMPILER_IS_GNUCXX',
  'CMAKE_VERSION',
  'CMAKE_MAJOR_VERSION',
  'CMAKE_MINOR_VERSION',
  ...['C', 'CXX'].flatMap((language) => ['', '_ID', '_VERSION'].map((suffix) => `CMAKE_${language}_COMPILER${suffix}`)),
]);

const system = (name: string, ...flags: string[]): Variables => ({
  CMAKE_SYSTEM_NAME: name,
  CMAKE_HOST_SYSTEM_NAME: name,
  ...Object.fromEntries(
    flags.flatMap((flag) => [
      [flag, '1'],
      [`CMAKE_HOST_${flag}`, '1'],
    ]),
  ),
});

const PLATFORMS: Record<Platform, Variables> = {
  linux: { ...system('Linux', 'UNIX', 'LINUX'), CMAKE_DL_LIBS: 'dl', CMAKE_SHARED_LIBRARY_SUFFIX: '.so' },
  macos: { ...system('Darwin', 'UNIX', 'APPLE'), CMAKE_SHARED_LIBRARY_SUFFIX: '.dylib' },
  windows: { ...system('Windows', 'WIN32'), CMAKE_EXECUTABLE_SUFFIX: '.exe', CMAKE_SHARED_LIBRARY_SUFFIX: '.dll' },
  wasm: { ...unknown(['CMAKE_SYSTEM_NAME', 'EMSCRIPTEN', 'WASI']), UNIX: '1' },
};

const ANY_PLATFORM = unknown([
  'CMAKE_SYSTEM_NAME',
  'CMAKE_HOST_SYSTEM_NAME',
  'UNIX',
  'LINUX',
  'APPLE',
  'WIN32',
  'MSVC',
  'MINGW',
]);

/** The variables that CMake sets before it reads a project. */
export function platformVariables(platform: Platform | undefined, options: Variables): Variables {
  const toolchain = platform === 'windows' && !options.MINGW ? { MSVC: '1', ...unknown(['MSVC_VERSION']) } : {};
  return { ...OF_THE_MACHINE, ...(platform ? PLATFORMS[platform] : ANY_PLATFORM), ...toolchain };
}

/** Variables that the platform alone decides. */
export const isPlatformVariable = (name: string): boolean =>
  name in ANY_PLATFORM || name === 'CYGWIN' || name === 'ANDROID';
