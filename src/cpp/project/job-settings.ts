// The settings that a failing job's build really had, from its log, its workflow entry and its presets.
import { CallReader } from '../../logs/cmake-calls.ts';
import { unique } from '../../model/collections.ts';
import type { BuildSettings, Failure } from '../../model/failure.ts';
import { tailsOf, withSlashes } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import { entriesOf, scriptOf } from '../../triage/workflow/workflow.ts';
import { presetsIn } from './presets.ts';

const HOSTED_WORKSPACE = /^(?:\/home\/runner\/work|\/Users\/runner\/work|\/__w|[A-Z]:\/a)\/([^/]+)\/\1(?=\/|$)/;
const PATH_IN_VALUE = /[^\s=,;@"']+/g;

function settingsIn(lines: string[]): BuildSettings {
  const reader = new CallReader();
  for (const line of lines) reader.read(line);
  return reader.settings;
}

/** What the job's `cmake` calls were given: as the log shows them, or else as the workflow spells them. */
export function callsOf(failure: Failure, tree: Tree): BuildSettings {
  const logged = failure.build ?? { options: {} };
  const [job] = failure.jobs;
  const [entry, another] = logged.presets || !job ? [] : entriesOf(tree, job);
  const script = entry && !another ? scriptOf(entry) : [];
  // Which steps ran is not known, so the calls count only where none of them stands under a condition.
  const conditional = settingsIn(script.filter(({ isConditional }) => isConditional).map(({ line }) => line));
  if (conditional.presets) return logged;
  const spelled = settingsIn(script.map(({ line }) => line));
  return { ...spelled, ...logged, options: { ...spelled.options, ...logged.options } };
}

/** Spells a path on the runner from `root`, where it names something in the repository. */
function withinRepository(path: string, tree: Tree, root: string): string {
  const slashed = withSlashes(path);
  if (HOSTED_WORKSPACE.test(slashed)) return slashed.replace(HOSTED_WORKSPACE, root);
  const file = tailsOf(slashed.split('/').slice(-20)).find((tail) => tree.files.has(tail));
  return file !== undefined && /^[^-].*[./]/.test(path) ? `${root}/${file}` : path;
}

/** Whether a Windows build used MinGW or Microsoft's tools, as the variable that CMake sets for each. */
function windowsToolsOf({ platform, detail, command = '', target, message }: Failure): Record<string, string> {
  if (platform !== 'windows') return {};
  const linker = 'linker' in detail ? detail.linker : '';
  const text = `${target} ${command.slice(0, 4000)} ${message}`;
  if (/^(?:lld-link|link\.exe)$/.test(linker) || /\bcl(?:\.exe)?"? |[-/]nologo\b|\.vcxproj|error C\d{4}/i.test(text))
    return { MSVC: '1' };
  const isMinGW = /^(?:gnu|ld\.lld)$/.test(linker) || /mingw|msys64|\.dll\.a\b|\b(?:gcc|cc|g\+\+)\.exe/i.test(text);
  return isMinGW ? { MINGW: '1' } : {};
}

/** Paths into the repository are spelled from `root`. */
export function settingsFor(failure: Failure, tree: Tree, root: string): BuildSettings {
  const calls = callsOf(failure, tree);
  const names = calls.presets ?? [];
  const presets = names.length > 0 ? presetsIn(tree).find((each) => names.some((name) => each.has(name))) : undefined;
  const preset = [...(presets?.optionsOf(names, root, failure.platform) ?? [])];
  const place = (path: string): string => withinRepository(path, tree, root);
  const given = Object.entries(calls.options).map(([name, value]) => [name, value.replace(PATH_IN_VALUE, place)]);
  const options = Object.fromEntries([
    ...Object.entries(windowsToolsOf(failure)),
    ...preset.filter(([name, value]) => value !== undefined && !calls.unknownOptions?.includes(name)),
    ...given,
  ]) as Record<string, string>;
  const unknown = [...(calls.unknownOptions ?? []), ...preset.map(([name]) => name)];
  return {
    sourceDir: calls.sourceDir ?? presets?.folder,
    options,
    presets: calls.presets,
    initialCaches: calls.initialCaches?.map(place),
    unknownOptions: unique(unknown.filter((name) => !Object.hasOwn(options, name))),
  };
}
