// What a compiler's error is about.
import { firstOf, unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { memoize } from '../../../model/memoize.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import { codeLinesOf } from '../../source/code-lines.ts';

const QUOTED_NAME = String.raw`['‘"](?:(?:struct|class|enum|const) )?(?:[\w:]{0,200}::)?(~?\w{1,200})['’"]`;

/** `Q` stands for the quoted name. The forms are Clang's, GCC's, MSVC's and TableGen's. */
const patterns = (...forms: string[]): RegExp[] => forms.map((form) => new RegExp(form.replace('Q', QUOTED_NAME)));

const MISSING = patterns(
  'undeclared (?:identifier|function) Q',
  '(?:no|unknown|has no) (?:member|type|template|type name)(?: named)? Q',
  'Q (?:was not declared|undeclared|has not been declared|does not name a|is not a member of|in namespace .{1,200} does not name)',
  'implicit declaration of function Q',
  'Q: (?:undeclared identifier|identifier not found|is not a member of)',
  "(?:Variable not defined:|Couldn't find class) Q",
  'incomplete type Q',
  'invalid use of undefined type Q',
);
const UNUSED = patterns(
  'unused (?:variable|function|parameter|typedef|label) Q',
  'Q (?:set but not used|defined but not used|is not used)',
  'Q: unreferenced',
);
const ORDINARY_WORD =
  /^(?:std|const|class|struct|enum|void|bool|char|short|int|long|unsigned|signed|float|double|auto|operator|if|defined|ifdef|ifndef|elif|else|endif|aka|size_t|static|virtual|override|typename|template)$/;
const MOST_CONDITION_LINES = 30;

interface Topic {
  /** `missing`: a name is not declared. `unused`: a name is declared and never used. */
  type: 'missing' | 'unused' | 'other';
  /** For `other`, every name that the message quotes. */
  names: string[];
  /** A warning that the build's flags make an error. */
  isWarning: boolean;
  /** Where the error is, if that is in the repository. */
  file?: string;
  line?: number;
}

export const topicOf = memoize((facts: Facts, failure: Failure): Topic => {
  const [message = ''] = failure.message.split('\n');
  const [place] = failure.locations;
  const file = place && facts.repository?.fileNamed(place.file);
  const where = { file, line: place?.line, isWarning: /\[-W|C2220|warnings-as-errors/.test(message) };
  const named = (forms: RegExp[]): string | undefined => firstOf(forms, (form) => form.exec(message)?.[1]);
  const [missing, unused] = [named(MISSING), named(UNUSED)];
  if (missing) return { type: 'missing', names: [missing], ...where };
  if (unused) return { type: 'unused', names: [unused], ...where };
  const quoted = [...message.matchAll(/['‘`"]([^'’"]{1,300})['’"]/g)].map((match) => match[1] ?? '');
  const text = file === undefined ? undefined : textsWithErrors(facts).get(file);
  const conditions = text === undefined ? [] : conditionsOf(codeLinesOf(text).lines, place?.line ?? 0);
  const names = unique([...quoted, ...conditions].flatMap(identifiersIn)).filter((name) => !ORDINARY_WORD.test(name));
  return { type: 'other', names, ...where };
});

export const filesWithErrors = ({ repository, failures }: Facts): string[] =>
  unique(failures.flatMap(({ locations: [place] }) => (place && repository?.fileNamed(place.file)) ?? []));

/** The files that have errors are read in one batch. */
const textsWithErrors = memoize(
  (facts: Facts): Map<string, string> => facts.repository?.texts('head', filesWithErrors(facts)) ?? new Map(),
);

/** An `#error` is about the macros in the conditions above it, and a failed static assertion about those in itself. */
function conditionsOf(lines: string[], line: number): string[] {
  const own = lines[line - 1] ?? '';
  if (/static_assert/i.test(own)) return [own.replace(/".*/, '').replace(/\w*static_assert/i, '')];
  if (!/^#\s*error/.test(own)) return [];
  const above = lines.slice(Math.max(0, line - MOST_CONDITION_LINES), line);
  const opening = above.findLastIndex((text) => /^#\s*if/.test(text));
  return above.filter((text, at) => at >= opening && /^#\s*(?:el)?if/.test(text));
}

/** The name that is not declared, for an error of that type. */
export function missingName(facts: Facts, failure: Failure): string | undefined {
  const { type, names } = topicOf(facts, failure);
  return type === 'missing' ? (names[0] ?? '') : undefined;
}
