// The untracked files that a build made. They are no part of the change, even if no .gitignore names them.
import fs from 'node:fs';
import path from 'node:path';
import { orNothing } from '../model/errors.ts';
import { baseName, folderOf, isWithin } from '../model/text/paths.ts';

const OF_CMAKE =
  /(?:^|\/)(?:CMakeFiles\/|Testing\/Temporary\/|(?:CMakeCache\.txt|cmake_install\.cmake|CTestTestfile\.cmake|compile_commands\.json|build\.ninja|\.ninja_\w+)$)/;
const GENERATED_LISTS = /^set\(CMAKE_MAKEFILE_(?:OUTPUTS|PRODUCTS)\s[^)]*/gm;
const COMPILED = /\.(?:o|obj|a|so(?:\.\d+)*|dylib|dll|exe)$/;

export function builtAmong(untracked: string[], top: string): Set<string> {
  const exists = (...parts: string[]): boolean => fs.existsSync(path.join(top, ...parts));
  const caches = untracked.filter((file) => baseName(file) === 'CMakeCache.txt').map(folderOf);
  const apart = caches.filter((folder) => folder !== '' && !exists(folder, 'CMakeLists.txt'));
  // After `cmake .` or `./configure`, the outputs stand among the sources.
  const isMixed = caches.length > apart.length || exists('CMakeCache.txt') || exists('config.status');
  const record = orNothing(() => fs.readFileSync(path.join(top, 'CMakeFiles/Makefile.cmake'), 'utf8'));
  const listed = new Set(record?.match(GENERATED_LISTS)?.join('').split('"'));
  const isOutput = (file: string): boolean =>
    OF_CMAKE.test(file) || COMPILED.test(file) || listed.has(file) || exists(`${file}.in`);
  return new Set(
    untracked.filter((file) => apart.some((folder) => isWithin(file, folder)) || (isMixed && isOutput(file))),
  );
}
