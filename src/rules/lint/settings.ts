import { citeEdit, citeFile } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { type ChangedFile, type DiffLine, editedLines, pathsOf } from '../../model/change.ts';
import type { Evidence } from '../../model/finding.ts';
import { firstOf } from '../../text/collections.ts';
import { baseName, folderOf, isWithin } from '../../text/paths.ts';
import { own, say } from '../../text/prose.ts';
import { type FailureOf, rule } from '../rule.ts';
import { howToMend } from './mend.ts';
import { repositoryPath } from './patch.ts';
import { type LintTool, toolNamed, toolsIn } from './tools.ts';

const SHARED =
  /^(?:pyproject\.toml|setup\.cfg|tox\.ini|package\.json|Cargo\.toml|\.pre-commit-config\.yaml|.{0,60}requirements.{0,60}\.txt)$/;
/** The heading of a section in TOML or INI, or of a repository or a hook in pre-commit's settings. */
const SECTION = /^\[[^\]]{1,200}\]|^\s{0,20}- (?:repo|id): /;

const hasEffect = ({ kind, text }: DiffLine): boolean => kind !== ' ' && !/^\s*(?:#|\/\/|$|(?:- )?name: )/.test(text);

/** The edit that names the tool, or lies in its section. */
function editAbout(facts: Facts, file: ChangedFile, name: RegExp): DiffLine | undefined {
  const whole = facts.project?.text('head', file.path)?.split('\n');
  return firstOf(file.hunks ?? [], ({ lines }) =>
    lines.find((line, index) => {
      if (!hasEffect(line)) return false;
      const above = whole?.slice(0, line.newLine - 1) ?? lines.slice(0, index).map(({ text }) => text);
      const section = SECTION.test(line.text) ? '' : above.findLast((text) => SECTION.test(text));
      return name.test(line.text) || name.test(section ?? '');
    }),
  );
}

function tieOf(facts: Facts, failure: FailureOf<'lint'>, tool: LintTool, file: ChangedFile): Evidence | undefined {
  const text = say`This PR changes how ${failure.detail.tool} is set up, in ${file.path}.`;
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
  const isShared = SHARED.test(baseName(file.path)) || (facts.roleOf(file) === 'ci' && !isOtherWorkflow);
  const line = isShared && tool.name ? editAbout(facts, file, tool.name) : undefined;
  return line && citeEdit({ file, line }, text);
}

export const lintSettings = rule({
  id: 'lint/settings',
  stage: 'change',
  appliesTo: ['lint'],
  claims(failure, facts) {
    const hooks = failure.excerpt.flatMap((line) => /^- hook id: (\S+)/.exec(line)?.[1] ?? []);
    const tools = hooks.length > 0 ? hooks.flatMap(toolsIn) : [toolNamed(failure.detail.tool)];
    const tie = firstOf(facts.change.files, (file) => firstOf(tools, (tool) => tieOf(facts, failure, tool, file)));
    if (!tie) return [];
    const nextStep = say`Undo that change of settings, or make the code follow it. ${own(howToMend(facts, failure.detail))}`;
    return [{ type: 'blame', cause: 'lint-error', evidence: [tie], nextStep }];
  },
});
