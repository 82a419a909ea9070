// Which platforms can compile the code under a chain of `#if` lines.
import type { Platform } from '../../model/platform.ts';

/** A set of platforms, one bit each. */
export type Platforms = number;

const BITS: Record<Platform, Platforms> = { linux: 1, windows: 2, macos: 4, wasm: 8 };
export const EVERYWHERE = 15;

/** Where a condition may be true, and where it may be false. */
type Truth = [mayHold: Platforms, mayFail: Platforms];

const UNDECIDED: Truth = [EVERYWHERE, EVERYWHERE];
const only = (platforms: Platforms): Truth => [platforms, EVERYWHERE & ~platforms];
const sometimesOn = (platforms: Platforms): Truth => [platforms, EVERYWHERE];

const WINDOWS_MACROS = ['_WIN32', '_WIN64', '_MSC_VER', '__MINGW32__', '__MINGW64__', '__CYGWIN__'];
/** Macros that compilers define. Cygwin runs on Windows without `_WIN32`, and a Linux runner can build for other systems. */
const MACROS = new Map<string, Truth>([
  ['0', only(0)],
  ['1', only(EVERYWHERE)],
  ['__APPLE__', only(BITS.macos)],
  ['__linux__', sometimesOn(BITS.linux)],
  ...WINDOWS_MACROS.map((name): [string, Truth] => [name, sometimesOn(BITS.windows)]),
]);

export const includesPlatform = (platforms: Platforms, platform: Platform | undefined): boolean =>
  (platforms & (platform ? BITS[platform] : EVERYWHERE)) !== 0;

const not = ([mayHold, mayFail]: Truth): Truth => [mayFail, mayHold];
const both = (one: Truth, other: Truth): Truth => [one[0] & other[0], one[1] | other[1]];

/** Understands names, `defined`, `!`, `&&` and `||`. Anything else, such as a bracket, is undecided. */
function truthOf(condition: string): Truth {
  const plain = condition
    .replace(/\/[/*].*/, '')
    .replace(/defined\s{0,9}\(\s{0,9}(\w{1,99})\s{0,9}\)|defined\s/g, '$1');
  if (/[()?\\]/.test(plain)) return UNDECIDED;
  const ofTerm = (term: string): Truth => {
    const name = term.trim();
    return name.startsWith('!') ? not(MACROS.get(name.slice(1).trim()) ?? UNDECIDED) : (MACROS.get(name) ?? UNDECIDED);
  };
  const alternatives = plain.split('||').map((part) => part.split('&&').map(ofTerm).reduce(both));
  return not(alternatives.map(not).reduce(both));
}

/** Follows the conditional directives of one file, in order. */
export class Conditionals {
  readonly #open: { outer: Platforms; untaken: Platforms }[] = [];
  #isConfused = false;
  /** The platforms that may compile the current line. */
  active: Platforms = EVERYWHERE;

  /** False where the directives did not pair up, as when one stood inside a comment. */
  get isSound(): boolean {
    return !this.#isConfused && this.#open.length === 0;
  }

  read(directive: string, rest: string): void {
    if (directive.startsWith('if')) this.#open.push({ outer: this.active, untaken: this.active });
    const block = this.#open.at(-1);
    if (!block) {
      this.#isConfused = true;
    } else if (directive === 'endif') {
      this.active = block.outer;
      this.#open.pop();
    } else {
      const truth = directive === 'else' ? only(EVERYWHERE) : truthOf(rest);
      const [mayHold, mayFail] = directive.endsWith('ndef') ? not(truth) : truth;
      this.active = block.untaken & mayHold;
      block.untaken &= mayFail;
    }
  }
}
