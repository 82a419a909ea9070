import { describe, expect, it } from 'vitest';
import { ProjectFiles } from '../../../src/cpp/cmake/project-files.ts';
import { evaluate } from '../../../src/cpp/project/project.ts';
import { treeOf } from '../../support/core.js';
import { graphOf } from '../../support/evaluate.js';

const FILES = { VERSION: '1.2\n', 'data/a.txt': 'a', 'data/deep/b.txt': 'b', 'tools/gen.py': '', 'vendor/z/z.c': '' };
const factsOf = (code, files) => graphOf({ 'CMakeLists.txt': code, ...FILES, ...files }).facts;

describe('the files that configuring looks at', () => {
  it.each([
    ['file(READ VERSION v)', ['content VERSION']],
    ['file(SHA256 ${CMAKE_SOURCE_DIR}/VERSION v)', ['content VERSION']],
    ['file(STRINGS data/$ENV{NAME}.txt v)', ['content data']],
    ['file(COPY data DESTINATION out)', ['content data']],
    ['file(GLOB v data/*.txt)', ['listing data']],
    ['file(GLOB_RECURSE v data/b.txt)', ['listing data']],
    ['if(EXISTS ${CMAKE_SOURCE_DIR}/absent)\nendif()', ['listing absent']],
    ['execute_process(COMMAND python3 ${CMAKE_SOURCE_DIR}/tools/gen.py)', ['process tools/gen.py']],
    ['execute_process(COMMAND git describe WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})', []],
    ['embed(x data/a.txt --list=${CMAKE_SOURCE_DIR}/VERSION)', ['process data/a.txt', 'process VERSION']],
    ['ExternalProject_Add(z SOURCE_DIR ${CMAKE_SOURCE_DIR}/vendor/z)', ['sub-build vendor/z', 'process vendor/z']],
    ['add_subdirectory(vendor/$ENV{WHICH})', ['sub-build vendor']],
    ['include($ENV{WHICH})', ['sub-build ']],
    ['find_package(Wx)\ninclude(${Wx_DIR}/Use.cmake)', []],
    [
      'find_file(x b.txt PATHS ${CMAKE_SOURCE_DIR}/data PATH_SUFFIXES deep)',
      ['listing data', 'process data/deep/b.txt'],
    ],
    ['configure_package_config_file(VERSION out INSTALL_DESTINATION data)', ['content VERSION']],
    ['install(FILES VERSION DESTINATION share)', []],
  ])('%j', (code, expected) => {
    expect(factsOf(code).reads.map(({ how, path }) => `${how} ${path}`)).toEqual(expected);
  });

  it('lists the CMake files that ran', () => {
    const files = { 'a.cmake': '', 'b.cmake': '', 'sub/CMakeLists.txt': '' };
    const { entered } = factsOf('include(a.cmake)\nif(WIN32)\ninclude(b.cmake)\nendif()\nadd_subdirectory(sub)', files);
    expect([...entered]).toEqual(['CMakeLists.txt', 'a.cmake', 'sub/CMakeLists.txt']);
  });
});

describe('the files that configuring writes', () => {
  const template = { 't.in': '#cmakedefine ON_ @N@\n#cmakedefine OFF_\n#cmakedefine01 OFF_\n${N}' };
  it.each([
    [
      'configure_file(t.in t.h @ONLY)',
      [['/build/t.h', 't.in', '#define ON_ 4\n/* #undef OFF_ */\n#define OFF_ 0\n${N}']],
    ],
    ['configure_file(VERSION . COPYONLY)', [['/build/VERSION', 'VERSION', undefined]]],
    ['file(COPY data/deep DESTINATION inc)', [['/build/inc/deep/b.txt', 'data/deep/b.txt', undefined]]],
    ['file(COPY data/deep/ DESTINATION inc)', [['/build/inc/b.txt', 'data/deep/b.txt', undefined]]],
    ['file(WRITE /build/x a)\nfile(APPEND /build/x ${N})', [['/build/x', undefined, 'a4']]],
    ['file(GENERATE OUTPUT x INPUT VERSION)', [['/build/x', 'VERSION', '1.2\n']]],
  ])('%j', (code, expected) => {
    const { configured } = factsOf(`set(ON_ 1)\nset(N 4)\n${code}`, template);
    expect(configured.map(({ output, source, text }) => [output, source, text])).toEqual(expected);
  });
});

describe('tests', () => {
  it('have their words, properties and working directory', () => {
    const { tests, discoveredTests } = factsOf(`add_test(old run COMMAND)
add_test(NAME new COMMAND run -x WORKING_DIRECTORY \${CMAKE_SOURCE_DIR}/data)
set_tests_properties(old new PROPERTIES ENVIRONMENT "A=1;B=2" FIXTURES_REQUIRED db)
set_property(TEST new APPEND PROPERTY ENVIRONMENT C=3)
gtest_discover_tests(unit EXTRA_ARGS --fast TEST_LIST found PROPERTIES DEPENDS old)
set_tests_properties(\${found} PROPERTIES TIMEOUT 5)`);
    const shown = ({ words, properties, workingDirectory }) => [
      words,
      Object.fromEntries(properties),
      workingDirectory,
    ];
    expect([...tests.values(), ...discoveredTests].map(shown)).toEqual([
      [['run', 'COMMAND'], { ENVIRONMENT: ['A=1', 'B=2'], FIXTURES_REQUIRED: ['db'] }, undefined],
      [['run', '-x'], { ENVIRONMENT: ['A=1', 'B=2', 'C=3'], FIXTURES_REQUIRED: ['db'] }, '/repository/data'],
      [['unit', '--fast'], { DEPENDS: ['old'], TIMEOUT: ['5'] }, undefined],
    ]);
  });

  it('of lit have their config written, and a target that waits for their tools', () => {
    const graph = graphOf({
      'CMakeLists.txt': 'add_subdirectory(test out)',
      'test/CMakeLists.txt': `configure_lit_site_cfg(lit.site.cfg.py.in \${CMAKE_CURRENT_BINARY_DIR}/lit.site.cfg.py)
add_lit_testsuite(check-x "Running" \${CMAKE_CURRENT_BINARY_DIR} PARAMS a=b DEPENDS x-opt FileCheck)`,
    });
    expect(graph.facts.configured).toMatchObject([
      { output: '/build/out/lit.site.cfg.py', source: 'test/lit.site.cfg.py.in' },
    ]);
    expect([...graph.prerequisitesOf('check-x')]).toEqual(['check-x', 'x-opt', 'FileCheck']);
  });
});

describe('a project that uses an installed MLIR', () => {
  const graph = graphOf({
    'CMakeLists.txt': `find_package(MLIR REQUIRED)
add_mlir_dialect(Toy toy)
add_mlir_dialect_library(ToyIR a.cpp)
add_mlir_library(ToyUtil b.cpp)
get_property(libs GLOBAL PROPERTY MLIR_DIALECT_LIBS)
add_llvm_executable(toy-opt)
target_link_libraries(toy-opt PRIVATE \${libs})`,
    'Toy.td': '',
  });

  it('has a rule for each generated file', () => {
    const [rule] = graph.rulesFor('ToyDialect.h.inc');
    expect(rule).toMatchObject({
      inputs: ['/repository/Toy.td'],
      words: ['MLIR_TABLEGEN', '-gen-dialect-decls', '-dialect=toy'],
    });
    expect(graph.generatorsOf(rule).map(({ name }) => name)).toEqual(['MLIRToyIncGen']);
  });

  it('makes only dialect libraries wait for the headers, and lists them', () => {
    const waits = (name) =>
      graph.prerequisitesOf(graph.targetFor(`CMakeFiles/obj.${name}.dir/a.cpp.o`).name).has('MLIRToyIncGen');
    expect([waits('ToyIR'), waits('ToyUtil')]).toEqual([true, false]);
    expect(graph.closureOf(graph.find('toy-opt')).has('ToyIR')).toBe(true);
  });
});

describe('the result at another commit is known to be the same', () => {
  const files = {
    'CMakeLists.txt': `file(GLOB sources src/*.c)
file(READ VERSION version)
add_library(a \${sources} main.c)
target_compile_options(a PRIVATE @\${CMAKE_SOURCE_DIR}/flags.txt)
if(EXISTS \${CMAKE_SOURCE_DIR}/plugins OR EXISTS \${CMAKE_SOURCE_DIR}/docs)
endif()`,
    ...Object.fromEntries(['VERSION', 'flags.txt', 'main.c', 'src/a.c', 'docs/a.md'].map((path) => [path, ''])),
  };

  it.each([
    ['main.c', 'edited', true],
    ['docs/b.md', 'new', true],
    ['tests/deep/new.txt', 'new', true],
    ['CMakeLists.txt', 'edited', false],
    ['VERSION', 'edited', false],
    ['flags.txt', 'edited', false],
    ['main.c', undefined, false],
    ['src/b.c', 'new', false],
    ['plugins/deep/a.c', 'new', false],
    ['docs/a.md', undefined, false],
  ])('after %s becomes %s: %s', (path, text, expected) => {
    const evaluated = new ProjectFiles(treeOf(files));
    evaluate(evaluated, { sourceDir: '', platform: 'linux', options: {} });
    const other = Object.fromEntries(
      Object.entries({ ...files, [path]: text }).filter(([, each]) => each !== undefined),
    );
    expect(evaluated.isSameIn(treeOf(other), [path])).toBe(expected);
  });
});
