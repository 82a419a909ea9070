import { type ChangedFile, type DiffLine, editedLines, pathsOf, textsOfKind } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import type { Evidence } from '../../../model/finding.ts';
import { memoize } from '../../../model/memoize.ts';
import { baseName, folderOf, isWithin } from '../../../model/text/paths.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { isRewritten } from '../../facts/rewrites.ts';
import { type FailureOf, rule } from '../../rule.ts';
import { howToMend } from './mend.ts';
import { repositoryPath } from './patch.ts';
import { isAboutLayout, type LintTool, toolNamed, toolsIn } from './tools.ts';

const SHARED =
  /^(?:pyproject\.toml|setup\.cfg|tox\.ini|package\.json|Cargo\.toml|\.pre-commit-config\.yaml|.{0,60}requirements.{0,60}\.txt)$/;
/** The heading of a section in TOML or INI, or of a repository or a hook in pre-commit's settings. */
const SECTION = /^\[[^\]]{1,200}\]|^\s{0,20}- (?:repo|id): /;
/** The name or code of a check, or of a group of them. */
const CHECK = /\b[A-Z]{1,5}\d{0,5}\b|\b[a-z][\w./]{0,60}(?:-(?:[\w./]{1,60}|\*)){1,9}/g;
const GROUP = /^[A-Z]{1,5}\d{0,2}$|-\*$/;
const LAYOUT_SETTING =
  /style|length|width|limit|indent|space|tab|quote|comma|semi|break|brace|align|wrap|sort|allow|profile/i;

const hasEffect = ({ kind, text }: DiffLine): boolean => kind !== ' ' && !/^\s*(?:#|\/\/|$|(?:- )?name: )/.test(text);

/** The edits that name the tool, or lie in its section. */
const editsAbout = memoize((facts: Facts, file: ChangedFile, { name }: LintTool): DiffLine[] => {
  if (!name) return [];
  const whole = facts.repository?.text('head', file.path)?.split('\n');
  return (file.hunks ?? []).flatMap(({ lines }) =>
    lines.filter((line, index) => {
      if (!hasEffect(line)) return false;
      const above = whole?.slice(0, line.newLine - 1) ?? lines.slice(0, index).map(({ text }) => text);
      const section = SECTION.test(line.text) ? '' : above.findLast((text) => SECTION.test(text));
      return name.test(line.text) || name.test(section ?? '');
    }),
  );
});

function tieOf(facts: Facts, failure: FailureOf<'lint'>, tool: LintTool, file: ChangedFile): Evidence | undefined {
  const text = say`${TheChange} changes how ${failure.detail.tool} is set up, in ${file.path}.`;
  const checked = failure.detail.findings.map((finding) => repositoryPath(facts, finding.file));
  const governs = (path: string): boolean =>
    checked.length === 0 ||
    checked.some((own) => own === undefined || isWithin(own, folderOf(path))) ||
    /^Doxyfile/.test(baseName(path));
  if (pathsOf(file).some((path) => tool.settings?.test(baseName(path)) && governs(path))) {
    const line = editedLines(file).find(hasEffect);
    return line ? citeEdit({ file, line }, text) : file.status === 'modified' ? undefined : citeFile(file, text);
  }
  const isOtherWorkflow =
    file.path.startsWith('.github/workflows/') &&
    failure.jobs.length > 0 &&
    failure.jobs.every(({ workflowPath }) => workflowPath !== undefined && workflowPath !== file.path);
  const mayRunTheTool = facts.roleOf(file) === 'ci' && file.status !== 'removed' && !isOtherWorkflow;
  const isShared = SHARED.test(baseName(file.path)) || mayRunTheTool;
  const [line] = isShared ? editsAbout(facts, file, tool) : [];
  return line && citeEdit({ file, line }, text);
}

/** Whether the edit is about what the tool reports. One that turns on another check leaves an old finding as it was. */
function bearsOnFindings(
  facts: Facts,
  { detail, message }: FailureOf<'lint'>,
  file: ChangedFile,
  tool: LintTool,
): boolean {
  const edits = editedLines(file).filter((line) => hasEffect(line) && !isRewritten(file, line));
  const hasTool = (kind: '+' | '-'): boolean => textsOfKind(edits, kind).some((text) => tool.name?.test(text));
  const isOwnFile = pathsOf(file).some((path) => tool.settings?.test(baseName(path)));
  if (isOwnFile ? file.status !== 'modified' : hasTool('+') && !hasTool('-')) return true;
  // A list of ignored files can cause a finding only by losing an entry.
  if (file.path.endsWith('ignore')) return edits.some(({ kind }) => kind === '-');
  const isLayout = detail.findings.every((finding) => isAboutLayout(detail.tool, finding));
  const ofTheTool = isOwnFile ? edits : editsAbout(facts, file, tool).filter((line) => !isRewritten(file, line));
  if (isLayout && ofTheTool.some(({ text }) => LAYOUT_SETTING.test(text))) return true;
  const wordsOn = (kind: '+' | '-'): string[] => textsOfKind(edits, kind).flatMap((text) => text.match(CHECK) ?? []);
  const [added, removed] = [wordsOn('+'), wordsOn('-')];
  const reported = [message, ...detail.findings.map((finding) => finding.message)].join('\n').match(CHECK) ?? [];
  const isReported = (word: string): boolean =>
    reported.some((check) => check === word || (GROUP.test(word) && check.startsWith(word.replace('*', ''))));
  // A check that is on both sides matters only if its own line changes, as when a warning becomes an error.
  const isAlone = added.length <= 3 && removed.length <= 3 && added.length === removed.length;
  return [...added, ...removed].some(
    (word) => isReported(word) && (added.includes(word) !== removed.includes(word) || (isAlone && word.includes('-'))),
  );
}

export const lintSettings = rule({
  id: 'lint/settings',
  stage: 'change',
  appliesTo: ['lint'],
  claims(failure, facts): Claim[] {
    const hooks = failure.excerpt.flatMap((line) => /^- hook id: (\S+)/.exec(line)?.[1] ?? []);
    const tools = hooks.length > 0 ? hooks.flatMap(toolsIn) : [toolNamed(failure.detail.tool)];
    const ties = facts.change.files.flatMap((file) =>
      tools.flatMap((tool) => {
        const evidence = tieOf(facts, failure, tool, file);
        return evidence ? [{ evidence, isProof: bearsOnFindings(facts, failure, file, tool) }] : [];
      }),
    );
    const tie = ties.find(({ isProof }) => isProof)?.evidence;
    if (!tie)
      return ties.slice(0, 1).map(({ evidence }) => ({ type: 'hint', feature: 'editsInput', evidence: [evidence] }));
    const nextStep = say`Undo that change of settings, or make the code follow it. ${trusted(howToMend(facts, failure.detail))}`;
    return [{ type: 'blame', cause: 'lint-error', evidence: [tie], nextStep }];
  },
});
