import { isInTestFolder, roleOf } from '../change/file-roles.ts';
import { isGtestShard, isLitTestFile, LLVM_PROJECTS, parseLitName, projectsUnderSuite } from '../llvm/lit-names.ts';
import { type ChangedFile, pathsOf } from '../model/change.ts';
import type { Detail, Failure } from '../model/failure.ts';
import type { Evidence, Judgement } from '../model/finding.ts';
import { firstOf } from '../text/collections.ts';
import { baseName, stemOf, withSlashes } from '../text/paths.ts';
import { own, type Prose, say } from '../text/prose.ts';
import { type Context, mentions } from './context.ts';
import { blame, blameFile, incompleteChange, undetermined } from './evidence.ts';
import { impactOn, sourcesBehind } from './impact.ts';
import { changeSummary, isInert, outOfReach, outOfReachByDiff, outOfReachOfTarget } from './out-of-reach.ts';

type TestDetail = Extract<Detail, { type: 'test' }>;

const HOW_IT_FAILED: Record<string, string> = {
  XPASS: 'passed, and is marked as failing',
  TIMEOUT: 'timed out',
  Timeout: 'timed out',
  UNRESOLVED: 'could not be run',
  'Not Run': 'could not be run',
  'did not finish': 'did not finish',
};

export function judgeTest(context: Context, failure: Failure, detail: TestDetail): Judgement {
  const name = failure.target ?? '';
  const problem = say`the test ${own(Object.hasOwn(HOW_IT_FAILED, detail.status) ? (HOW_IT_FAILED[detail.status] ?? '') : 'failed')}`;
  const touch = touchOf(context, failure, detail);
  if (touch)
    return {
      cause: 'test-failure',
      problem,
      evidence: [touch],
      nextStep: say`Fix the test, or the code that it tests.`,
    };

  const file = fileOf(context, failure);
  const place: Evidence[] = file ? [{ text: say`The test is in ${file}, which this PR does not touch.`, file }] : [];
  const { gap } = context.change;
  const excuse = gap
    ? undefined
    : (outOfReachByDiff(context, failure, problem) ??
      outOfReachByLayout(context, failure, problem) ??
      outOfReachByGraph(context, failure, name, problem));
  // The advisor's word, where there is one, says more.
  if (excuse && !failure.advisor) return { ...excuse, evidence: [...place, ...excuse.evidence] };
  const missing = gap
    ? incompleteChange(gap)
    : { text: say`This PR does not touch the test, but may change what it runs.` };
  return undetermined(problem, [...place, missing], {
    nextStep: say`Run the test with and without this PR, or re-run the job.`,
  });
}

function fileOf({ project }: Context, { target, locations }: Failure): string | undefined {
  const name = target ?? '';
  const byName =
    parseLitName(name) &&
    project?.includes.filesEndingIn(baseName(name.replace(/.* :: /, ''))).find((path) => isLitTestFile(name, path));
  return byName ?? firstOf(locations, ({ file }) => project?.fileNamed(file));
}

function touchOf(context: Context, failure: Failure, { framework, cases }: TestDetail): Evidence | undefined {
  const name = failure.target ?? '';
  const isOwnFile = (path: string): boolean =>
    isLitTestFile(name, path) || (framework !== 'lit' && roleOf(path) !== 'docs' && stemOf(path) === name);
  const itself = context.change.files.find((file) => pathsOf(file).some(isOwnFile));
  if (itself) return blameFile(itself, say`This PR changes the test, ${itself.path}.`);
  const named = firstOf(failure.locations, ({ file }) => context.changedFile(file));
  if (named) return blameFile(named, say`This PR changes ${named.path}, where the test fails.`);
  const input = context.files.find(
    (file) =>
      isInTestFolder(file.path) &&
      failure.excerpt.some((line) => withSlashes(line).includes(file.path.split('/').slice(-2).join('/'))),
  );
  if (input) return blameFile(input, say`This PR changes ${input.path}, which the test uses.`);

  const definition = firstOf([...cases, ...(framework === 'lit' ? [] : [name])], (test) => {
    const [, suite, testCase] = /(\w+)(?:\/\d+)?\.(\w+)/.exec(test) ?? [];
    return suite && testCase
      ? context.filesThatAre('source').find((file) => definesCase(context, file, suite, testCase))
      : undefined;
  });
  if (definition) return blameFile(definition, say`This PR changes ${definition.path}, which holds the test.`);
  const registration = context.findEdit('+', ['cmake'], (text) => /test/i.test(text) && mentions(text, name));
  return registration && blame(registration, say`This PR adds or changes the test's CMake entry.`);
}

function definesCase({ project }: Context, file: ChangedFile, suite: string, testCase: string): boolean {
  const text =
    project?.files('head').textAt(file.path) ??
    (file.hunks ?? []).flatMap((hunk) => [hunk.heading, ...hunk.lines.map((line) => line.text)]).join('\n');
  return new RegExp(String.raw`TEST\w{0,10}\(\s{0,40}${suite},\s{0,80}${testCase}\b`).test(text);
}

/** Lit's tests are independent of each other, and LLVM's projects depend on each other in one direction. */
function outOfReachByLayout(context: Context, failure: Failure, problem: Prose): Judgement | undefined {
  const name = failure.target ?? '';
  const needed = projectsUnderSuite(failure.fingerprinted?.target ?? name);
  const isOtherLitTest = (path: string): boolean =>
    /^[\w-]+\/test\/.*\.(?:ll|mir|mlir|s|test|c|cpp|f90)$/.test(path) &&
    !/\/(?:Inputs|lib|CAPI|support|Common)\//.test(path) &&
    !isGtestShard(failure.fingerprinted?.target ?? name);
  const isElsewhere = (path: string): boolean =>
    LLVM_PROJECTS.has(path.split('/')[0] ?? '') && !needed?.includes(path.split('/')[0] ?? '');
  const cannotReach = (file: ChangedFile): boolean =>
    isInert(context, file, failure) ||
    (!failure.excerpt.some((line) => line.includes(baseName(file.path))) &&
      pathsOf(file).every((path) => isElsewhere(path) || isOtherLitTest(path)));
  if (!needed || context.files.length === 0 || !context.files.every(cannotReach)) return undefined;
  return outOfReach(problem, [changeSummary(context, say`and this test is built from none of that`)]);
}

/** A CTest test that only runs one of the project's programs, with no arguments, depends on what that is built from. */
function outOfReachByGraph(context: Context, failure: Failure, name: string, problem: Prose): Judgement | undefined {
  const isCodeOnly = context.files.every(
    (file) => ['source', 'header'].includes(context.roleOf(file)) || isInert(context, file, failure),
  );
  const build = isCodeOnly && !parseLitName(name) ? context.project?.buildFor(failure) : undefined;
  const [program = '', ...args] = build?.head.facts.tests.get(name)?.words ?? [];
  const target = build?.head.programNamed(program);
  if (!build || target?.type !== 'executable' || args.length > 0) return undefined;
  const behind = sourcesBehind(build, target.name);
  const prerequisites = [...build.head.prerequisitesOf(target)].flatMap((each) => build.head.targets.get(each) ?? []);
  const mayRunMore = prerequisites.some(
    (each) =>
      !behind.targets.includes(each.name) ||
      each.effects.some(
        (effect) => /TARGET_FILE|\/build\b/.test(effect.text) && !effect.text.startsWith('target_include'),
      ),
  );
  const mayBeLoaded = context
    .filesThatAre('source')
    .some((file) =>
      build.head.ownersOf(file.path).every(({ target: owner }) => owner.type === 'module' || owner.type === 'shared'),
    );
  if (mayRunMore || mayBeLoaded || impactOn(context, build, { ...behind, usesGeneratedCode: true })) return undefined;
  return outOfReachOfTarget(context, target.name, problem);
}
