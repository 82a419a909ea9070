// What is known of the variables that CMake sets for a platform. Any other CMAKE_ variable is unknown.
import type { Platform } from '../../model/platform.ts';
import { FROM_MACHINE } from './language/unknown.ts';

type Variables = Record<string, string>;

const unknown = (names: string[]): Variables => Object.fromEntries(names.map((name) => [name, FROM_MACHINE + name]));

const HOSTS = ['UNIX', 'LINUX', 'APPLE', 'WIN32', 'BSD', 'SOLARIS', 'AIX'].map((flag) => `CMAKE_HOST_${flag}`);

const allSetTo = (text: string, names: string[]): Variables => Object.fromEntries(names.map((name) => [name, text]));
const system = (name: string, ...flags: string[]): Variables => ({
  ...allSetTo(name, ['CMAKE_SYSTEM_NAME', 'CMAKE_HOST_SYSTEM_NAME']),
  ...allSetTo('', HOSTS),
  ...allSetTo('1', [...flags, ...flags.map((flag) => `CMAKE_HOST_${flag}`)]),
});

const fileNames = (prefix: string, archive: string, shared: string, program: string): Variables => ({
  CMAKE_STATIC_LIBRARY_PREFIX: prefix,
  CMAKE_SHARED_LIBRARY_PREFIX: prefix,
  CMAKE_SHARED_MODULE_PREFIX: prefix,
  CMAKE_STATIC_LIBRARY_SUFFIX: archive,
  CMAKE_SHARED_LIBRARY_SUFFIX: shared,
  CMAKE_SHARED_MODULE_SUFFIX: shared === '.dylib' ? '.so' : shared,
  CMAKE_EXECUTABLE_SUFFIX: program,
});

const PLATFORMS: Record<Platform, Variables> = {
  linux: { ...system('Linux', 'UNIX', 'LINUX'), ...fileNames('lib', '.a', '.so', ''), CMAKE_DL_LIBS: 'dl' },
  macos: { ...system('Darwin', 'UNIX', 'APPLE'), ...fileNames('lib', '.a', '.dylib', ''), CMAKE_DL_LIBS: '' },
  windows: {
    ...system('Windows', 'WIN32'),
    CMAKE_EXECUTABLE_SUFFIX: '.exe',
    CMAKE_SHARED_LIBRARY_SUFFIX: '.dll',
    CMAKE_DL_LIBS: '',
  },
  wasm: { ...unknown(['CMAKE_SYSTEM_NAME', 'EMSCRIPTEN', 'WASI']), UNIX: '1' },
};

const OF_MSVC = unknown(['MSVC_VERSION', 'MSVC_TOOLSET_VERSION', 'MSVC14']);
const ANY_PLATFORM = unknown([
  ...['CMAKE_SYSTEM_NAME', 'CMAKE_HOST_SYSTEM_NAME', 'UNIX', 'LINUX', 'APPLE', 'WIN32', 'MSVC', 'MINGW'],
  ...Object.keys(OF_MSVC),
]);

function windowsToolchain(options: Variables): Variables {
  const generator = options.CMAKE_GENERATOR ?? '';
  const compilers = ['C', 'CXX'].flatMap((language) =>
    ['', '_ID'].map((suffix) => options[`CMAKE_${language}_COMPILER${suffix}`] ?? ''),
  );
  const isAny = (pattern: RegExp): boolean => [generator, ...compilers].some((text) => pattern.test(text));
  if (options.MSVC || isAny(/^MSVC$|^Visual Studio|^NMake|\bcl(?:\.exe)?$/i))
    return { MSVC: '1', ...OF_MSVC, ...fileNames('', '.lib', '.dll', '.exe') };
  if (options.MINGW || isAny(/^GNU$|mingw|msys|\bg(?:cc|\+\+)(?:\.exe)?$/i))
    return { MINGW: '1', ...fileNames('lib', '.a', '.dll', '.exe') };
  return { ...unknown(['MSVC', 'MINGW']), ...OF_MSVC };
}

/** Only Visual Studio, Xcode and Ninja Multi-Config build several configurations in one folder. */
function generatorVariables(platform: Platform | undefined, generator: string | undefined): Variables {
  const isSingle = generator === undefined ? platform === 'linux' : /^Ninja$|Makefiles/.test(generator);
  if (isSingle) return { CMAKE_CFG_INTDIR: '.', CMAKE_CONFIGURATION_TYPES: '' };
  if (generator === 'Xcode') return { XCODE: '1', ...unknown(['XCODE_VERSION']) };
  if (generator !== undefined) return generator.startsWith('Visual Studio') ? { MSVC_IDE: '1' } : {};
  return unknown(platform === 'windows' ? ['MSVC_IDE'] : platform === 'macos' ? ['XCODE'] : ['MSVC_IDE', 'XCODE']);
}

/** The variables that CMake sets before it reads a project. An empty one is not set. */
export function platformVariables(platform: Platform | undefined, options: Variables): Variables {
  const isCross = options.CMAKE_SYSTEM_NAME !== undefined || platform === 'wasm';
  const variables: Variables = {
    ...unknown(['CMAKE_BUILD_TYPE', 'CMAKE_INSTALL_PREFIX']),
    ...(platform ? PLATFORMS[platform] : ANY_PLATFORM),
    ...(platform === 'windows' ? windowsToolchain(options) : {}),
    ...generatorVariables(platform, options.CMAKE_GENERATOR),
    CMAKE_CROSSCOMPILING: isCross ? 'TRUE' : 'FALSE',
  };
  return isCross ? { ...variables, ...unknown([...HOSTS, 'CMAKE_HOST_SYSTEM_NAME']) } : variables;
}

const SYSTEM_FLAGS = ['UNIX', 'LINUX', 'APPLE', 'WIN32', 'MSVC', 'MINGW', 'CYGWIN', 'MSYS', 'BSD', 'ANDROID', 'IOS'];
const PLATFORM_OF_SYSTEM = new Map<string, Platform>([
  ['Linux', 'linux'],
  ['Darwin', 'macos'],
  ['Windows', 'windows'],
  ['Emscripten', 'wasm'],
  ['WASI', 'wasm'],
]);

/** The variables that change when an option or a toolchain file names another system than the one that was assumed. */
export function crossVariables(name: string, assumed: Platform | undefined, options: Variables): Variables {
  const platform = PLATFORM_OF_SYSTEM.get(name);
  const given = { ...options, CMAKE_SYSTEM_NAME: name };
  const forgotten = platform === assumed ? [] : Object.keys(assumed ? PLATFORMS[assumed] : {});
  const flags = platform ? allSetTo('', SYSTEM_FLAGS) : unknown(SYSTEM_FLAGS);
  return { ...unknown(forgotten), ...flags, ...platformVariables(platform, given), ...given };
}

/** Variables that the platform alone decides. */
export const isPlatformVariable = (name: string): boolean => name in ANY_PLATFORM || SYSTEM_FLAGS.includes(name);
