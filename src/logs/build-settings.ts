import { InputError } from '../model/errors.ts';
import type { BuildSettings, Failure } from '../model/failure.ts';
import type { Platform } from '../model/platform.ts';
import { detached } from '../model/text/plain.ts';
import { CallReader, parseCMakeArguments } from './cmake-calls.ts';

/** Every line that shows a setting has one of these. */
export const SETTINGS_WORDS = ['cmake ', 'cmake.exe', 'cmake" ', '--preset', 'Preset CMake', 'identification is'];

/** A verbose build runs these for every target, and they configure nothing. */
export const CMAKE_TOOL_CALLS = ['cmake -E ', 'cmake -P '];

/** Collects how a build was configured, from the lines of its log. */
export class SettingsReader {
  readonly #calls = new CallReader();

  get settings(): BuildSettings {
    return this.#calls.settings;
  }

  get isInCall(): boolean {
    return this.#calls.isInCall;
  }

  /** Returns whether the line is part of a call or names a compiler. */
  read(text: string): boolean {
    if (this.#calls.read(text)) return true;
    const [, language, compiler] = /^-- The (C|CXX) compiler identification is (\w+)/.exec(text) ?? [];
    if (language && compiler && compiler !== 'unknown')
      this.settings.options[`CMAKE_${language}_COMPILER_ID`] = detached(compiler);
    return compiler !== undefined;
  }
}

const PLATFORM_OF_LINKER: Partial<Record<string, Platform>> = {
  'lld-link': 'windows',
  'link.exe': 'windows',
  'ld64.lld': 'macos',
  apple: 'macos',
  'wasm-ld': 'wasm',
};

/** The platform that was built for, which in a cross build is not the runner's. */
export function platformShownBy(failure: Failure): Platform | undefined {
  const { detail, target, message, command = '' } = failure;
  const linker = 'linker' in detail ? detail.linker : undefined;
  const text = `${target} ${command.slice(0, 4000)} ${message}`;
  if (linker && PLATFORM_OF_LINKER[linker]) return PLATFORM_OF_LINKER[linker];
  if (/\.(?:exe|obj|dll|vcxproj)\b|\b[A-Z]:[\\/]\w/.test(text)) return 'windows';
  if (/\.dylib\b|apple-(?:macos|darwin)|-mmacosx|\/Xcode|\/Users\/runner\//.test(text)) return 'macos';
  return linker || /\.so\b|\/home\/\w/.test(text) ? 'linux' : undefined;
}

/** The settings that a user gives. `name` is the flag or input that gave the options. */
export function givenSettings(sourceDir: string | undefined, cmakeOptions: string, name: string): BuildSettings {
  const { options } = parseCMakeArguments(cmakeOptions);
  if (cmakeOptions.trim() !== '' && Object.keys(options).length === 0)
    throw new InputError(`${name} must hold options such as -DNAME=VALUE; got "${cmakeOptions}".`);
  return { sourceDir, options };
}
