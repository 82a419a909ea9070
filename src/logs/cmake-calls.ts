// Reads how a build was configured from the commands of a log or a script.
import { unique } from '../model/collections.ts';
import { InputError } from '../model/errors.ts';
import type { BuildSettings } from '../model/failure.ts';
import { parseSourceDir } from '../model/options.ts';
import { detached } from '../model/text/plain.ts';

/** Every line that shows a setting has one of these. */
export const SETTINGS_WORDS = ['cmake ', 'cmake.exe', 'cmake" ', '--preset', 'Preset CMake', 'identification is'];

/** A verbose build runs these for every target, and they configure nothing. */
export const CMAKE_TOOL_CALLS = ['cmake -E ', 'cmake -P '];

const CALL =
  /^\s{0,40}(?:\++ |\$ |& |##\[group\]Run |\[command\])?(?:.{0,300}?(?:&&|;) {1,9})??(?:\w{1,40}=\S{0,200} |(?:time|sudo|emcmake) ){0,9}"?(?:\S{0,300}[/\\])?(cmake|ctest|cpack)(?:\.exe)?"? (?! {0,9}(?:-E |-P |--install|--version|version ))/;
const NEXT_CALL = /(?:&&|;) +(?=cmake |ctest )/;
const WORD = /(?:[^\s"']|"[^"]{0,4000}"|'[^']{0,4000}'){1,4000}/g;
const GOES_ON = /[\\`^] ?$/;
const TAKES_A_VALUE = /^(?:-[ABCDGSTU]|--preset|--toolchain|--install-prefix|--log-level)$/;
const WORKSPACE = /\$\{?(?:GITHUB_WORKSPACE|PWD)\b\}?|\$\(pwd\)|\$env:GITHUB_WORKSPACE|%(?:GITHUB_WORKSPACE|CD)%/g;
/** Like any shell variable, it stands for a name that is not known. */
const UNNAMED_PRESET = '$preset';
const LONGEST_CALL = 100_000;

/** Each argument with its value joined on, as in `-Sllvm` or `--preset=ci`. */
function argumentsIn(text: string): string[] {
  const words = (text.match(WORD) ?? []).map((word) => word.replace(/["']/g, '').replace(WORKSPACE, '.'));
  const joined: string[] = [];
  for (let at = 0; at < words.length && !/^(?:&&|\|\|?|;|#|\d?>.*)$/.test(words[at] ?? ''); at++) {
    const word = words[at] ?? '';
    joined.push(TAKES_A_VALUE.test(word) ? word + (word.length > 2 ? '=' : '') + (words[++at] ?? '') : word);
  }
  return joined;
}

/** Reads the arguments of a `cmake` call. */
function parseCMakeArguments(text: string): BuildSettings {
  const options = new Map<string, string>();
  const settings: BuildSettings = { options: {} };
  const add = (list: 'presets' | 'initialCaches' | 'unknownOptions', word: string): void =>
    void (settings[list] ??= []).push(word);
  for (const word of argumentsIn(text)) {
    const [, name, value = ''] = /^-D([\w.+-]+)(?::\w+)?=(.*)/s.exec(word) ?? [];
    // A script that is echoed before it runs still has its shell variables in it.
    if (name && /[$%]/.test(value)) add('unknownOptions', name);
    else if (name) options.set(name, value);
    else if (word.startsWith('--preset=')) add('presets', word.slice('--preset='.length));
    else if (word.startsWith('--toolchain=')) options.set('CMAKE_TOOLCHAIN_FILE', word.slice('--toolchain='.length));
    else if (/^-G[^$%]+$/.test(word)) options.set('CMAKE_GENERATOR', word.slice(2));
    else if (word.startsWith('-C')) add('initialCaches', word.slice(2));
    else if (word.startsWith('-S')) settings.sourceDir = word.slice(2);
    else if (/^[\w./$]/.test(word)) settings.sourceDir ??= word;
  }
  return { ...settings, options: Object.fromEntries(options) };
}

/** Is given lines one by one, and keeps the settings of the latest build that they configure. */
export class CallReader {
  settings: BuildSettings = { options: {} };
  #call: { program: string; text: string } | undefined;

  get isInCall(): boolean {
    return this.#call !== undefined;
  }

  /** Returns whether the line is part of a call or names a compiler. */
  read(line: string): boolean {
    if (this.#readCall(line)) return true;
    const [, language, compiler] = /^-- The (C|CXX) compiler identification is (\w+)/.exec(line) ?? [];
    if (compiler && compiler !== 'unknown') this.settings.options[`CMAKE_${language}_COMPILER_ID`] = detached(compiler);
    return compiler !== undefined;
  }

  #readCall(line: string): boolean {
    // GitHub prints a step's first line as its heading, and then again with the rest, so a new call ends an open one.
    const start = /cmake|ctest|cpack/.test(line) ? CALL.exec(line) : null;
    if (start) this.#call = { program: start[1] ?? '', text: '' };
    const call = this.#call;
    // A script or an action may use a preset in a call that the log does not show as one.
    if (!call && (line.includes('--preset') || (line.startsWith('Preset CMake') && !this.settings.presets?.length)))
      this.settings = { ...this.settings, presets: unique([...(this.settings.presets ?? []), UNNAMED_PRESET]) };
    if (!call) return false;
    call.text += ` ${line.slice(start?.[0].length).replace(GOES_ON, '')}`;
    if (GOES_ON.test(line) && call.text.length < LONGEST_CALL) return true;
    this.#call = undefined;
    const [first = '', ...others] = detached(call.text).split(NEXT_CALL);
    this.#take(call.program, first);
    for (const other of others) this.#take(other.slice(0, 5), other.slice(5));
    return true;
  }

  #take(program: string, text: string): void {
    const given = parseCMakeArguments(text);
    const presets = unique([...(this.settings.presets ?? []), ...(given.presets ?? [])]);
    if (program !== 'cmake' || /^\s*--build\b/.test(text)) {
      if (given.presets) this.settings = { ...this.settings, presets };
      return;
    }
    // Prose may begin with the word too.
    if (!/(?:^|\s)"?[-./$]/.test(text)) return;
    // A later call configures some other tree, such as a dependency or the runtimes; the latest is the one being built.
    const isOtherTree = given.sourceDir !== undefined && given.sourceDir !== this.settings.sourceDir;
    const earlier: BuildSettings = isOtherTree ? { options: {} } : this.settings;
    this.settings = { ...earlier, ...given, options: { ...earlier.options, ...given.options }, presets };
  }
}

/** The settings that a user gives. `named` spells a flag or an input for a message. */
export function givenSettings(
  folder: string | undefined,
  text: string,
  named: (name: string) => string,
): BuildSettings {
  const [sourceDir, { options }] = [parseSourceDir(folder, named('source-dir')), parseCMakeArguments(text)];
  if (text.trim() !== '' && Object.keys(options).length === 0)
    throw new InputError(`${named('cmake-options')} must hold options such as -DNAME=VALUE; got "${text}".`);
  return { sourceDir, options };
}
