// The versions that a log shows, of anything: a version is a dotted number, and its name is the word that leads to it.
import { addTo, unique } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import type { Printout } from './printout.ts';

export interface VersionChange {
  /** As the log spells it. */
  name: string;
  from: string;
  to: string;
  /** The first of the version's numbers that differs, from 0. */
  level: number;
  isOlder: boolean;
  /** Set for the job's machine, and for a step's action. */
  role?: 'image' | 'action';
}

interface Shown {
  name: string;
  version: string;
  role?: VersionChange['role'];
}

const LONGEST_LINE = 4000;
const MOST_READ = 100_000;
/** A word with more versions than this leads to some other kind of number. */
const MOST_VERSIONS = 5;

/** With a tail such as `rc1`, `-beta.2`, `.Final` or Debian's `-4ubuntu1`, but no file type or platform. */
const VERSION =
  /(?<![\d.])\d{1,9}(?:\.\d{1,9}){1,4}(?:[-.+~_]?(?:a|b|rc|alpha|beta|dev|post|pre|M|RC|SNAPSHOT|Final|RELEASE|nightly)(?:\.?\d{1,12})?(?![a-z])|[-+~_]\d[\da-z+~]{0,30}(?:\.\d[\da-z+~]{0,12}){0,3}|(?<=\.\d{1,9}\.\d{1,9})[a-z](?=[ )-]|$))?(?!\w|\.\d)/g;
/** It is an amount, or an address. */
const UNIT = /^ ?(?:%|[kKMGT]i?B?\b|[mµun]?s\b|sec|min\b|bytes|\w{1,9}\/s\b|:\d)/;
/** What may stand between a name and its version: `a-1.2`, `a==1.2`, `a@1.2`, `a (1.2)`, `a:jar:1.2` or `a version "1.2"`. */
const NAME_BEFORE =
  /(?<![\w.+@/-])(?<name>[\w.+@/-]{1,200}?)(?::(?:amd64|arm64|all|i386|jar|pom))?(?<link>(?:\[[\w,]{1,60}\])?(?:==|@(?:npm:)?|[-_/:=]v?|(?: \([^()]{1,100}\))?(?:[ ,:]{1,3}\(?(?:found )?[Vv]ersion:? {1,3}["']?|:? {1,60}(?:\((?:\d:)?)?)[vV]?)|(?<=\b(?:go|jdk)))$/;
/** These name a version that is not in use. */
const NOT_IN_USE =
  /\b(?:uninstall|available|existing installation|new release|latest|upgrade|update|deprecat|since|will be|removed|requires|from versions|or (?:later|newer|higher))|^- \S{1,200}(?: v?\d\S{0,40})?$|\d\s(?:->|→)\s/i;
/** Words that lead to a number, and name nothing. */
const NO_NAME = new RegExp(
  `^(?:${`a an and are as at be by for from got in is of on or over than the to v vs was with actual average build built coverage
  current duration elapsed expected found installed line load max mean min number rate real release score size sys tag tags
  time took total user using value version download downloads heads http https amd64 arm64 branch dist
  install license minimum none raw run versions`
    .split(/\s+/)
    .join('|')})$`,
  'i',
);

/** `Flask_Login` and `flask-login` are one package. */
export const keyOfName = (name: string): string => name.toLowerCase().replace(/[_.]/g, '-');

/** A module keeps its owner, as in `@types/node` or `golang.org/x/net`. Any other path is cut to its last part. */
function nameIn(word: string): string {
  const [scoped] = /@[\w.-]{1,100}\/[\w.-]{1,100}$/.exec(word) ?? [];
  const isModule = /^[a-z][\w-]{0,60}\.[a-z.]{2,20}\/[\w./-]{1,200}$/.test(word);
  return (
    scoped ??
    (isModule
      ? word
      : (word
          .replace(/\/(?:releases\/download|archive)(?:\/refs\/tags)?$/, '')
          .split('/')
          .at(-1) ?? ''))
  );
}

function versionsOn(text: string): Shown[] {
  const action = /^Download action repository '([\w./-]{1,200})@([^']{1,100})' \(SHA:([\da-f]{7})/.exec(text);
  if (action) {
    const [, name = '', ref = '', commit = ''] = action;
    return [{ name, version: ref.startsWith(commit) ? commit : `${ref} (${commit})`, role: 'action' }];
  }
  if (NOT_IN_USE.test(text)) return [];
  const [, language, compiler = '', release = ''] =
    /\bThe (\w{1,9}) compiler identification is (\w{1,20}) ([\d.]{3,20})/.exec(text) ?? [];
  if (language) return [{ name: compiler === 'GNU' ? 'gcc' : compiler, version: release }];
  const shown: Shown[] = [];
  // CMake puts the path of what it found between the name and the version.
  const line = text.replace(/(?<=\bFound \w{1,60}): [^()]{0,500}\(found (?:suitable )?version/, ' version');
  for (const { 0: version, index } of line.matchAll(VERSION)) {
    const before = line.slice(Math.max(0, index - 250), index);
    const { name: word = '', link = '' } = NAME_BEFORE.exec(before)?.groups ?? {};
    const name = nameIn(word).replace(/^[-.+]{1,9}/, '');
    const after = line.slice(index + version.length);
    if (!/^@?[A-Za-z]/.test(name) || NO_NAME.test(name) || name.includes('--') || UNIT.test(after)) continue;
    // Two numbers alone are more often a measurement, unless they are a row of a list of packages.
    const isLoose = /^\d+\.\d+$/.test(version) && /^:? +$|^[=:]$/.test(link);
    if (isLoose && !(/^ +$/.test(link) && before.trim() === word && /^(?:$| {2})/.test(after))) continue;
    shown.push({ name, version });
  }
  return shown;
}

/** A runner prints its image on one line and the version on the next, and Docker prints a digest before the name. */
function imageOn(text: string, above: string): Shown[] {
  const [runner, version] = [/^Image: (\S{1,100})$/.exec(above)?.[1], /^Version: (\S{1,40})$/.exec(text)?.[1]];
  if (runner && version) return [{ name: 'runner image', version: `${runner} ${version}`, role: 'image' }];
  const digest = /^Digest: (sha256:[\da-f]{12})/.exec(above)?.[1];
  const name = /^Status: .{1,40} for (\S{1,200})$/.exec(text)?.[1];
  return digest && name ? [{ name, version: digest, role: 'image' }] : [];
}

const versionsIn = memoize(({ steps }: Printout): Map<string, Shown[]> => {
  const found = new Map<string, Shown[]>();
  let above = '';
  let left = MOST_READ;
  for (const { text } of steps.flatMap(({ lines }) => lines)) {
    const line = text.slice(0, LONGEST_LINE);
    const numbers = line.match(/\d\.\d|SHA:/g)?.length ?? 0;
    if ((left -= numbers) < 0) break;
    for (const shown of [...imageOn(line, above), ...(numbers > 0 ? versionsOn(line) : [])]) {
      const known = found.get(keyOfName(shown.name)) ?? [];
      if (known.length <= MOST_VERSIONS && known.every(({ version }) => version !== shown.version))
        addTo(found, keyOfName(shown.name), shown);
    }
    above = line;
  }
  return found;
});

const numbersOf = (version: string): string[] => version.match(/\d+/g) ?? [];
/** `3.12` is not another version than `3.12.4`. */
const agree = (one: string, other: string): boolean =>
  one === other || other.startsWith(`${one}.`) || other.startsWith(`${one}-`);

/** What both logs show in different versions. */
export function versionChanges(base: Printout, head: Printout): VersionChange[] {
  const before = versionsIn(base);
  return [...versionsIn(head)].flatMap(([key, ours]) => {
    const theirs = before.get(key) ?? [];
    if (Math.max(ours.length, theirs.length) > MOST_VERSIONS) return [];
    const [olds, news] = [theirs, ours].map((side) => {
      const all = unique(side.map(({ version }) => version));
      return all.filter((version) => !all.some((other) => other !== version && agree(version, other)));
    });
    const onlyIn = (one: string[] = [], other: string[] = []): string | undefined =>
      one.findLast((version) => !other.some((each) => agree(version, each) || agree(each, version)));
    const [from, to, [{ name = '', role = undefined } = {}]] = [onlyIn(olds, news), onlyIn(news, olds), ours];
    if (from === undefined || to === undefined) return [];
    const level = numbersOf(to).findIndex((number, at) => number !== numbersOf(from)[at]);
    const isOlder = !role && Number(numbersOf(to)[level]) < Number(numbersOf(from)[level]);
    return [{ name, from, to, role, isOlder, level: level < 0 ? numbersOf(to).length : level }];
  });
}
