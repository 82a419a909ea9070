import type { Hint } from '../../../model/claim.ts';
import type { Failure } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { decodeText } from '../../../model/text/encoding.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { TheChange, theChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { reachOf } from '../../../triage/reach/reach.ts';
import { rule } from '../../../triage/rule.ts';
import { hint } from '../../../triage/rules/claims.ts';
import { blameCompile } from '../../../triage/rules/compile-error.ts';
import { editedWordOf } from '../../changes/build-files.ts';
import { changedFlag, type FlagTest } from '../../changes/targets.ts';
import type { EditedWord } from '../../cmake/edits.ts';
import { compileStep } from '../../project/build.ts';
import { editedLineIn } from '../../project/places.ts';
import { removalAtBase } from './gone-at-base.ts';
import { filesWithErrors, topicOf } from './topic.ts';

const BEARS_ON_WARNINGS =
  /(?:^|[\s"(;:])[-/](?:[WODf]|std|isystem)|warn|error|flags|standard|\bSYSTEM\b|compile_|build_type/i;
const WARNING_GROUP = /^[-/](?:W(?:error|all|extra|everything|pedantic|X|[34])|pedantic(?:-errors)?)$/;
const ABOUT_THE_STANDARD = /\bC\+\+ ?\d\d|\bC\d\d\b|ISO C|-std=|\bstd\b/;

export const changedFlags = rule({
  id: 'compile/changed-flags',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims(failure, facts) {
    const { build, targets = [] } = compileStep(facts, failure);
    const explains: FlagTest = (word, isAdded) => flagExplains(facts, failure, word, isAdded);
    const tie = build ? changedFlag(build, targets, explains) : flagInDiff(facts, failure, explains);
    if (removalAtBase(facts, failure)) return [];
    return tie ? [blameCompile(failure, tie)] : hintsFromFlags(facts, failure);
  },
});

/** A warning depends on few flags. Any other error may come from any flag, or from a header that CMake writes. */
function hintsFromFlags(facts: Facts, failure: Failure): Hint[] {
  const reach = reachOf(facts, compileStep(facts, failure));
  const file = facts.filesThatAre('cmake').find((each) => reach(each).answer === 'reaches');
  if (!file) return [];
  const editsFlags = editedLineIn(facts, ['cmake'], (text) => BEARS_ON_WARNINGS.test(text));
  if (editsFlags || !topicOf(facts, failure).isWarning) return [hint('editsInput', reach(file).why)];
  const text = say`The compiler treats a warning as an error here, and ${theChange} changes no warning flags.`;
  return [hint('sameAtBase', { text })];
}

/** Whether a word that the target's settings gain or lose is what the error is about. */
function flagExplains(facts: Facts, failure: Failure, word: string, isAdded: boolean): boolean {
  const { isWarning, names, file } = topicOf(facts, failure);
  const { message, command } = failure;
  const isOnCommandLine = command?.split(' ').includes(word);
  if (/^[-/](?:W|pedantic)/.test(word)) {
    const warning = word.replace(/^-W(?:no-)?(?:error=)?/, '');
    const isNamed = new RegExp(`[W=]${warning.replace(/\W/g, '.')}[\\]=,]`).test(message);
    const turnsOn = isAdded !== word.startsWith('-Wno-');
    return turnsOn && isOnCommandLine !== !isAdded && (isNamed || (isWarning && WARNING_GROUP.test(word)));
  }
  if (/^[-/]std[=:]|^(?:cxx|c)_std_\d\d$/.test(word)) return ABOUT_THE_STANDARD.test(message);
  if (/^-[a-z]/.test(word)) return mentions(message, word.replace(/^-fno-/, '-f')) || mentions(message, word);
  const macro = /^(?:[-/][DU])?([A-Z_][A-Z\d_]{2,})(?:=|$)/.exec(word)?.[1];
  if (!macro) return false;
  return names.includes(macro) || (file !== undefined && macrosTested(facts).get(file)?.has(macro) === true);
}

/** The names in the conditions of each file that has an error. There may be thousands, so their texts are not kept. */
const macrosTested = memoize((facts: Facts): Map<string, Set<string>> => {
  const byFile = new Map<string, Set<string>>();
  for (const [file, content] of facts.repository?.snapshots.head.read(filesWithErrors(facts)) ?? []) {
    const conditions = decodeText(content).match(/^[ \t]{0,80}#[ \t]{0,80}(?:el)?if.{0,300}/gm) ?? [];
    // A part of a string holds on to the whole, and a copy does not.
    byFile.set(file, new Set(identifiersIn(structuredClone(conditions.join('\n')))));
  }
  return byFile;
});

function flagInDiff(facts: Facts, failure: Failure, explains: FlagTest): Evidence | undefined {
  const isCause = ({ command = '', text }: EditedWord, isAdded: boolean): boolean =>
    command.startsWith('target_compile_') && explains(text, isAdded);
  const word = editedWordOf(facts, failure, isCause);
  const target = word?.subject ?? trusted('the target');
  return word && citeEdit(word, say`${TheChange} changes ${word.text} in the flags of ${target}.`);
}
