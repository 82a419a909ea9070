import { InputError } from '../model/errors.ts';
import type { BuildSettings, Failure } from '../model/failure.ts';
import type { Platform } from '../model/platform.ts';
import { detached } from '../text/plain.ts';

/** Every line that shows a setting has one of these. */
export const SETTINGS_WORDS = ['cmake ', 'cmake.exe', 'cmake" ', 'identification is', 'remotes/pull'];

const CMAKE_CALL =
  /^(?:\++ |\$ |##\[group\]Run |\[command\])?"?(?:\S{0,300}[/\\])?cmake(?:\.exe)?"? (?!-E |-P |--build|--install|--version)/;
const WORD = /(?:[^\s"']|"[^"]{0,4000}"|'[^']{0,4000}'){1,4000}/g;
const TAKES_A_VALUE = new Set(['-B', '-G', '-A', '-T', '-C', '-U', '--preset', '--toolchain']);

/** Reads the `-D` options and the source folder from the arguments of a `cmake` call. */
function parseCMakeArguments(text: string): BuildSettings {
  const words = (text.match(WORD) ?? []).map((word) => word.replace(/["']/g, ''));
  const options = new Map<string, string>();
  let sourceDir: string | undefined;
  for (let at = 0; at < words.length && !['&&', '|', ';'].includes(words[at] ?? ''); at++) {
    let word = words[at] ?? '';
    if (word === '-D' || word === '-S') word += words[++at] ?? '';
    const [, name, value] = /^-D([\w.+-]+)(?::\w+)?=(.*)/s.exec(word) ?? [];
    // A script that is echoed before it runs still has its shell variables in it.
    if (name && value !== undefined && !/[$%]/.test(value)) options.set(name, value);
    else if (TAKES_A_VALUE.has(word)) at++;
    else if (word.startsWith('-S')) sourceDir = word.slice(2);
    else if (/^[\w./$]/.test(word)) sourceDir ??= word;
  }
  return { options: Object.fromEntries(options), sourceDir };
}

/** Collects how a build was configured, from the lines of its log. */
export class SettingsReader {
  readonly settings: BuildSettings = { options: {} };
  builtCommit: string | undefined;
  #call: string | undefined;

  get isInCall(): boolean {
    return this.#call !== undefined;
  }

  read(text: string): void {
    const call = this.#call === undefined && text.includes('cmake') ? CMAKE_CALL.exec(text) : null;
    if (call || this.#call !== undefined) return this.#continueCall(text.slice(call?.[0].length));
    const [, language, compiler] = /^-- The (C|CXX) compiler identification is (\w+)/.exec(text) ?? [];
    if (language && compiler && compiler !== 'unknown')
      this.settings.options[`CMAKE_${language}_COMPILER_ID`] = detached(compiler);
    // The checkout comes before any code of the pull request runs, so only the first mention is believed.
    if (text.includes(':refs/remotes/pull/'))
      this.builtCommit ??= /\+([\da-f]{40}):refs\/remotes\/pull\/\d+\/merge/.exec(text)?.[1];
  }

  #continueCall(text: string): void {
    const whole = `${this.#call ?? ''} ${text.replace(/[\\`^]$/, '')}`;
    this.#call = /[\\`^]$/.test(text) && whole.length < 100_000 ? whole : undefined;
    if (this.#call !== undefined) return;
    const { options, sourceDir } = parseCMakeArguments(detached(whole));
    // A later call configures some other tree, such as a dependency or the runtimes; the latest is the one being built.
    if (sourceDir !== undefined && sourceDir !== this.settings.sourceDir) this.settings.options = {};
    this.settings.options = { ...this.settings.options, ...options };
    this.settings.sourceDir = sourceDir ?? this.settings.sourceDir;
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
  const { detail, command = '' } = failure;
  // The platform is part of a stored fingerprint.
  const { target, message } = failure.fingerprinted ?? failure;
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
