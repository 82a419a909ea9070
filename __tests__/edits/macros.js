// Ways for C code to get the number as a macro. Each gives the lines of C, and the CMake code that a target then needs.
import { posix } from 'node:path';
import { printingCommand } from './data.js';
import { lines } from './project.js';
import { underCondition, valueIn } from './values.js';

const BUILT = '$[CMAKE_CURRENT_BINARY_DIR]';
const HEADER_ENDINGS = ['.h', '.h', '.h', '.inc', '.def', '.c', '.txt', '.md', '.tbl', '-größe.h'];

const includes = (name) => `#include "${name}"`;

/** Lets a target find headers in a folder. */
function searching(project, target, folder) {
  const name = project.name();
  return project.pick([
    `target_include_directories(${target} PRIVATE ${folder})`,
    `target_include_directories(${target} SYSTEM PRIVATE $<BUILD_INTERFACE:${folder}>)`,
    `target_compile_options(${target} PRIVATE -I${folder})`,
    `include_directories(${folder})`,
    lines(
      `add_library(${name} INTERFACE)`,
      `target_include_directories(${name} INTERFACE ${folder})`,
      `target_link_libraries(${target} PRIVATE ${name})`,
    ),
  ]);
}

const DEFINITIONS = [
  (target, text) => `target_compile_definitions(${target} PRIVATE ${text})`,
  (target, text) => `set_property(TARGET ${target} APPEND PROPERTY COMPILE_DEFINITIONS ${text})`,
  (target, text) => `set_property(TARGET ${target} APPEND_STRING PROPERTY COMPILE_FLAGS " -D${text}")`,
  (_, text) => `add_definitions(-D${text})`,
  (_, text) => `set_property(DIRECTORY APPEND PROPERTY COMPILE_DEFINITIONS ${text})`,
];

function generatedHeader(project, target, command) {
  const name = project.name();
  const output = `${BUILT}/${name}.h`;
  const { words, depends, more, setup } = command(output);
  const run = `COMMAND ${words} ${more} ${project.oneIn(3) ? '' : `DEPENDS ${depends}`} VERBATIM`;
  const rule = project.pick([
    lines(`add_custom_command(OUTPUT ${output} ${run})`, `target_sources(${target} PRIVATE ${output})`),
    lines(
      `add_custom_command(OUTPUT ${output} ${run})`,
      `add_custom_target(${name} DEPENDS ${output})`,
      `add_dependencies(${target} ${name})`,
    ),
    lines(
      `add_custom_target(${name} ${run} ${project.pick(['', `BYPRODUCTS ${output}`])})`,
      `add_dependencies(${target} ${name})`,
    ),
  ]);
  return { code: includes(`${name}.h`), cmake: lines(setup, rule, searching(project, target, BUILT)) };
}

const SOURCES = {
  'a definition': (project, macro) => ({ code: `#define ${macro} ${project.seven()}` }),
  'a block for this platform': (project, macro) => ({
    code: lines(
      project.pick(['#ifdef __linux__', '#ifndef _WIN32', '#if defined(_WIN32) || 1', '#if !defined(_MSC_VER)']),
      `#define ${macro} ${project.seven()}`,
      '#endif',
    ),
  }),
  'a comment that moves a line': (project, macro) => ({
    code: lines(
      `enum { ${macro}_FROM = __LINE__ };`,
      `// A remark.${project.switch('', '\n// Another.')}`,
      `enum { ${macro}_TO = __LINE__ };`,
      `#define ${macro} (${macro}_TO - ${macro}_FROM + 5)`,
    ),
  }),
  'a comment that swallows a line': (project, macro) => ({
    code: lines(
      `// A remark.${project.switch('', ' \\')}`,
      `#define ${macro} 7`,
      `#ifndef ${macro}`,
      `#define ${macro} 8`,
      '#endif',
    ),
  }),
  'a raw string': (project, macro) => ({
    code: lines(
      `static const char ${macro}_TEXT[] = R"(`,
      project.pick([project.switch('// a', '// ab'), project.switch('a  b', 'a   b')]),
      ')";',
      `#define ${macro} sizeof ${macro}_TEXT`,
    ),
  }),
  'a space in a macro': (project, macro) => ({
    code: lines(
      `#define ${macro}_TEXT(x) #x`,
      `#define ${macro} sizeof ${macro}_TEXT(${project.switch('abc+de', 'abc +de')})`,
    ),
  }),
  'a new header that shadows another': (project, macro, target) => {
    const [near, far, name] = [project.folder(), project.folder(), `${project.name()}.h`];
    project.write(`${near}/other.h`, '');
    project.addOptional(`${near}/${name}`, `#define ${macro} 8`);
    project.write(`${far}/${name}`, `#define ${macro} 7`);
    return {
      code: `#include <${name}>`,
      cmake: `target_include_directories(${target} PRIVATE ${project.spell(near)} ${project.spell(far)})`,
    };
  },
  __has_include: (project, macro, target) => ({
    code: lines(
      `#if __has_include("${project.addOptional(project.pathFor('.h'), '')}")`,
      `#define ${macro} 8`,
      '#else',
      `#define ${macro} 7`,
      '#endif',
    ),
    cmake: searching(project, target, '$[CMAKE_SOURCE_DIR]'),
  }),
  'a compile definition': (project, macro, target, variable = project.name()) => ({
    cmake: lines(valueIn(project, variable), project.pick(DEFINITIONS)(target, `${macro}=$[${variable}]`)),
  }),
  'a flags variable': (project, macro, _, variable = project.name()) => ({
    cmake: lines(valueIn(project, variable), `string(APPEND CMAKE_C_FLAGS " -D${macro}=$[${variable}]")`),
  }),
  'a response file': (project, macro, target) => {
    const file = project.spell(project.add(project.pick(['.rsp', '.txt']), `-D${macro}=${project.seven()}`));
    return {
      cmake: project.pick([
        `target_compile_options(${target} PRIVATE @${file})`,
        `string(APPEND CMAKE_C_FLAGS " @${file}")`,
      ]),
    };
  },
  'a header that CMake writes': (project, macro, target, variable = project.name()) => {
    const text = `#define ${macro} $[${variable}]`;
    const write = project.pick([
      () =>
        `configure_file(${project.spell(project.add('.h.in', `#cmakedefine ${variable}_UNSET\n#define ${macro} @${variable}@`))} ${variable}.h)`,
      () => `file(WRITE ${BUILT}/${variable}.h "${text}")`,
      () => `file(GENERATE OUTPUT ${variable}.h CONTENT "${text}")`,
    ]);
    return {
      code: includes(`${variable}.h`),
      cmake: lines(valueIn(project, variable), write(), searching(project, target, BUILT)),
    };
  },
  'a header from a script': (project, macro, target) =>
    generatedHeader(project, target, (output) => {
      const { words, depends, more } = printingCommand(project);
      const script = project.add(
        '.sh',
        lines('out=$1; shift', `echo "#define ${macro} $(($("$@") + ${project.zero()}))" > "$out"`),
      );
      return { words: `sh ${project.spell(script)} ${output} ${words}`, depends, more };
    }),
  'a header from cmake -P': (project, macro, target) =>
    generatedHeader(project, target, (output) => {
      const script = project.pathFor('.cmake');
      const data = posix.relative(posix.dirname(script), project.add(project.pick(['.txt', '.md']), project.seven()));
      project.write(
        script,
        lines(
          `file(STRINGS $[CMAKE_CURRENT_LIST_DIR]/${data} n)`,
          `math(EXPR n "$[n] + ${project.zero()}")`,
          `file(WRITE $[OUT] "#define ${macro} $[n]")`,
        ),
      );
      return {
        words: `$[CMAKE_COMMAND] -DOUT=${output} -P ${project.spell(script)}`,
        depends: project.spell(script),
        more: '',
      };
    }),
  'a header from ExternalProject': (project, macro, target, name = project.name()) => {
    const folder = project.folder();
    project.write(`${folder}/value.h.in`, `#define ${macro} (@n@ + ${project.zero()})`);
    project.write(
      `${folder}/CMakeLists.txt`,
      lines(
        'cmake_minimum_required(VERSION 3.10)',
        'project(inner NONE)',
        `set(n ${project.seven()})`,
        `configure_file(value.h.in ${name}.h)`,
      ),
    );
    const declaration = `ExternalProject_Add(${name} SOURCE_DIR ${project.spell(folder)} BINARY_DIR ${BUILT}/${name}-out BUILD_COMMAND "" INSTALL_COMMAND "")`;
    return {
      code: includes(`${name}.h`),
      cmake: lines(
        'include(ExternalProject)',
        declaration,
        `add_dependencies(${target} ${name})`,
        searching(project, target, `${BUILT}/${name}-out`),
      ),
    };
  },
};

/** Each is given a file of the repository that defines the macro. */
const INCLUSIONS = {
  'an include': (project, path, target) => ({
    code: includes(posix.basename(path)),
    cmake: searching(project, target, project.spell(posix.dirname(path))),
  }),
  'an include from the top': (project, path, target) => ({
    code: `#include <${path}>`,
    cmake: searching(project, target, '$[CMAKE_SOURCE_DIR]'),
  }),
  'an include by a macro': (project, path, target, name = project.name()) => ({
    code: lines(`#define ${name} "${path}"`, `#include ${name}`),
    cmake: searching(project, target, '$[CMAKE_SOURCE_DIR]'),
  }),
  'an include that CMake names': (project, path, target, name = project.name()) => ({
    code: `#include ${name}`,
    cmake: `target_compile_definitions(${target} PRIVATE ${name}="${project.spell(path)}")`,
  }),
  'a forced include': (project, path, target) => ({
    cmake: `target_compile_options(${target} PRIVATE "SHELL:-include ${project.spell(path)}")`,
  }),
  'a copied header': (project, path, target, name = `${project.name()}.h`) => ({
    code: includes(name),
    cmake: lines(
      project.pick([
        `configure_file(${project.spell(path)} ${name} COPYONLY)`,
        `configure_file(${project.spell(path)} ${name} @ONLY)`,
        `file(CREATE_LINK ${project.spell(path)} ${BUILT}/${name} SYMBOLIC)`,
        `execute_process(COMMAND $[CMAKE_COMMAND] -E copy ${project.spell(path)} ${BUILT}/${name})`,
      ]),
      searching(project, target, BUILT),
    ),
  }),
  'a header copied by the build': (project, path, target) =>
    generatedHeader(project, target, (output) => ({
      words: `$[CMAKE_COMMAND] -E copy ${project.spell(path)} ${output}`,
      depends: project.spell(path),
      more: '',
    })),
  'a copied folder': (project, path, target, name = project.name()) => ({
    code: includes(`${name}/${posix.basename(path)}`),
    cmake: lines(
      `file(COPY ${project.spell(posix.dirname(path))}/ DESTINATION ${name})`,
      searching(project, target, BUILT),
    ),
  }),
  'a linked header': (project, path, target, link = project.pathFor('.h')) => ({
    code: includes(project.write(link, { link: posix.relative(posix.dirname(link), path) })),
    cmake: searching(project, target, '$[CMAKE_SOURCE_DIR]'),
  }),
  'a linked folder': (project, path, target, link = project.pathFor('')) => ({
    code: includes(
      `${project.write(link, { link: posix.relative(posix.dirname(link), posix.dirname(path)) })}/${posix.basename(path)}`,
    ),
    cmake: searching(project, target, '$[CMAKE_SOURCE_DIR]'),
  }),
};

const throughFile = (include) => (project, macro, target) => {
  const inner = macroFor(project, target);
  const path = `${project.folder()}/${project.name()}${project.pick(HEADER_ENDINGS)}`;
  project.write(path, lines(inner.code, `#define ${macro} (${inner.macro} + ${project.zero()})`));
  const { code, cmake } = include(project, path, target);
  return { code, cmake: lines(inner.cmake, cmake) };
};

const PASSAGES = {
  ...Object.fromEntries(Object.entries(INCLUSIONS).map(([name, include]) => [name, throughFile(include)])),
  'a header from a built tool': (project, macro, target) =>
    generatedHeader(project, target, (output, tool = project.name()) => {
      const inner = macroFor(project, tool);
      const source = project.add(
        '.c',
        lines(
          inner.code,
          'int creat(const char *, unsigned), dprintf(int, const char *, ...);',
          `int main(int n, char **a) { return dprintf(creat(a[1], 0644), "#define ${macro} %d", (int)${inner.macro}) < 0; }`,
        ),
      );
      const folder = project.folder();
      project.write(`${folder}/CMakeLists.txt`, lines(`add_executable(${tool} ${project.spell(source)})`, inner.cmake));
      return {
        setup: `add_subdirectory(${project.spell(folder)} ${tool}-out)`,
        words: `${project.pick([tool, `$<TARGET_FILE:${tool}>`])} ${output}`,
        depends: tool,
        more: '',
      };
    }),
};

/** `macro` is a constant expression of 7, in a source of `target` that begins with `code`. */
export function macroFor(project, target) {
  const macro = project.name().toUpperCase();
  const { code, cmake } = project.oneOf(project.depth < 4 && project.oneIn(2) ? PASSAGES : SOURCES, macro, target);
  return { macro, code, cmake: cmake && project.oneIn(6) ? underCondition(project, cmake) : cmake };
}
