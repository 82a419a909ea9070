// Files that the build names in a way that the evaluation cannot follow to the end.
import { describe, expect, it } from 'vitest';
import {
  addCMake,
  ask,
  askWhy,
  COMPILE,
  CONFIGURE,
  including,
  KILN,
  kilnWith,
  LINK,
  namedBy,
  NOT_USED,
  TEST,
  usedThrough,
  withStep,
} from '../../support/kiln.js';

const GUIDE = 'docs/guide.md';
const EDIT_GUIDE = { [GUIDE]: 'Read that.\n' };
const EDIT_README = { 'README.md': 'An oven.\n' };
const EDIT_GLAZE_H = { 'include/glaze.h': 'int dull;\n' };
const USES_TABLE = including('#include "table.h"');

/** Each sets `x` to a text: in a way that leaves a choice, and in a way that leaves nothing known. */
const maybe = (text) => `if(CMAKE_SIZEOF_VOID_P EQUAL 8)\nset(x ${text})\nendif()`;
const computed = 'execute_process(COMMAND choose OUTPUT_VARIABLE x)';

const ANY_FILE = 'unknown: unknown-file-name CMakeLists.txt';

describe.each([
  ['a generator', 'add_custom_command(OUTPUT table.h COMMAND cat ${x}.md)'],
  ["a generator's option", 'add_custom_command(OUTPUT table.h COMMAND tabulate --from=${x}.md)'],
  ["a generator's dependency", 'add_custom_command(OUTPUT table.h COMMAND tabulate DEPENDS ${x}.md)'],
  ['execute_process', 'execute_process(COMMAND cat ${x}.md)'],
  ['file(READ)', 'file(READ ${x}.md text)'],
  ['configure_file', 'configure_file(${x}.md table.h)'],
  ['a forced include', 'target_compile_options(heat PRIVATE "SHELL:-include ${x}.md")'],
  ['a response file', 'target_compile_options(heat PRIVATE @${x}.md)'],
  ['a list of sources', 'target_sources(heat PRIVATE ${x}.md)'],
])('a file that %s is given', (_, use) => {
  const base = (setting) => kilnWith(`${setting}\n${use}`, USES_TABLE);

  it('is the one that an undecided condition may choose, and no other', () => {
    const chosen = base(maybe('${CMAKE_SOURCE_DIR}/docs/guide'));
    expect(ask(LINK, chosen, EDIT_GUIDE)).toMatch(/^reaches: read-by-command/);
    expect(ask(LINK, chosen, EDIT_README)).toBe(NOT_USED);
  });

  it('may be any file where a program computes its name', () => {
    expect(ask(LINK, base(computed), EDIT_README)).toMatch(/^unknown: (?:mentioned|unknown-file-name)/);
  });
});

describe('a name that is partly known', () => {
  const reading = (word, setting = computed) => kilnWith(`${setting}\nexecute_process(COMMAND cat ${word})`);

  it.each(['${x}/guide.md', '${x}/../docs', '$ENV{WORKSPACE}/docs', '${CMAKE_SOURCE_DIR}/docs/${x}'])(
    'leads only where %s can',
    (word) => {
      expect(ask(COMPILE, reading(word), EDIT_GUIDE)).toBe(usedThrough('CMakeLists.txt'));
      expect(ask(COMPILE, reading(word), EDIT_README)).toBe(NOT_USED);
    },
  );

  it.each(['${x}.csv', '-j${x}', '${CMAKE_BINARY_DIR}/${x}', '${CMAKE_C_COMPILER}', '$ENV{HOME}'])(
    'leads nowhere if no file can be %s',
    (word) => expect(ask(COMPILE, reading(word), EDIT_GUIDE)).toBe(NOT_USED),
  );

  it('leads nowhere if it comes from a program that knows nothing of the project', () => {
    const asking = (words) => `find_program(TOOL tool)\nexecute_process(COMMAND \${TOOL} ${words} OUTPUT_VARIABLE x)`;
    expect(ask(COMPILE, reading('${x}', asking('--prefix')), EDIT_GUIDE)).toBe(NOT_USED);
    expect(ask(COMPILE, reading('${x}', asking('${CMAKE_SOURCE_DIR}')), EDIT_GUIDE)).toBe(ANY_FILE);
  });

  it('may be a file that is added, where CMake only looks for it', () => {
    const base = kilnWith(`${computed}\nif(EXISTS \${x})\nadd_definitions(-DFOUND)\nendif()`);
    expect(ask(COMPILE, base, { 'docs/new.md': 'New.\n' })).toBe('unknown: looked-for CMakeLists.txt');
    expect(ask(COMPILE, base, EDIT_GUIDE)).toBe(NOT_USED);
  });
});

describe('an include', () => {
  it.each([
    ['is chosen by a condition', maybe('${CMAKE_SOURCE_DIR}/libm'), '${x}'],
    ['begins with such a choice', maybe('${CMAKE_SOURCE_DIR}'), '${x}/libm'],
    ['is computed', computed, '${x}'],
  ])('is looked for in a folder that %s', (_, setting, folder) => {
    const files = { ...including('#include <math.h>'), 'libm/math.h': '' };
    const base = kilnWith(`${setting}\ntarget_include_directories(heat PRIVATE ${folder})`, files);
    expect(ask(COMPILE, base, { 'libm/math.h': 'int a;\n' })).toMatch(/^reaches: compiled/);
  });

  const BY_MACRO = including('#include COAT');
  const defining = (value, setting = '') => kilnWith(`${setting}\nadd_definitions(-DCOAT=${value})`, BY_MACRO);

  it('leads where the code or the flags define its macro', () => {
    for (const base of [{ ...KILN, ...including(`#define COAT "${GUIDE}"\n#include COAT`) }, defining(`"${GUIDE}"`)]) {
      expect(ask(COMPILE, base, EDIT_GUIDE)).toMatch(/^reaches: compiled/);
      expect(ask(COMPILE, base, EDIT_GLAZE_H)).toBe(NOT_USED);
    }
    expect(ask(COMPILE, defining('"${x}.md"', computed), EDIT_GUIDE)).toBe(ANY_FILE);
  });

  it('leads where a configured header defines its macro, also from a file of any type', () => {
    const files = { ...including('#include "list.tbl"'), 'src/list.tbl': '#include COAT\n' };
    const base = kilnWith(`file(WRITE \${CMAKE_BINARY_DIR}/config.h "#define COAT <${GUIDE}>")`, files);
    expect(ask(COMPILE, base, EDIT_GUIDE)).toMatch(/^reaches: compiled/);
    expect(ask(COMPILE, base, EDIT_GLAZE_H)).toBe(NOT_USED);
  });

  it('may lead to any header where nothing defines its macro', () => {
    for (const path of ['include/glaze.h', 'tests/coat.h'])
      expect(ask(COMPILE, { ...KILN, ...BY_MACRO }, { [path]: 'int dull;\n' })).toBe(
        'unknown: include-from-macro src/heat.c',
      );
  });
});

describe('CMake code that was not evaluated', () => {
  const ASH = 'ExternalProject_Add(ash SOURCE_DIR ${CMAKE_SOURCE_DIR}/ash)';

  it.each([
    ['by itself', { 'ash/CMakeLists.txt': 'file(READ ${TOP}/docs/guide.md a)' }, 'ash/CMakeLists.txt'],
    ['in a module', { 'ash/CMakeLists.txt': 'include(Soot)', 'm/Soot.cmake': 'file(READ guide.md a)' }, 'm/Soot.cmake'],
    [
      'in another folder',
      { 'ash/CMakeLists.txt': 'add_subdirectory(../soot s)', 'soot/CMakeLists.txt': 'file(READ guide.md a)' },
      'soot/CMakeLists.txt',
    ],
  ])('uses a file that it names %s', (_, files, from) => {
    expect(ask(LINK, kilnWith(ASH, files), EDIT_GUIDE)).toBe(usedThrough(from));
    expect(ask(LINK, kilnWith(ASH, files), EDIT_README)).toBe(NOT_USED);
  });

  it.each([
    ['a folder', 'add_subdirectory(${x}/ash)'],
    ['a module', 'list(APPEND CMAKE_MODULE_PATH ${x})\ninclude(Ash)'],
    ['a package', 'find_package(Ash CONFIG PATHS ${x})'],
  ])('may use any file or variable, where it is %s in an unknown place', (_, use) => {
    const files = { 'ash/CMakeLists.txt': '', 'ash/Ash.cmake': '', 'ash/AshConfig.cmake': '' };
    for (const edit of [addCMake('set(level 2)'), EDIT_README]) {
      expect(ask(LINK, kilnWith(`${computed}\n${use}`, files), edit)).toBe(ANY_FILE);
      expect(ask(LINK, kilnWith(`${computed}\n${use}`), edit)).toBe(NOT_USED);
    }
  });
});

describe('CMake code that is found in a roundabout way', () => {
  const READS = 'file(READ ${CMAKE_SOURCE_DIR}/docs/guide.md a)';

  it.each([
    ['a folder that a condition chooses', `${maybe('as')}\nadd_subdirectory(\${x}h)`, 'ash/CMakeLists.txt'],
    ['a package in the repository', 'find_package(Ash PATHS ${CMAKE_SOURCE_DIR}/ash)', 'ash/lib/ash-config.cmake'],
    [
      'one of two templates',
      `set(x none.in)\n${maybe('ash.in')}\nconfigure_file(\${x} ash.cmake COPYONLY)\ninclude(\${CMAKE_BINARY_DIR}/ash.cmake)`,
      'ash.in',
    ],
    ['a template', 'configure_file(ash.in ash.cmake COPYONLY)\ninclude(${CMAKE_BINARY_DIR}/ash.cmake)', 'ash.in'],
  ])('is evaluated, where it is %s', (_, use, path) => {
    const base = kilnWith(use, { [path]: `${READS}\nadd_compile_options(-O1)` });
    expect(ask(LINK, base, EDIT_GUIDE)).toBe(usedThrough(path));
    expect(ask(LINK, base, EDIT_README)).toBe(NOT_USED);
    expect(ask(CONFIGURE, base, { [path]: ['-O1', '-O2'] })).toMatch(
      /^reaches: (?:cmake-code-changed|read-by-command)/,
    );
  });

  it.each([
    'get_property(x GLOBAL PROPERTY ENABLED_LANGUAGES)',
    'get_directory_property(x SOURCE_DIR)',
    'get_directory_property(x BUILDSYSTEM_TARGETS)',
    'get_property(x DIRECTORY PROPERTY INCLUDE_DIRECTORIES)',
    'get_target_property(x heat INCLUDE_DIRECTORIES)',
  ])('may run after %s has found something', (query) => {
    expect(ask(LINK, kilnWith(`${query}\nif(x)\n${READS}\nendif()`), EDIT_GUIDE)).toMatch(/^reaches: read-by-command/);
  });

  it.each([
    ['a variable', 'set(level 1)', 'get_directory_property(x DIRECTORY glaze DEFINITION level)'],
    ['flags', 'target_compile_definitions(glaze PRIVATE A=1)', 'get_target_property(x glaze COMPILE_DEFINITIONS)'],
    [
      'a variable, by an unknown name,',
      'set(level 1)',
      `${computed}\nget_directory_property(x DIRECTORY \${x} DEFINITION level)`,
    ],
    [
      'a property, by an unknown name,',
      'set_property(TARGET glaze PROPERTY LEVEL 1)',
      `${computed}\nget_target_property(x \${x} LEVEL)`,
    ],
    ['flags, to an unknown target,', `${computed}\nset_property(TARGET \${x} PROPERTY COMPILE_FLAGS -O1)`, ''],
  ])('passes on %s from another folder', (_, setting, query) => {
    const glaze = { 'glaze/CMakeLists.txt': `${KILN['glaze/CMakeLists.txt']}${setting}\n` };
    const base = kilnWith(`${query}\ntarget_compile_definitions(heat PRIVATE \${x})`, glaze);
    const edit = { 'glaze/CMakeLists.txt': ['1', '2'] };
    expect(ask(COMPILE, base, edit)).toMatch(/^reaches: built-differently heat/);
    expect(askWhy(COMPILE, base, edit)).toContain('how `heat` is built');
  });
});

it('a library whose name is not known may be any that fits', () => {
  const linking = (name) =>
    kilnWith(`add_library(ash_a ash.c)\n${computed}\ntarget_link_libraries(kiln ${name})`, { 'ash.c': '' });
  const answers = ['${x}', 'ash_${x}', 'soot_${x}'].map((name) => ask(LINK, linking(name), { 'ash.c': 'int a;\n' }));
  expect(answers.map((answer) => answer.split(':')[0])).toEqual(['reaches', 'reaches', 'cannot']);
});

it.each([
  `${computed}\nfile(COPY \${x}/shelf/ DESTINATION .)`,
  'add_custom_target(c COMMAND cmake -E copy_directory ${CMAKE_SOURCE_DIR}/shelf .)\nadd_dependencies(heat c)',
])('the files of a copied folder keep their includes (%#)', (cmake) => {
  expect(ask(COMPILE, kilnWith(cmake, { 'shelf/a.h': '#include "glaze.h"\n' }), EDIT_GLAZE_H)).toMatch(
    /^reaches: compiled/,
  );
});

it("a generator that is handed a project's top folder does not read another folder of that name", () => {
  const project = kilnWith('add_custom_command(OUTPUT table.h COMMAND stamp -DTOP=${CMAKE_SOURCE_DIR})', {
    ...USES_TABLE,
    'include/oven/door.h': '',
  });
  const base = Object.fromEntries(Object.entries(project).map(([path, text]) => [`oven/${path}`, text]));
  expect(ask(COMPILE, base, { 'oven/include/oven/door.h': 'int a;\n' })).toBe(NOT_USED);
});

it('any library of a link may hold a symbol, where one has a source that is not known', () => {
  const symbolStep = withStep(LINK, { programs: [], targets: ['kiln'] });
  const edit = { 'src/cool.c': ['1', '2'] };
  expect(ask(symbolStep, KILN, edit)).toBe(NOT_USED);
  expect(ask(symbolStep, kilnWith(`${computed}\ntarget_sources(heat PRIVATE \${x}/ash.c)`), edit)).toMatch(
    /^reaches: compiled/,
  );
});

it('a name that is cut from a library of the machine is no library of the project', () => {
  const cut = 'find_library(z z)\nget_filename_component(x ${z} NAME_WE)\nstring(REGEX REPLACE ^lib "" x ${x})';
  const base = kilnWith(`add_library(ash ash.c)\n${cut}\ntarget_link_libraries(kiln \${x})`, { 'ash.c': '' });
  expect(ask(LINK, base, { 'ash.c': 'int a;\n' })).toBe(NOT_USED);
});

it.each([
  ['copies beside it', 'add_custom_target(data ALL COMMAND cp ${CMAKE_SOURCE_DIR}/docs/guide.md a.dat)'],
  ['compiles its path in', `${computed}\ntarget_compile_definitions(check PRIVATE DATA="\${x}.md")`],
])('a test may read data where the build %s', (_, cmake) => {
  expect(ask(TEST, kilnWith(cmake), EDIT_GUIDE)).not.toMatch(/^cannot/);
  expect(ask(LINK, kilnWith(cmake), EDIT_GUIDE)).not.toMatch(/^reaches/);
});

describe('a file behind a symbolic link', () => {
  const LINKS = { 'data/level': { symlink: '../docs/guide.md' }, manual: { symlink: 'docs' } };

  it.each(['data/level', 'manual/guide.md'])('counts under the name %s', (name) => {
    const opening = { ...KILN, ...LINKS, 'tests/check.c': `char *a = "${name}";` };
    expect(ask(TEST, opening, EDIT_GUIDE)).toBe(namedBy('tests/check.c'));
    expect(ask(TEST, opening, EDIT_README)).toBe(NOT_USED);
    expect(ask(withStep(TEST, { files: [name] }), { ...KILN, ...LINKS }, EDIT_GUIDE)).toMatch(/^reaches: read/);
    const generator = `add_custom_command(OUTPUT table.h COMMAND cat \${CMAKE_SOURCE_DIR}/${name})`;
    expect(ask(COMPILE, kilnWith(generator, { ...LINKS, ...USES_TABLE }), EDIT_GUIDE)).toMatch(
      /^reaches: read-by-command/,
    );
  });
});
