// Code that a real run of CMake enters must not be skipped here: what it declares would be taken for harmless.
import { expect, it } from 'vitest';
import { graphOf } from '../../support/evaluate.js';

const PART = { 'part/CMakeLists.txt': 'add_library(found a.c)' };
const under = (condition) => `if(${condition})\nadd_library(found a.c)\nendif()`;
const declares = (code, configuration) =>
  graphOf({ 'CMakeLists.txt': code, ...PART }, configuration).targets.has('found');

it.each([
  ['find_package(Threads)', 'CMAKE_USE_PTHREADS_INIT'],
  ['include(GNUInstallDirs)', 'CMAKE_INSTALL_LIBDIR'],
  ['', 'CMAKE_STATIC_LIBRARY_SUFFIX STREQUAL ".a"'],
  ['', 'CMAKE_C_COMPILER_LOADED'],
])('after %j, %s may hold', (setup, condition) => {
  expect(declares(`${setup}\n${under(condition)}`)).toBe(true);
});

it.each([
  ['CMP0054', 'set(word yes)', '"word" STREQUAL "yes"'],
  ['CMP0077', 'set(FAST OFF)\noption(FAST "" ON)', 'FAST'],
  ['CMP0126', 'set(FAST OFF)\nset(FAST ON CACHE BOOL "")', 'FAST'],
])('the old behaviour of %s differs from the new', (policy, setup, condition) => {
  const withPolicy = (state) => declares(`cmake_policy(SET ${policy} ${state})\n${setup}\n${under(condition)}`);
  expect([withPolicy('OLD'), withPolicy('NEW')]).toEqual([true, false]);
});

it('Windows may mean MinGW, unless the compiler is known', () => {
  const onWindows = (options) => declares(under('MINGW AND NOT MSVC'), { platform: 'windows', options });
  expect([{}, { CMAKE_C_COMPILER: 'gcc.exe' }, { CMAKE_C_COMPILER: 'cl.exe' }].map(onWindows)).toEqual([
    true,
    true,
    false,
  ]);
});

it.each([
  'subdirs(part)',
  'FetchContent_Declare(part SOURCE_DIR ${CMAKE_SOURCE_DIR}/part)\nFetchContent_MakeAvailable(part)',
])('%j enters a folder', (code) => {
  expect(declares(code)).toBe(true);
});

it('add_mlir_interface generates headers, where MLIR is outside the tree', () => {
  const graph = graphOf({ 'CMakeLists.txt': 'find_package(MLIR)\nadd_mlir_interface(Shape)', 'Shape.td': '' });
  const generators = graph.rulesFor('Shape.h.inc').flatMap((rule) => graph.generatorsOf(rule));
  expect(generators.map(({ name }) => name)).toEqual(['MLIRShapeIncGen']);
});
