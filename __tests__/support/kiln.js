// A small project, and a way to ask reach about a change to it.
import { buildOf, compileStep, configureStep, linkStep } from '../../src/cpp/project/build.ts';
import { reachOf } from '../../src/triage/reach/reach.ts';
import { factsOf, failureOf } from './memory.js';

export const KILN = {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(kiln C)
include_directories(include \${CMAKE_BINARY_DIR})
add_library(heat src/heat.c src/cool.c)
add_executable(kiln app/main.c)
target_link_libraries(kiln heat)
add_executable(check tests/check.c)
target_link_libraries(check heat)
add_subdirectory(glaze)
`,
  'glaze/CMakeLists.txt': 'add_executable(glaze glaze.c)\n',
  'glaze/glaze.c': '#include "glaze.h"\nint main(void) { return 0; }\n',
  'include/glaze.h': 'int shine;\n',
  'include/heat.h': '#include "units.h"\nint heat(void);\n',
  'include/units.h': 'int degrees;\n',
  'src/heat.c': '#include "heat.h"\nint heat(void) { return 1; }\n',
  'src/cool.c': 'int cool(void) { return 1; }\n',
  'app/main.c': '#include "heat.h"\nint main(void) { return heat(); }\n',
  'tests/check.c': '#include "heat.h"\nint main(void) { return !heat(); }\n',
  'tests/run.py': 'print(1)\n',
  'docs/guide.md': 'Read this.\n',
  'README.md': 'A kiln.\n',
};

/** The project with more CMake code, and more files. */
export const kilnWith = (cmake, files) => ({
  ...KILN,
  'CMakeLists.txt': `${KILN['CMakeLists.txt']}${cmake}\n`,
  ...files,
});
export const including = (text) => ({ 'src/heat.c': `${text}\n${KILN['src/heat.c']}` });
export const addCMake = (code) => ({ 'CMakeLists.txt': ['add_subdirectory', `${code}\nadd_subdirectory`] });

export const COMPILE = {
  detail: { type: 'compile-error' },
  target: 'CMakeFiles/heat.dir/src/heat.c.o',
  step: compileStep,
};
export const LINK = { detail: { type: 'link-error' }, target: 'kiln', step: linkStep };
export const CONFIGURE = { detail: { type: 'cmake-error', problem: 'other', subjects: [] }, step: configureStep };
export const TEST = {
  detail: { type: 'test', framework: 'ctest', status: 'Failed', cases: [] },
  target: 'fires',
  step: (facts, failure) => ({
    kind: 'test',
    failure,
    build: buildOf(facts, failure),
    programs: ['check'],
  }),
};
export const withStep = (kind, more) => ({
  ...kind,
  step: (facts, failure) => ({ ...kind.step(facts, failure), ...more }),
});

/** An answer, the id of its reason, and what the reason names besides the changed file: `unknown: mentioned go.sh`. */
export function summaryOf({ answer, reason, why, isAssumed }, file) {
  const names = [...why.text.matchAll(/`([^`]+)`/g)].map(([, name]) => name);
  const others = names.filter((_, at) => at !== names.indexOf(file.path));
  return [`${isAssumed ? 'probably ' : ''}${answer}:`, reason, ...others].join(' ');
}

function reachOfFirstFile({ detail, step, ...rest }, base, edits, options) {
  const failure = failureOf(detail, rest);
  const facts = factsOf(base, edits, failure, options);
  const [file] = facts.change.files;
  return [reachOf(facts, step(facts, failure))(file), file];
}

/** The summary of reach's answer for the first edited file. */
export const ask = (...question) => summaryOf(...reachOfFirstFile(...question));

/** The sentence of that answer, for reasons that share an id. */
export const askWhy = (...question) => reachOfFirstFile(...question)[0].why.text;

export const NOT_USED = 'cannot: not-used';
export const NOT_UNDERSTOOD = 'unknown: not-understood';
export const namedBy = (from) => `unknown: mentioned ${from}`;
export const usedThrough = (from) => `reaches: read-by-command ${from}`;
