// CMake code that leaves the number in a variable.
import { posix } from 'node:path';
import { dataFile, printingCommand } from './data.js';
import { computed, lines } from './project.js';

const BUILT = '$[CMAKE_CURRENT_BINARY_DIR]';

/** Each holds on a Linux machine, though nothing in the project says so. */
const TRUE_CONDITIONS = [
  ['find_package(Threads)', 'CMAKE_USE_PTHREADS_INIT'],
  ['include(GNUInstallDirs)', 'CMAKE_INSTALL_LIBDIR'],
  ['include(CTest)', 'BUILD_TESTING'],
  ['find_package(Git)', 'GIT_EXECUTABLE'],
  ['find_program(SHELL_PROGRAM sh)', 'SHELL_PROGRAM'],
  ['', 'CMAKE_STATIC_LIBRARY_SUFFIX STREQUAL ".a"'],
  ['', 'CMAKE_C_COMPILER_LOADED'],
  ['', 'CMAKE_C_COMPILE_FEATURES'],
  ['', 'NOT WIN32'],
  ['', 'DEFINED ENV{PATH}'],
  ['', 'EXISTS /bin/sh'],
  ['get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)', '"C" IN_LIST languages'],
  ['get_directory_property(folder SOURCE_DIR)', 'folder'],
  ['cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)', 'cores GREATER 0'],
  ['include(ProcessorCount)', 'COMMAND ProcessorCount'],
  ['cmake_policy(SET CMP0054 OLD)\nset(quoted yes)', '"quoted" STREQUAL "yes"'],
  ['cmake_policy(SET CMP0077 OLD)\nset(@ OFF)\noption(@ "" ON)', '@'],
  ['cmake_policy(SET CMP0126 OLD)\nset(@ OFF)\nset(@ ON CACHE BOOL "")', '@'],
  ['option(@ "" ON)\nif(CMAKE_SIZEOF_VOID_P EQUAL 2)\n  set(@ OFF)\nendif()', '@'],
];

/** Puts some code under a condition that holds. */
export function underCondition(project, code) {
  const option = project.name().toUpperCase();
  const [setup, condition] = project.pick(TRUE_CONDITIONS).map((text) => text.replaceAll('@', option));
  return lines(setup, `if(${condition})`, code, 'endif()');
}

const ENTRANCES = {
  add_subdirectory: (project, folder) => `add_subdirectory(${project.spell(folder)} ${project.name()})`,
  FetchContent: (project, folder, name = project.name()) =>
    lines(
      'include(FetchContent)',
      `FetchContent_Declare(${name} SOURCE_DIR ${project.spell(folder)})`,
      `FetchContent_MakeAvailable(${name})`,
    ),
  'add_subdirectory of an unknown value': (project, folder, name = project.name()) =>
    lines(computed(name, `$[CMAKE_SOURCE_DIR]/${folder}`), `add_subdirectory($[${name}] ${name})`),
  'add_subdirectory by a glob': (project, folder, name = project.name()) =>
    lines(
      `file(GLOB ${name} ${project.spell(folder)}/CMake*.txt)`,
      `get_filename_component(${name} $[${name}] DIRECTORY)`,
      `add_subdirectory($[${name}] ${name})`,
    ),
};

/** Code that runs other code in a folder of its own. `codeFor` is given that folder. */
export function inSubdirectory(project, codeFor) {
  const folder = project.folder();
  return project.oneOf(
    Object.fromEntries(
      Object.entries(ENTRANCES).map(([name, enter]) => [
        name,
        () => {
          project.write(`${folder}/CMakeLists.txt`, codeFor(folder));
          return enter(project, folder);
        },
      ]),
    ),
  );
}

const inFile = (project, variable, path) => project.write(path, passedOn(project, variable));
const passedOn = (project, variable) =>
  lines(valueIn(project, variable), project.oneIn(2) && `math(EXPR ${variable} "$[${variable}] + ${project.zero()}")`);

const SOURCES = {
  'set()': (project, variable) => `set(${variable} ${project.seven()})`,
  'file(READ)': (project, variable) =>
    lines(`file(READ ${project.spell(dataFile(project))} ${variable})`, `string(STRIP "$[${variable}]" ${variable})`),
  'file(STRINGS)': (project, variable) => `file(STRINGS ${project.spell(dataFile(project))} ${variable})`,
  'file(SIZE)': (project, variable) =>
    `file(SIZE ${project.spell(project.add('.md', project.switch('123456', '1234567')))} ${variable})`,
  'a comment in a header': (project, variable) =>
    lines(
      `file(STRINGS ${project.spell(project.add('.h', `// version ${project.seven()}`))} ${variable})`,
      `string(REGEX MATCH "[0-9]" ${variable} "$[${variable}]")`,
    ),
  execute_process: (project, variable) => {
    const { words, more } = printingCommand(project);
    return `execute_process(COMMAND ${words} ${more} OUTPUT_VARIABLE ${variable} OUTPUT_STRIP_TRAILING_WHITESPACE)`;
  },
  'file(GLOB)': (project, variable) => {
    const folder = project.folder();
    project.write(`${folder}/first.md`, 'One.');
    project.addOptional(`${folder}/second.md`, 'Two.');
    return lines(
      `file(${project.pick(['GLOB', 'GLOB_RECURSE'])} ${variable} ${project.spell(folder)}/*.md)`,
      `list(LENGTH ${variable} ${variable})`,
      `math(EXPR ${variable} "$[${variable}] + 6")`,
    );
  },
  'if(EXISTS)': (project, variable) =>
    lines(
      `set(${variable} 8)`,
      `if(EXISTS ${project.spell(project.addOptional(project.pathFor('.md'), 'Here.', true))})`,
      `set(${variable} 7)`,
      'endif()',
    ),
  find_file: (project, variable, found = project.name()) => {
    const { dir, base } = posix.parse(project.write(`${project.folder()}/${project.name()}.txt`, project.seven()));
    return lines(`find_file(${found} ${base} PATHS ${project.spell(dir)})`, `file(STRINGS $[${found}] ${variable})`);
  },
  try_compile: (project, variable, works = project.name()) => {
    const source = project.pathFor('.c');
    const header = project.write(source.replace(/c$/, 'h'), project.switch('int fine;', '#error no'));
    project.write(source, lines(`#include "${posix.basename(header)}"`, 'int main(void) { return 0; }'));
    return lines(
      `try_compile(${works} ${BUILT}/${works} ${project.spell(source)})`,
      `set(${variable} 8)`,
      `if(${works})`,
      `set(${variable} 7)`,
      'endif()',
    );
  },
  'a preset': (project, variable) => void project.job.presets.push([variable, project.seven()]),
  'an option of the job': (project, variable) => void project.job.options.push(`-D${variable}=${project.seven()}`),
  'an initial cache': (project, variable) =>
    void project.job.options.push(`-C ${project.add('.cmake', `set(${variable} ${project.seven()} CACHE STRING "")`)}`),
  "the job's environment": (project, variable) => {
    project.job.setup.push(
      `. ./${project.add(project.pick(['.env', '.sh', '.txt']), `export ${variable}=${project.seven()}`)}`,
    );
    return `set(${variable} $ENV{${variable}})`;
  },
};

const PASSAGES = {
  'include()': (project, variable) =>
    `include(${project.spell(inFile(project, variable, project.pathFor(project.pick(['.cmake', '.txt']))))})`,
  'a module': (project, variable, name = project.name(), isPackage = project.oneIn(2)) => {
    const folder = project.folder();
    inFile(project, variable, `${folder}/${isPackage ? 'Find' : ''}${name}.cmake`);
    return lines(
      `list(APPEND CMAKE_MODULE_PATH ${project.spell(folder)})`,
      `${isPackage ? 'find_package' : 'include'}(${name})`,
    );
  },
  'a package in the repository': (project, variable, name = project.name()) => {
    const folder = project.folder();
    inFile(project, variable, `${folder}/${name}Config.cmake`);
    return `find_package(${name} CONFIG PATHS ${project.spell(folder)})`;
  },
  'include() of an unknown value': (project, variable, name = project.name()) =>
    lines(
      computed(name, inFile(project, variable, project.pathFor('.cmake'))),
      `include($[CMAKE_SOURCE_DIR]/$[${name}])`,
    ),
  'a configured file that is included': (project, variable, name = project.name()) =>
    lines(
      `configure_file(${project.spell(inFile(project, variable, project.pathFor('.cmake.in')))} ${name}.cmake ${project.pick(['@ONLY', 'COPYONLY'])})`,
      `include(${BUILT}/${name}.cmake)`,
    ),
  'a function': (project, variable, name = project.name()) =>
    lines(
      `function(${name})`,
      passedOn(project, variable),
      `set(${variable} $[${variable}] PARENT_SCOPE)`,
      'endfunction()',
      project.pick([`${name}()`, `cmake_language(CALL ${name})`]),
    ),
  'a global property': (project, variable) =>
    lines(
      inSubdirectory(project, () =>
        lines(passedOn(project, variable), `set_property(GLOBAL PROPERTY ${variable} $[${variable}])`),
      ),
      `get_property(${variable} GLOBAL PROPERTY ${variable})`,
    ),
  "a folder's variable": (project, variable) => {
    const folder = project.folder();
    inFile(project, variable, `${folder}/CMakeLists.txt`);
    return lines(
      `add_subdirectory(${project.spell(folder)} ${project.name()})`,
      `get_directory_property(${variable} DIRECTORY ${project.spell(folder)} DEFINITION ${variable})`,
    );
  },
  'a condition': (project, variable) => underCondition(project, passedOn(project, variable)),
};

export const valueIn = (project, variable) =>
  project.oneOf(project.depth < 5 && project.oneIn(2) ? PASSAGES : SOURCES, variable) ?? '';
