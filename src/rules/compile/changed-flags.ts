import { partiesTo, partyOf } from '../../build/diff-facts.ts';
import { changedFlag } from '../../build/settings.ts';
import { compileStep } from '../../build/step.ts';
import { citeEdit } from '../../facts/evidence.ts';
import { type Facts, mentions } from '../../facts/facts.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { firstOf } from '../../text/collections.ts';
import { identifiersIn } from '../../text/plain.ts';
import { say } from '../../text/prose.ts';
import { rule } from '../rule.ts';
import { blameCompile } from './edits.ts';
import { removalAtBase } from './gone-at-base.ts';
import { topicOf } from './topic.ts';

const WARNING_GROUP = /^[-/](?:W(?:error|all|extra|everything|pedantic|X|[34])|pedantic(?:-errors)?)$/;
const ABOUT_THE_STANDARD = /\bC\+\+ ?\d\d|\bC\d\d\b|ISO C|-std=|\bstd\b/;

export const changedFlags = rule({
  id: 'compile/changed-flags',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims(failure, facts) {
    const { build, targets = [] } = compileStep(facts, failure);
    const explains = (word: string, isAdded: boolean): boolean => flagExplains(facts, failure, word, isAdded);
    const tie = build ? changedFlag(facts, build, targets, explains) : flagInDiff(facts, failure, explains);
    return tie && !removalAtBase(facts, failure) ? [blameCompile(failure, tie)] : [];
  },
});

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
  const conditions =
    (facts.project?.text('head', file ?? '') ?? '').match(/^[ \t]{0,80}#[ \t]{0,80}(?:el)?if.{0,300}/gm) ?? [];
  return names.includes(macro) || conditions.flatMap(identifiersIn).includes(macro);
}

function flagInDiff(
  facts: Facts,
  failure: Failure,
  explains: (word: string, isAdded: boolean) => boolean,
): Evidence | undefined {
  return firstOf(facts.filesThatAre('cmake'), (file) => {
    const { added, removed } = facts.cmakeEdit(file);
    const word = [...added, ...removed].find(
      (each) =>
        /^target_compile_/.test(each.command ?? '') &&
        partyOf(each, file, partiesTo(failure)) &&
        explains(each.text, added.includes(each)),
    );
    return (
      word &&
      citeEdit(
        { file, line: word.line },
        say`This PR changes ${word.text} in the flags of ${word.subject ?? 'the target'}.`,
      )
    );
  });
}
