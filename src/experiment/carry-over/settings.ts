// Changed files whose effect was fixed before the command ran: workflows, lists of packages, migrations and cached options.
import { parse } from 'yaml';
import { type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import type { CarryOver } from '../../model/observation.ts';
import { baseName } from '../../model/text/paths.ts';
import { orNothing } from './outside.ts';

export interface Circumstances {
  /** The build command and the command. */
  commands: string;
  env: NodeJS.ProcessEnv;
  /** What the failures say. */
  said?: string;
  textOf(side: 'base' | 'head', path: string): string;
}

/** `settled` is shown to hold nothing of the change. Undefined is an ordinary file, which needs a control. */
export type Finding = CarryOver | 'settled' | undefined;

const WORKFLOW =
  /^(?:\.github\/(?:workflows|actions)|\.circleci|\.buildkite|\.devcontainer)\/|(?:^|\/)(?:\.?(?:gitlab-ci|azure-pipelines|travis|appveyor)\.yml|Jenkinsfile|Dockerfile[^/]*)$/;

/** Each with the commands that leave exactly its packages installed. Cargo, Go, Maven and Gradle do that by themselves. */
const PACKAGE_LISTS: [name: RegExp, installs?: RegExp][] = [
  [
    /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/,
    /\b(?:p?npm|yarn|bun) (?:ci|i|install)\b(?! +(?:-g\b|--global|[@a-z]))/,
  ],
  [
    /^(?:.*(?:requirements|constraints).*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile(?:\.lock)?|(?:uv|poetry|pdm|pixi)\.lock)$/,
    /\b(?:(?:uv|poetry|pdm|pipenv) sync|uv pip sync|pip-sync|venv --clear|pixi (?:run|install))\b/,
  ],
  [/^(?:Gemfile(?:\.lock)?|.*\.gemspec)$/, /\bbundle (?:install|exec)\b/],
  [/^composer\.(?:json|lock)$/, /\bcomposer install\b/],
  [/^(?:vcpkg(?:-configuration)?\.json|conanfile\.\w+)$/, /\b(?:vcpkg|conan) install\b/],
  [/^(?:environment.*\.ya?ml|Brewfile|\.tool-versions|\.nvmrc|\.(?:node|python|ruby)-version|flake\.(?:nix|lock))$/],
];

const NPM_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock', 'bun.lockb'];
const MIGRATION = /(?:^|\/)(?:migrations?|db\/migrate|alembic\/versions)\/|(?:^|\/)schema\.(?:sql|rb|prisma)$/;
const RESETS_A_DATABASE = /\b(?:reset|drop(?:db)?|fresh|create-db)\b/i;
const DATABASE_VARIABLE =
  /(?:^|_)(?:(?:DATABASE|DB|POSTGRES|MYSQL|MONGO|MONGODB|REDIS)_(?:URL|URI|HOST)|PGHOST|PGDATABASE)$/;
const USES_A_DATABASE =
  /psycopg|duplicate (?:key|entry)|unique constraint|\b(?:postgres(?:ql)?|mysql|mongodb|redis):\/\/|\b(?:INSERT INTO|DELETE FROM|UPDATE \S{1,100} SET) /i;

export const isPackageList = (path: string): boolean =>
  /(?:^|\/)requirements\/.*\.(?:txt|in)$/.test(path) || PACKAGE_LISTS.some(([name]) => name.test(baseName(path)));

export function settingIn(file: ChangedFile, known: Circumstances): Finding {
  if (WORKFLOW.test(file.path)) return inWorkflow(file, known);
  if (isPackageList(file.path)) return inPackageList(file, known);
  if (MIGRATION.test(file.path) && !RESETS_A_DATABASE.test(known.commands))
    return { route: 'database', file: file.path };
  // An earlier step may load any file into the job's variables.
  const held = settingsAddedTo(file).find(
    ([name, value]) => /^[A-Z]\w+$/.test(name) && value && known.env[name] === value,
  );
  return held && { route: 'workflow', file: file.path, found: held[0] };
}

/** A run with the change may leave rows behind, and then the base fails on them too. */
export function rowsLeftBy(files: ChangedFile[], { commands, env, said = '' }: Circumstances): CarryOver[] {
  if (RESETS_A_DATABASE.test(commands)) return [];
  const isInUse = USES_A_DATABASE.test(said) || Object.keys(env).some((name) => DATABASE_VARIABLE.test(name));
  const writer = files.find((file) => isInUse || editedLines(file).some(({ text }) => USES_A_DATABASE.test(text)));
  return writer ? [{ route: 'database', file: writer.path }] : [];
}

const settingsAddedTo = (file: ChangedFile): [name: string, value: string][] =>
  textsOfKind(editedLines(file), '+').map((line) => {
    const [, name = '', value = ''] = /([\w-]{1,200})(?:: +|=)["']?([^"']*)/.exec(line) ?? [];
    return [name, value.trim()];
  });

function inWorkflow(file: ChangedFile, { commands, env, textOf }: Circumstances): Finding {
  const running = /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];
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
function inPackageList(file: ChangedFile, { commands, textOf, said = '' }: Circumstances): Finding {
  const name = baseName(file.path);
  const [before, after] = [textOf('base', file.oldPath), textOf('head', file.path)];
  if (name === 'package.json' && installedPartOf(before) === installedPartOf(after)) return undefined;
  const installedOf = (text: string): string =>
    withoutToolSettings(/version|metadata/i.test(said) ? text : withoutLabels(text));
  if (name === 'pyproject.toml' && installedOf(before) === installedOf(after)) return 'settled';
  const installs = PACKAGE_LISTS.find(([pattern]) => pattern.test(name))?.[1];
  // Without a lock file, npm keeps any version that is allowed.
  const isLocked =
    name !== 'package.json' ||
    NPM_LOCKS.some((lock) => textOf('base', file.path.slice(0, -name.length) + lock) || textOf('base', lock));
  if (installs?.test(commands) && isLocked) return undefined;
  // Pip removes nothing, and keeps any version that is allowed.
  const pinned = (kind: '+' | '-'): string =>
    textsOfKind(editedLines(file), kind)
      .map((line) => /^([\w.-]+)==[\w.]+$/.exec(line.trim())?.[1] ?? kind)
      .join();
  if (/\bpip3? install\b/.test(commands) && commands.includes(name) && pinned('+') === pinned('-')) return undefined;
  // Such a manifest also says how the project itself is packed.
  const namesNone = /^(?:setup\.\w+|pyproject\.toml)$/.test(name) && packagesEditedIn(file).length === 0;
  return { route: namesNone ? 'unused' : 'packages', file: file.path };
}

/** The packages that the edited lines of a list name. */
export const packagesEditedIn = (file: ChangedFile): string[] =>
  editedLines(file)
    .flatMap(
      ({ text }) =>
        /^\W*(?:node_modules\/)?([@a-z][\w@/.-]{2,})["']?(?:\s*[=<>~!]=?\s*["^~]{0,2}\d|": "|$)/i.exec(text)?.[1] ?? [],
    )
    .filter((name) => !/^(?:version|name|resolved|integrity|license)$/.test(name));

function installedPartOf(manifest: string): string {
  try {
    const entries = Object.entries(JSON.parse(manifest) as object);
    return JSON.stringify(
      entries.filter(([key]) =>
        /ependencies|^(?:overrides|resolutions|workspaces|bin|engines|p?npm|packageManager)$/.test(key),
      ),
    );
  } catch {
    return manifest;
  }
}

const LABEL = /^(?:version|description|readme|license(?:-files)?|authors|maintainers|keywords|classifiers|urls) *=/;

/** What a project says about itself matters only to a test that looks at it. */
const withoutLabels = (text: string): string =>
  text
    .split(/^(?=\[)/m)
    .filter((section) => !/^\[+project\.(?:authors|maintainers|urls)\]/.test(section))
    .flatMap((section) =>
      /^\[(?:project|tool\.poetry)\]/.test(section)
        ? section.split(/^(?=[\w."'-]+ *=)/m).filter((entry) => !LABEL.test(entry))
        : section,
    )
    .join('');

/** These tools read their sections on each run. */
const withoutToolSettings = (text: string): string =>
  text
    .split(/^(?=\[)/m)
    .filter(
      (section) => !/^\[+tool\.(?:pytest|ruff|black|isort|mypy|pyright|coverage|pylint|codespell)\b/.test(section),
    )
    .join('')
    .trim();

const CACHED =
  /^[ \t]*(?:option|\w+_option|find_\w+|check_\w+|try_\w+|pkg_\w+|project|set(?=\s*\([^()]*\b(?:CACHE|CMAKE_\w+_(?:INIT|COMPILER)|CMAKE_TOOLCHAIN_FILE)\b))\s*\((?:"[^"]*"|[^()"]|\([^()]*\))*\)/gim;

/** The name of a value that CMake or Meson keeps from one build to the next, if the change edits one. */
export function cachedValueIn(file: ChangedFile, { textOf }: Circumstances): string | undefined {
  if (/(?:^|\/)CMake(?:User)?Presets\.json$/.test(file.path)) return baseName(file.path);
  if (!/(?:^|\/)(?:CMakeLists\.txt|meson(?:\.build|\.options|_options\.txt))$|\.cmake$/.test(file.path))
    return undefined;
  const [before = [], after = []] = [textOf('base', file.oldPath), textOf('head', file.path)].map((text) =>
    (text.match(CACHED) ?? []).map((command) => command.replace(/\s+/g, ' ').trim()),
  );
  const edited = editedLines(file).map(({ text }) => text);
  // A default may come from a variable that is set elsewhere in the file.
  const usesAnEdit = (command: string): boolean =>
    [...command.matchAll(/\$\{(\w+)\}/g)].some(([, name]) =>
      edited.some((line) => new RegExp(`\\(\\s*(?:APPEND )?${name}\\b`).test(line)),
    );
  const command =
    after.find((each) => !before.includes(each) || usesAnEdit(each)) ?? before.find((each) => !after.includes(each));
  return command && (/\(\s*'?(\w+)/.exec(command)?.[1] ?? command);
}
