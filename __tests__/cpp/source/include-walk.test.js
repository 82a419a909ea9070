import { expect, test } from 'vitest';
import { IncludeWalker } from '../../../src/cpp/source/include-walk.ts';
import { includeChain } from '../../../src/cpp/source/includes.ts';

const INCLUDES = {
  'mill.cpp': ['mill.h', 'grain.h'],
  'oven.cpp': ['oven.h'],
  'mill.h': ['wheel.h', 'grain.h'],
  'wheel.h': ['mill.h'],
  'oven.h': ['grain.h'],
};

function newWalker(batches = []) {
  return new IncludeWalker((paths) => {
    batches.push(paths);
    return paths.map((path) => INCLUDES[path] ?? []);
  });
}

test('a walk finds the shortest way to each file, and ends at a circle', () => {
  const reached = newWalker().reach(['mill.cpp', 'mill.cpp']);
  expect([...reached.keys()]).toEqual(['mill.cpp', 'mill.h', 'grain.h', 'wheel.h']);
  expect(includeChain(reached, 'grain.h')).toEqual(['mill.cpp', 'grain.h']);
  expect(includeChain(reached, 'wheel.h')).toEqual(['mill.cpp', 'mill.h', 'wheel.h']);
});

test('a later walk reads only new files, and leaves an earlier answer as it was', () => {
  const batches = [];
  const walker = newWalker(batches);
  const [mill, oven] = [walker.reach(['mill.cpp']), walker.reach(['oven.cpp'])];
  expect(batches).toEqual([['mill.cpp'], ['mill.h', 'grain.h'], ['wheel.h'], ['oven.cpp'], ['oven.h']]);
  expect([mill.has('oven.h'), oven.has('mill.h'), oven.has('unseen.h')]).toEqual([false, false, false]);
  expect([mill.get('grain.h'), oven.get('grain.h')]).toEqual(['mill.cpp', 'oven.h']);
});
