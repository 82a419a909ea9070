// What a job tells the compiler besides the project's CMake code.
import { unique, uniqueBy } from '../../model/collections.ts';
import type { Platform } from '../../model/platform.ts';
import { withoutLeadingDots, withSlashes } from '../../model/text/paths.ts';
import { type Build, memoizeByGraph } from './build.ts';

const FOLDER =
  /(?:^|[\s"'=;])(?:[-/]I|-isystem|-idirafter) ?["']?([^\s"';]{1,500})|\b(?:C_INCLUDE_|CPLUS_INCLUDE_|C)PATH[=:] ?["']?([^\s"';:]{1,500})/g;
const DEFINITION = /(?:^|[\s"'=;])[-/]D ?["']?(\w{1,200})=[\\"'<]{0,9}([^\s;"'>\\]{1,500})/g;
/** A value such as `${{ github.workspace }}`, or `$PWD`. */
const VARIABLE = /\$\{\{.{0,200}?\}\}|\$\{?\w{1,80}\}?|\$\(pwd\)/g;
/** These only tell CMake where to find packages. */
const PACKAGE_TOOLCHAIN = /vcpkg|conan/i;

interface JobFlags {
  /** Include folders, whose start may be the runner's or may be missing. */
  folders: string[];
  definitions: { macro: string; value: string }[];
}

/** From CMake's options, the failing commands, and the job's scripts and workflow. */
export const jobFlagsOf = memoizeByGraph(({ configuration, facts }: Build): JobFlags => {
  const workflows = unique(facts.failures.flatMap(({ jobs }) => jobs.flatMap((job) => job.workflowPath ?? [])));
  const texts = unique([
    ...Object.values(configuration.options),
    ...facts.failures.flatMap(({ command = '', step }) => [command, ...(step?.script ?? [])]),
    ...facts.repository.texts('head', workflows).values(),
  ]).map((text) => text.replace(VARIABLE, '.'));
  const matches = (pattern: RegExp): RegExpExecArray[] => texts.flatMap((text) => [...text.matchAll(pattern)]);
  const folders = unique(matches(FOLDER).map(([, flag, variable = '']) => flag ?? variable));
  const definitions = uniqueBy(matches(DEFINITION), ([whole]) => whole);
  return {
    folders: folders.map((folder) => withoutLeadingDots(withSlashes(folder)).replace(/\/$/, '')),
    definitions: definitions.map(([, macro = '', value = '']) => ({ macro, value })),
  };
});

/** The platform whose code is compiled. In a cross build, what the log shows may be only the runner's. */
export function compiledPlatformOf({ configuration: { platform, options } }: Build): Platform | undefined {
  const { CMAKE_SYSTEM_NAME: system, CMAKE_TOOLCHAIN_FILE: toolchain, CMAKE_C_COMPILER, CMAKE_CXX_COMPILER } = options;
  const isCross =
    system !== undefined ||
    (toolchain !== undefined && !PACKAGE_TOOLCHAIN.test(toolchain)) ||
    (platform !== 'windows' && /mingw|android/i.test(`${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER}`));
  return isCross ? undefined : platform;
}
