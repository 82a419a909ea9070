// What a file says of packages: a lock file by its entries, and any other text by its words and the versions after them.
import { addTo, unique } from '../../../model/collections.ts';

/** One place that names a package. */
export interface Requirement {
  /** What it asks for, as written. It is empty where there is only the name. */
  wanted: string;
  /** The only version that it allows. */
  pinned?: string;
}

/** By the package's name. */
export type Requirements = Map<string, Requirement[]>;

/** Of uv, Poetry and PDM, npm, Yarn and pnpm. Each gives the name, the version, and the line with the package's origin. */
const LOCK_ENTRIES = [
  /^name = "(.+)"\nversion = "(.+)"\n(.*)/gm,
  /^ +"(?:.*node_modules\/)?([^"\n]+)": \{\n(?: +"name".*\n)? +"version": "(.+)",?\n(.*)/gm,
  /^"?(@?[^@\s"]+)@.*:\n +version:? "?([^"\s]+)"?\n(.*)/gm,
  /^ {2}['"/]{0,2}(@?[^@\s'"]+)@(\d[^:('"\n]*).*\n(.*)/gm,
];
const NOT_A_RELEASE = /\b(?:git|file|path|editable|directory|workspace|link)[+:= "]/;
/** The look-ahead lets a word be found in what another asks for. */
const WORD =
  /(?<![\w@.-])((?:@[\w.-]+\/)?[a-z][\w.-]*)(?=((?:\[[^\]\n]{0,200}\])?(?:(?:": "|: | ?[=<>~!@;] ?=? ?"?)[^"'\r\n#]{0,200})?))/gi;
/** As pip and npm write it. To npm, a version of fewer than three parts is a range. */
const PIN = /^(?:\[.*\])?(?: ?== ?(\d[\w.+]*)(?![\w.*])|(?:": "|@)(\d+\.\d+\.\d[\w.+-]*)$)/;

/** PyPI tells neither case nor these three signs apart. */
export const packageName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

const withoutZeros = (version: string): string => version.replace(/(?:\.0)+$/, '');
export const isSameVersion = (one: string, other: string): boolean => withoutZeros(one) === withoutZeros(other);

export function entriesInLock(text: string): Requirements {
  const [found, lines] = [new Map<string, Requirement[]>(), text.replaceAll('\r\n', '\n')];
  for (const [, name = '', version = '', origin = ''] of LOCK_ENTRIES.flatMap((entry) => [...lines.matchAll(entry)]))
    addTo(found, packageName(name), {
      wanted: `${version} ${origin.trim()}`,
      pinned: NOT_A_RELEASE.test(origin) ? undefined : version,
    });
  return found;
}

/** Any word may be a package's name. Those that are not will match none that is installed. */
export function requirementsIn(text: string): Requirements {
  const found: Requirements = new Map();
  for (const [, name = '', rest = ''] of text.matchAll(WORD)) {
    const wanted = rest.trimEnd();
    const [, ofPip, ofNpm] = PIN.exec(wanted) ?? [];
    addTo(found, packageName(name), { wanted, pinned: ofPip ?? ofNpm });
  }
  return found;
}

/** The names of which the two do not say the same. */
export function differingNames(before: Requirements, after: Requirements): string[] {
  const said = (requirements: Requirement[] = []): string =>
    JSON.stringify(requirements.map(({ wanted }) => wanted).sort());
  return unique([...before.keys(), ...after.keys()]).filter((name) => said(before.get(name)) !== said(after.get(name)));
}
