// Changed files whose effect was fixed before the command ran: workflows, lists of packages and cached options.
import { existsSync } from 'node:fs';
import { parse } from 'yaml';
import { type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import { orNothing } from '../../model/errors.ts';
import { isLockFile } from '../../model/file-roles.ts';
import type { CarryOver } from '../../model/observation.ts';
import { baseName } from '../../model/text/paths.ts';

export interface Circumstances {
  /** The build command and the command. */
  commands: string;
  env: NodeJS.ProcessEnv;
  /** The text of the base's workflows. */
  workflows?: string;
  /** What the failures say. */
  said?: string;
  /** Those of the words that the project's sources hold. */
  mentioned(words: string[]): Set<string>;
  textOf(side: 'base' | 'head', path: string): string;
  /** Whether git has not been told of the file. */
  isUntracked(path: string): boolean;
}

/** `settled` is shown to hold nothing of the change. Undefined is an ordinary file, which needs a control. */
export type Finding = CarryOver | 'settled' | undefined;

const WORKFLOW =
  /^(?:\.github\/(?:workflows|actions)|\.circleci|\.buildkite|\.devcontainer)\/|(?:^|\/)(?:\.?(?:gitlab-ci|azure-pipelines|travis|appveyor)\.yml|Jenkinsfile|Dockerfile[^/]*)$/;

/** With the commands that leave exactly its packages installed. Cargo, Go, Maven and Gradle do that by themselves. */
type PackageList = [name: RegExp, installs?: RegExp];

/** A trace shows which of Python's and Node's packages a run uses, but not which of other languages'. */
const TRACED_LISTS: PackageList[] = [
  [
    /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/,
    /\b(?:p?npm|yarn|bun) (?:ci|i|install)\b(?! +(?:-g\b|--global|[@a-z]))/,
  ],
  [
    /^(?:.*(?:requirements|constraints).*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|requirements.*\.lock|Pipfile(?:\.lock)?|(?:uv|poetry|pdm|pixi)\.lock)$/,
    /\b(?:(?:uv|poetry|pdm|pipenv) sync|uv pip sync|pip-sync|venv --clear|pixi (?:run|install))\b/,
  ],
];
const OTHER_LISTS: PackageList[] = [
  [/^(?:Gemfile(?:\.lock)?|.*\.gemspec)$/, /\bbundle (?:install|exec)\b/],
  [/^composer\.(?:json|lock)$/, /\bcomposer install\b/],
  [/^(?:vcpkg(?:-configuration)?\.json|conanfile\.\w+)$/, /\b(?:vcpkg|conan) install\b/],
  [/^(?:environment.*\.ya?ml|Brewfile|\.tool-versions|\.nvmrc|\.(?:node|python|ruby)-version|flake\.(?:nix|lock))$/],
];
const PACKAGE_LISTS = [...TRACED_LISTS, ...OTHER_LISTS];

const PYTHON_MANIFEST = /^(?:setup\.(?:py|cfg)|pyproject\.toml)$/;
const NPM_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock', 'bun.lockb'];

export const isWorkflow = (path: string): boolean => WORKFLOW.test(path);

export const isPackageList = (path: string): boolean =>
  /(?:^|\/)requirements\/.*\.(?:txt|in)$/.test(path) || PACKAGE_LISTS.some(([name]) => name.test(baseName(path)));

/** Whether the commands leave exactly the list's packages installed. */
export const isInstalledBy = (commands: string, list: string): boolean =>
  PACKAGE_LISTS.find(([pattern]) => pattern.test(baseName(list)))?.[1]?.test(commands) ?? false;

export const listsUntracedPackages = (path: string): boolean => OTHER_LISTS.some(([name]) => name.test(baseName(path)));

/** The variables that a text sets, also as CMake's `-D` does. */
export const variablesSetIn = (text: string): string[] => text.match(/(?<=-D|(?<![\w-]))[A-Z][A-Z\d_]+(?=[:=])/g) ?? [];

export function settingIn(file: ChangedFile, known: Circumstances): Finding {
  if (isWorkflow(file.path)) return inWorkflow(file, known);
  if (isPackageList(file.path)) return inPackageList(file, known);
  // An earlier step may load any file into the job's variables.
  const held = settingsAddedTo(file).find(
    ([name, value]) => /^[A-Z]\w+$/.test(name) && value && known.env[name] === value,
  );
  return held && { route: 'workflow', file: file.path, found: held[0] };
}

const settingsAddedTo = (file: ChangedFile): [name: string, value: string][] =>
  textsOfKind(editedLines(file), '+').map((line) => {
    const [, name = '', value = ''] = /([\w-]{1,200})(?:: +|=)["']?([^"']*)/.exec(line) ?? [];
    return [name, value.trim()];
  });

const isOnGitHub = (env: NodeJS.ProcessEnv): boolean => Boolean(env.GITHUB_ACTIONS || env.GITHUB_WORKFLOW_REF);
export const isInCI = (env: NodeJS.ProcessEnv): boolean =>
  isOnGitHub(env) || Boolean(env.CI || env.TF_BUILD || env.JENKINS_URL);

export const runningWorkflowOf = (env: NodeJS.ProcessEnv): string | undefined =>
  /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];

/** The variable that each service sets, by its file. */
const SERVICES: [RegExp, string][] = [
  [/travis\.yml$/, 'TRAVIS'],
  [/appveyor\.yml$/, 'APPVEYOR'],
  [/gitlab-ci\.yml$/, 'GITLAB_CI'],
  [/azure-pipelines\.yml$/, 'TF_BUILD'],
  [/Jenkinsfile$/, 'JENKINS_URL'],
  [/^\.circleci\//, 'CIRCLECI'],
  [/^\.buildkite\//, 'BUILDKITE'],
];

/** Whether such a file may have set up the machine that we are on. People set `CI` by hand too, so it names no service. */
export function setsUpThisMachine(path: string, env: NodeJS.ProcessEnv): boolean {
  if (/Dockerfile|^\.devcontainer\//.test(path))
    return isInCI(env) || ['/.dockerenv', '/run/.containerenv'].some(existsSync);
  const variable = SERVICES.find(([file]) => file.test(path))?.[1];
  return variable ? Boolean(env[variable]) : isInCI(env);
}

/** The variables and packages that the edited lines name. A person may have followed those lines by hand. */
const namesEditedIn = (file: ChangedFile): string[] =>
  editedLines(file).flatMap(({ text }) => [
    ...variablesSetIn(text),
    ...(/\binstall (.*)/.exec(text)?.[1]?.match(/(?<![\w-])[a-z][\w-]+/gi) ?? []),
  ]);

function inWorkflow(file: ChangedFile, known: Circumstances): Finding {
  const { commands, env, textOf, said = '' } = known;
  const running = runningWorkflowOf(env);
  const isAnother = running && file.path.startsWith('.github/workflows/') && file.path !== running;
  if (isAnother && /^jobs:/m.test(textOf('head', running)) && !/workflow_call/.test(textOf('head', file.path)))
    return 'settled';
  const [before, after] = [textOf('base', file.oldPath), textOf('head', file.path)].map((text) =>
    partForJob(text, env.GITHUB_JOB),
  );
  if (file.path === running && before !== undefined && before === after) return 'settled';
  const held = settingsAddedTo(file).find(
    ([name, value]) => env[name] === value || (value.length > 8 && commands.includes(value)),
  );
  if (!held && !setsUpThisMachine(file.path, env)) {
    const names = namesEditedIn(file);
    const used = known.mentioned(names);
    if (!names.some((name) => name in env || used.has(name) || said.includes(name))) return 'settled';
  }
  return { route: 'workflow', file: file.path, found: held?.[0] };
}

/** The workflow without its other jobs. One that needs others may take their results, and so has no such part. */
function partForJob(text: string, job = ''): string | undefined {
  const workflow = orNothing(
    () => parse(text, { logLevel: 'error' }) as { jobs?: Record<string, { needs?: unknown }> } | null,
  );
  const own = workflow?.jobs?.[job];
  return own && !own.needs ? orNothing(() => JSON.stringify({ ...workflow, jobs: own })) : undefined;
}

/** A list that the commands seem to install is an ordinary file: the control shows whether they really read it. */
function inPackageList(file: ChangedFile, known: Circumstances): Finding {
  const { commands, textOf, said = '', workflows = '' } = known;
  // In a project that keeps no lock file, an install leaves one. It only records what the manifest asked for.
  if (file.status === 'added' && isLockFile(file.path) && known.isUntracked(file.path)) return 'settled';
  const name = baseName(file.path);
  const [before, after] = [textOf('base', file.oldPath), textOf('head', file.path)];
  const choosesNode = workflows.includes('node-version-file');
  if (name === 'package.json' && installedPartOf(before, choosesNode) === installedPartOf(after, choosesNode))
    return undefined;
  if (name === 'package-lock.json' && withoutOwnVersion(before) === withoutOwnVersion(after)) return 'settled';
  const installedOf = (text: string): string =>
    withoutToolSettings(/version|metadata/i.test(said) ? text : withoutLabels(text)).replace(LAYOUT, '');
  if (PYTHON_MANIFEST.test(name) && installedOf(before) === installedOf(after)) return 'settled';
  // Without a lock file, npm keeps any version that is allowed.
  const isLocked =
    name !== 'package.json' ||
    NPM_LOCKS.some((lock) => textOf('base', file.path.slice(0, -name.length) + lock) || textOf('base', lock));
  if (isInstalledBy(commands, name) && isLocked) return undefined;
  // Pip removes nothing, and keeps any version that is allowed.
  const pinned = (kind: '+' | '-'): string =>
    textsOfKind(editedLines(file), kind)
      .map((line) => /^([\w.-]+)==[\w.]+$/.exec(line.trim())?.[1] ?? kind)
      .join();
  if (/\bpip3? install\b/.test(commands) && commands.includes(name) && pinned('+') === pinned('-')) return undefined;
  const packages = packagesEditedIn(file);
  // Such a manifest also says how the project itself is packed.
  if (PYTHON_MANIFEST.test(name) && packages.length === 0) return { route: 'unused', file: file.path };
  return { route: 'packages', file: file.path, found: packages.find((each) => said.includes(each)) };
}

/** The packages that the edited lines of a list name. */
const packagesEditedIn = (file: ChangedFile): string[] =>
  editedLines(file)
    .flatMap(
      ({ text }) =>
        /^\W*(?:node_modules\/)?([@a-z][\w@/.-]{2,})["']?(?:\s*[=<>~!]=?\s*["^~]{0,2}\d|": "|$)/i.exec(text)?.[1] ?? [],
    )
    .filter((name) => !/^(?:version|name|resolved|integrity|license|node|npm|python)$/.test(name));

const INSTALLS = /ependencies|^(?:overrides|resolutions|workspaces|bin|p?npm|packageManager)$/;

/** An install runs these scripts, and they may run any other. */
const INSTALL_SCRIPT = /"(?:(?:pre|post)?install|prepare)"\s*:/;

function installedPartOf(manifest: string, choosesNode: boolean): string {
  const isInstalled = ([key]: [string, unknown]): boolean =>
    INSTALLS.test(key) || (key === 'engines' && choosesNode) || (key === 'scripts' && INSTALL_SCRIPT.test(manifest));
  return (
    orNothing(() => JSON.stringify(Object.entries(JSON.parse(manifest) as object).filter(isInstalled))) ?? manifest
  );
}

/** A release raises the project's own version in the lock file, which installs nothing. */
const withoutOwnVersion = (lock: string): string =>
  lock.replace(/^ {2}"version": .*/m, '').replace(/(^ {4}"": \{\r?\n.*\r?\n) {6}"version": .*/m, '$1');

/** A key, with a value that is a list or the rest of its line. */
const LABEL =
  /^[ \t]*(?:version|(?:long_)?description\w*|readme|licen[cs]e[\w-]*|(?:author|maintainer)\w*|keywords|classifiers|\w*urls?|python_requires|requires-python) *= *(?:\[[^\]]*\],?\n|(?!.*, *\w+ *=).*\n)/gm;
/** A comment, an empty line, or one of PyPI's classifiers. */
const REMARK = /^[ \t]*(?:#.*|["']?[A-Z][\w ]+ :: .*)?\n/gm;

/** What a formatter alters in a call or a list. */
const LAYOUT = /(?<=[(,])\s+/g;

const sectionsOf = (text: string): string[] => text.split(/^(?=\[)/m);

/** What a project says about itself matters only to a test that looks at it. All of `setup.py` is one section. */
const withoutLabels = (text: string): string =>
  sectionsOf(text.replace(REMARK, ''))
    .filter((section) => !/^\[+project\.(?:authors|maintainers|urls)\]/.test(section))
    .map((section) =>
      /^(?:\[(?:project|tool\.poetry|metadata)\]|[^[])/.test(section) ? section.replace(LABEL, '') : section,
    )
    .join('');

/** These tools read their sections on each run, or make only releases. */
const withoutToolSettings = (text: string): string =>
  sectionsOf(text)
    .filter(
      (section) =>
        !/^\[+(?:tool[.:])?(?:pytest|ruff|black|isort|mypy|pyright|coverage|pylint|codespell|flake8|tox|bump-?version|towncrier|bdist_wheel)\b/.test(
          section,
        ),
    )
    .join('')
    .trim();
