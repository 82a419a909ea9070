import { quote } from 'shell-quote';
import { unique } from '../../../model/collections.ts';
import type { LintDetail } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { count, listOf, type Prose, say } from '../../../model/text/prose.ts';
import type { Facts } from '../../facts/facts.ts';
import { rule } from '../../rule.ts';
import { patchFor, repositoryPath } from './patch.ts';

/** Longer commands are cut short in the report. */
const LONGEST_COMMAND = 190;

const filesOf = (facts: Facts, { findings }: LintDetail): string[] =>
  unique(unique(findings.map(({ file }) => file)).map((file) => repositoryPath(facts, file) ?? file));

function commandFor(facts: Facts, detail: LintDetail): string | undefined {
  if (!detail.mend?.includes('{files}')) return detail.mend;
  const files = filesOf(facts, detail).map((path) => (path.startsWith('-') ? `./${path}` : path));
  const command = detail.mend.replace('{files}', () => quote(files));
  return files.length > 0 && command.length <= LONGEST_COMMAND ? command : detail.mend.replace('{files}', 'FILE...');
}

export function howToMend(facts: Facts, detail: LintDetail): Prose {
  const command = commandFor(facts, detail);
  if (command) return say`Run ${command}, fix any remaining problems by hand, and commit the result.`;
  if (detail.tool === 'git diff')
    return say`Run the commands of this step on your machine, and commit the files that they change.`;
  return say`Fix what ${detail.tool} reports, and push again.`;
}

const SUMMARY = /\bfound in (?:\d{1,9} files|the above file)/;

function firstFinding(facts: Facts, { findings }: LintDetail): Evidence[] {
  const { file = '', line, message } = findings.find((each) => each.message && !SUMMARY.test(each.message)) ?? {};
  return message ? [{ text: say`The first problem is ${message}.`, file: repositoryPath(facts, file), line }] : [];
}

export const mendLint = rule({
  id: 'lint/mend',
  stage: 'change',
  appliesTo: ['lint'],
  claims({ detail }, facts) {
    const files = filesOf(facts, detail);
    const patch = detail.diff && patchFor(facts, detail.diff);
    const where = files.length > 3 ? count(files.length, 'file') : listOf(files);
    const problem =
      detail.tool === 'git diff'
        ? say`the job changed files that should already be up to date`
        : files.length > 0
          ? say`${detail.tool} found problems in ${where}`
          : say`${detail.tool} found problems`;
    return [
      {
        type: 'remark',
        problem,
        evidence: firstFinding(facts, detail),
        nextStep: howToMend(facts, detail),
        advisesFix: true,
        fix: patch ? { patch } : undefined,
      },
    ];
  },
});
