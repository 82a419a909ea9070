// A failure's fingerprint. It is stored in comments and issues, so a change here needs a new record version.
import { createHash } from 'node:crypto';
import { unique } from '../model/collections.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import type { Cause, Fingerprints } from '../model/finding.ts';
import { litTestKey } from '../model/lit-names.ts';
import { baseName, stemOf, withSlashes } from '../model/text/paths.ts';
import { shortName } from './diagnostics/linkers/symbol-name.ts';

/** What differs between two runs of one failure. Other numbers stay: "expected 3, got 4" is not "got 5". */
const VARYING: [RegExp, string][] = [
  [/\d{4}-\d\d-\d\d(?:[T ][\d:.,]{5,18}Z?)?|\b\d\d:\d\d:\d\d(?:\.\d{1,9})?/g, '<time>'],
  [/\b\d{1,12}(?:\.\d{1,9})? ?(?:[mµun]?s|secs?|seconds?|minutes?)\b/g, '<duration>'],
  [
    /\b0x[\da-f]{5,16}\b|\b(?=[a-f]{0,15}\d)[\da-f]{12,64}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
    '<address>',
  ],
  [/\b(pid|tid|process(?: id)?|thread(?: id)?|port|shard|seed)[ :=#(]{1,3}T?\d{1,20}/gi, '$1 <id>'],
  [
    /==\d{1,9}==|\[\d{3,9}(?::\d{1,9})?\]|\b(?:localhost|127\.0\.0\.1):\d{1,5}|(?<=line \d{1,9}: {1,9})\d{1,9}(?= )/g,
    '<id>',
  ],
  [/\b(?:tmp|temp|lit-tmp)[-_.]?(?=[a-z]{0,12}[\dA-Z_])\w{5,20}|-[\da-f]{6}(?=\.\w)/g, '<temporary>'],
  [/(?<=\.\w{1,8})(?::\d{1,9}){1,2}|(?<=\.\w{1,8})\(\d{1,9}(?:,\d{1,9})?\)/g, ''],
  [/(?<=runner): \S{1,100}/g, ''],
];

export function normalised(text: string): string {
  const withoutFolders = text.replace(/[^\s'"`(),=]+/g, (word) =>
    /[/\\]/.test(word) && /[A-Za-z]/.test(word) ? baseName(word) : word,
  );
  return VARYING.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), withoutFolders)
    .replace(/\s+/g, ' ')
    .trim();
}

function stableTarget({ detail, target }: Failure): string {
  if (detail.type === 'test') return litTestKey(target ?? '');
  return withSlashes(target ?? '').replace(/(?<=\.so)\.[\w.]{1,30}$/, '');
}

/** Every way of being killed for memory counts as one fault. */
const KILLED = 'the compiler or linker was killed for memory';

const digest = (parts: (string | undefined)[]): string =>
  createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 16);

export const linkFamilyOf = ({ detail, platform }: Failure): string | undefined =>
  detail.type === 'undefined-symbols' ? digest(['link-flake', platform, detail.linker]) : undefined;

const ERROR_LINE =
  /\b(?:error|fail(?:ed|ure)?|not ok|assert\w*|expected|actual|which is|value of|fatal|panic\w*|exception)\b/i;
/** A runner's own lines, which count tests or echo commands. */
const RUNNER_LINE = /^(?:# )?(?:RUN:|executed command)|^\+ |^\[ {1,8}[A-Z]{2,6} {1,8}\]|^\d{1,9} FAILED TESTS?$/;

/** Whether a test's message says no more than its runner's line with its name, as when it printed nothing. */
export const isResultLine = ({ detail, target, message, excerpt }: Failure): boolean =>
  detail.type === 'test' &&
  (detail.isSilent ?? (!!target && message.includes(target) && message === excerpt[0]?.trim()));

/** What went wrong besides the message, so that a program in which A fails differs from one in which B fails too. */
function furtherErrors({ detail, target, locations, excerpt }: Failure): string[] {
  if (detail.type === 'compile-error') return locations.length > 1 ? [String(locations.length)] : [];
  if (detail.type === 'lint')
    return detail.findings.map(({ file, message = '' }) => normalised(`${file} ${message}`)).sort();
  if (detail.type !== 'test') return [];
  const errors = excerpt
    .slice(target && excerpt[0]?.includes(detail.listedAs ?? target) ? 1 : 0)
    .map((line) => line.trim().replace(/^# \| ?/, ''))
    .filter((line) => ERROR_LINE.test(line) && !RUNNER_LINE.test(line));
  const program = detail.listedAs ? stemOf(detail.program ?? '') : '';
  const others = unique(errors.map(normalised)).sort();
  return [program, ...detail.cases.toSorted(), normalised(detail.expected ?? ''), ...others];
}

export function fingerprintsOf(failure: Failure, cause?: Cause): Fingerprints {
  if (failure.asLogged) return fingerprintsOf(failure.asLogged, cause);
  const { detail, platform, symbols, jobs, message, excerpt } = failure;
  const kind = kindOf(failure);
  // A runner's fault strikes whichever target is being built.
  if (detail.type === 'runner-fault') {
    const name = detail.fault.sensitiveTo === 'code' ? KILLED : detail.fault.name;
    return { fingerprint: digest([kind, platform, name]), distinctive: true };
  }
  const names = symbols.map((symbol) => shortName(symbol.name)).sort();
  const substance = names.length > 0 ? names.join() : isResultLine(failure) ? '' : normalised(message);
  const distinctive = kind !== 'other' && substance !== '' && !/linker command failed|ld returned \d/.test(substance);
  const rest = distinctive ? furtherErrors(failure) : [jobs[0]?.name, normalised(excerpt.join('\n'))];
  const fingerprint = digest([kind, platform, stableTarget(failure), substance, ...rest]);
  return { fingerprint, family: cause === 'link-flake' ? linkFamilyOf(failure) : undefined, distinctive };
}

export const fingerprintOf = (failure: Failure): string => fingerprintsOf(failure).fingerprint;
