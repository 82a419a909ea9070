// Whether anything in a change can alter how some sources are built. Nothing is excused until this finds nothing.
import type { CodeEdit } from '../change/code-edits.ts';
import { isCode, isInTestFolder, isSource } from '../change/file-roles.ts';
import type { Rule } from '../cmake/graph/model.ts';
import { repositoryPath } from '../cmake/project-files.ts';
import { type ChangedFile, pathsOf } from '../model/change.ts';
import type { Evidence } from '../model/finding.ts';
import type { Reach } from '../symbols/includes.ts';
import { firstOf, unique } from '../text/collections.ts';
import { baseName } from '../text/paths.ts';
import { say } from '../text/prose.ts';
import { cmakeImpact } from './cmake-impact.ts';
import type { Context } from './context.ts';
import { atCMake, blameFile, doubt, incompleteChange } from './evidence.ts';
import type { Build } from './project.ts';
import { effectsOn } from './settings.ts';

export interface Subject {
  targets: string[];
  sources: string[];
  /** Which edits of the sources, and of the headers that they reach, count. Without it, any edit of their code does. */
  matters?: (edit: CodeEdit) => boolean;
  /** Whether generated code bears on the question. */
  usesGeneratedCode: boolean;
}

const SCRIPT =
  /\.(?:sh|bash|ps1|bat|cmd|py|pl|mk|toolchain|patch|lock|map|lds?|exports|rsp|s|asm)$|(?:^|\/)(?:Makefile|configure)$/i;

/** Every source compiled into a target or into anything that it links. */
export function sourcesBehind(build: Build, name: string): { targets: string[]; sources: string[] } {
  const target = build.head.targets.get(name);
  const targets = target
    ? [target, ...[...build.head.closureOf(target).values()].flatMap((route) => route.target ?? [])]
    : [];
  return {
    targets: targets.map((each) => each.name),
    sources: unique(targets.flatMap((each) => each.sources.map((source) => source.path))),
  };
}

export function impactOn(context: Context, build: Build, subject: Subject): Evidence | undefined {
  if (context.change.gap) return incompleteChange(context.change.gap);
  let known: Reach | undefined;
  const reach = (): Reach =>
    (known ??= build.project.includes.reach([
      ...subject.sources.filter((path) => !path.startsWith('/')),
      ...forcedIncludes(build, subject),
    ]));
  const file = context.files.find((changed) => mayAffect(context, build, subject, changed, reach));
  if (file) return doubt(blameFile(file, say`This PR changes ${file.path}, which may bear on it.`));
  const [unreadable] = known
    ? [...build.project.snapshots.head.unreadable].filter((path) => known?.files.has(path))
    : [];
  if (unreadable) return { text: say`${unreadable} could not be read.` };
  return cmakeImpact(context, build, subject.targets) ?? changedRule(context, build, subject, reach);
}

/** Headers that reach a source through its flags, such as precompiled ones. */
function forcedIncludes({ head, project }: Build, { targets }: Subject): string[] {
  const effects = targets
    .flatMap((name) => effectsOn(head, name))
    .filter(({ text }) => /precompile|-include|[-/]FI/i.test(text));
  const names = unique(
    effects
      .flatMap(({ text }) => text.split(/[\s<>"=]+/))
      .filter(isCode)
      .map((word) => baseName(word).replace(/^(?:FI|-include)/, '')),
  );
  return names.flatMap((name) => project.includes.filesEndingIn(name));
}

/** A custom command that the change adds, removes or alters, where the targets run it or use generated code. */
function changedRule(context: Context, build: Build, subject: Subject, reach: () => Reach): Evidence | undefined {
  if (build.project.changedCommands.length === 0) return undefined;
  const spelled = ({ outputs, inputs, words, target }: Rule): string =>
    JSON.stringify([outputs, inputs, words, target]);
  return firstOf(['head', 'base'] as const, (side) => {
    const others = new Set(build[side === 'head' ? 'base' : 'head'].facts.rules.map(spelled));
    const changed = build[side].facts.rules.filter((rule) => !others.has(spelled(rule)));
    const usesGenerated = (): boolean =>
      subject.usesGeneratedCode && generatedFilesOf(build, subject, reach).length > 0;
    const rule = changed.find(
      ({ target, outputs }) => subject.targets.includes(target ?? '') || (outputs.length > 0 && usesGenerated()),
    );
    return (
      rule && doubt(atCMake(context, side, rule.site, say`This PR changes a custom command, which may bear on it.`))
    );
  });
}

function mayAffect(context: Context, build: Build, subject: Subject, file: ChangedFile, reach: () => Reach): boolean {
  const { base, head } = build.project.snapshots;
  const role = context.roleOf(file);
  const paths = pathsOf(file);
  // Neither tree has it as a file, so it is a submodule or a symbolic link.
  if (role === 'ci' || !paths.some((path) => base.files.has(path) || head.files.has(path))) return true;
  if (role === 'cmake') return false;
  const isReached = (): boolean => {
    // A module is imported, which no #include shows.
    if (paths.some((path) => subject.sources.includes(path) || /\.(?:cppm|ixx)$/.test(path))) return true;
    // A source that is compiled in its own right is not also included.
    if (isSource(file.path) && build.head.ownersOf(file.path).length > 0) return false;
    const { files, outside } = reach();
    return (
      files.has(file.path) ||
      (role === 'header' && outside.has('')) ||
      [...outside].some((name) => baseName(name) === baseName(file.oldPath))
    );
  };
  if (role === 'source' || role === 'header') {
    const edit = context.codeEdit(file);
    if (edit && isReached() && (edit.opaque || (subject.matters?.(edit) ?? true))) return true;
    return edit !== undefined && subject.usesGeneratedCode && feedsGenerator(build, subject, paths, reach);
  }
  if (role === 'other' && (isReached() || (SCRIPT.test(file.path) && !isInTestFolder(file.path)))) return true;
  const isNamedInSettings = subject.targets.some((name) =>
    build.head.targets.get(name)?.effects.some((effect) => effect.text.includes(baseName(file.path))),
  );
  return (
    isNamedInSettings ||
    (file.path.endsWith('.td')
      ? subject.usesGeneratedCode && generatedFilesOf(build, subject, reach).length > 0
      : feedsGenerator(build, subject, paths, reach))
  );
}

function generatedFilesOf(build: Build, subject: Subject, reach: () => Reach): string[] {
  const names = new Set([...reach().outside, ...subject.sources].map(baseName));
  return build.head.facts.rules.flatMap((rule) => rule.outputs).filter((output) => names.has(baseName(output)));
}

/** Whether a file is an input of a rule whose output the sources use, or a source of a program that such a rule may run. */
function feedsGenerator(build: Build, subject: Subject, paths: string[], reach: () => Reach): boolean {
  const { head } = build;
  const isInput = (word: string): boolean =>
    paths.some((path) => repositoryPath(word) === path || word.endsWith(`/${baseName(path)}`));
  const owners = paths.flatMap((path) => head.ownersOf(path).map(({ target }) => target.name));
  const runsOwner = (word: string): boolean => {
    const program = head.programNamed(word) ?? head.find(baseName(word));
    return program?.type === 'executable' && owners.some((owner) => head.prerequisitesOf(program).has(owner));
  };
  const isTableGen = owners.some((owner) => /tblgen|TableGen/.test(owner));
  const fed = head.facts.rules.filter(
    (rule) =>
      (isTableGen && rule.isTableGen) ||
      [...rule.inputs, ...rule.words].some((word) => isInput(word) || (owners.length > 0 && runsOwner(word))),
  );
  if (fed.length === 0) return false;
  const used = generatedFilesOf(build, subject, reach);
  // The output of one rule may be the input of another.
  const feeders = head.facts.rules
    .filter((rule) => rule.outputs.some((output) => used.includes(output)))
    .flatMap((rule) => rule.inputs);
  return fed.some((rule) => rule.outputs.some((output) => used.includes(output) || feeders.includes(output)));
}
