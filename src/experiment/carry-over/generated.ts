// A compiler tells the build system all that it read. A configure step or a generator may read a file and not say so.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { orNothing } from '../../model/errors.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, folderOf } from '../../model/text/paths.ts';
import type { Checkout } from '../work-tree/checkout.ts';

/** CMake configures again when this is gone, and keeps its cache. */
const CONFIGURED = /(?:^|\/)CMakeFiles\/\d[^/]*\/CMakeSystem\.cmake$/;
const NINJA_COMMAND = /^build ([^:|\n]+)(?:\|[^:\n]*)?: CUSTOM_COMMAND.*((?:\n .*)*)/gm;
const MAKE_COMMAND = /^[\da-f]{32} (.+)/gm;
/** These steps of an external project would download it again. */
const BEFORE_THE_BUILD = /-stamp\/.*-(?:mkdir|download|update|patch|configure)$/;
const RAN_BUILD_SCRIPT = /\/build\/([^/]+)-[\da-f]{16}\/(?:output$|out\/)/;

/** The outputs of CMake's custom commands, apart from those of tools that list what they read, as TableGen does. */
const customOutputsIn = memoize(({ top }: Checkout, folder: string): Set<string> => {
  const textOf = (name: string): string => orNothing(() => readFileSync(path.join(top, folder, name), 'utf8')) ?? '';
  const ofNinja = [...textOf('build.ninja').matchAll(NINJA_COMMAND)].flatMap(([, outputs = '', settings = '']) =>
    /^ +depfile =/m.test(settings) ? [] : outputs.trim().split(/(?<!\$) /),
  );
  const ofMake = [...textOf('CMakeFiles/CMakeRuleHashes.txt').matchAll(MAKE_COMMAND)].map(([, output = '']) => output);
  const outputs = [...ofNinja.map((each) => each.replace(/\$(.)/g, '$1')), ...ofMake];
  return new Set(outputs.map((each) => path.resolve(top, folder, each)));
});

/** The names of the project's own crates that have a build script. */
const cratesWithScripts = memoize((checkout: Checkout): string[] =>
  [...checkout.repository.tree(checkout.head).files.keys()]
    .filter((file) => baseName(file) === 'build.rs')
    .map((file) => checkout.contentOf(checkout.head, path.posix.join(folderOf(file), 'Cargo.toml')))
    .flatMap((manifest) => /^name *= *"(.+)"/m.exec(String(manifest))?.[1] ?? []),
);

/** Whether such a step wrote this file of a build folder, and runs again if the file is gone. */
export function isGeneratedIn(folder: string, file: string, checkout: Checkout): boolean {
  const crate = RAN_BUILD_SCRIPT.exec(file)?.[1];
  if (crate) return cratesWithScripts(checkout).includes(crate);
  return (
    CONFIGURED.test(file) ||
    (customOutputsIn(checkout, folder).has(path.join(checkout.top, file)) && !BEFORE_THE_BUILD.test(file))
  );
}
