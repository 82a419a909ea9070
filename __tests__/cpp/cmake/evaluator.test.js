import { describe, expect, it } from 'vitest';
import { graphOf } from '../../support/evaluate.js';
import { VARIED_TARGETS } from '../../support/varied-targets.js';

const reached = (graph, name) =>
  [...graph.closureOf(graph.find(name)).values()]
    .filter((route) => route.providesCode)
    .map((route) => route.name + (route.possible ? '?' : ''))
    .sort()
    .join(' ');

/** What `${out}` holds after some code, with a question mark after each element that is only possible. */
function outOf(code, configuration) {
  const { links } = graphOf(
    { 'CMakeLists.txt': `${code}\nadd_executable(x)\ntarget_link_libraries(x \${out})`, 'v.txt': 'one\ntwo\n' },
    configuration,
  ).find('x');
  return links.map(({ name, possible }) => name + (possible ? '?' : '')).join(' ');
}

describe('the language', () => {
  it.each([
    ['SET(out a "b;c" [[d]]) # e', 'a b c d'],
    ['set(n o)\nset(out_o v)\nset(out ${out_${n}} \\#x)', 'v #x'],
    ['set(out a CACHE STRING "")\nset(out b CACHE STRING "")', 'a'],
    ['function(f)\nset(out a)\nset(out b PARENT_SCOPE)\nset(out ${out} c PARENT_SCOPE)\nendfunction()\nf()', 'a c'],
    ['macro(m v)\nset(${v} ${ARGC} ${ARGN})\nendmacro()\nm(out a b)', '3 a b'],
    ['block(PROPAGATE out)\nset(out a)\nset(no b)\nendblock()\nlist(APPEND out ${no})', 'a'],
    ['foreach(i RANGE 1 9 2)\nif(i GREATER 5)\nbreak()\nendif()\nlist(PREPEND out ${i})\nendforeach()', '5 3 1'],
    ['set(a 1 2)\nset(b x y)\nforeach(p q IN ZIP_LISTS a b)\nlist(APPEND out ${p}${q})\nendforeach()', '1x 2y'],
    ['set(i 0)\nwhile(i LESS 2)\nmath(EXPR i "${i} + 1")\nlist(APPEND out n${i})\nendwhile()', 'n1 n2'],
    [
      'set(out c a b a)\nlist(REMOVE_DUPLICATES out)\nlist(SORT out)\nlist(POP_BACK out z)\nlist(INSERT out 1 ${z})',
      'a c b',
    ],
    ['string(REGEX REPLACE "^(.)-(.*)$" "\\\\2_\\\\1" out "a-b")', 'b_a'],
    ['string(REGEX MATCHALL "[0-9]+" out "a1b22")\nstring(REPLACE 22 3 out "${out}")', '1 3'],
    ['string(SUBSTRING abcd 1 2 s)\nstring(APPEND out ${s} _x)', 'bc_x'],
    ['set(p /a/b.c.d)\ncmake_path(GET p STEM s)\nfile(RELATIVE_PATH r /a /a/x/y)\nset(out ${s} ${r})', 'b x/y'],
    ['file(STRINGS v.txt out REGEX "^t")', 'two'],
    [
      'if(1 OR 0 AND 0)\nset(out wrong)\nelseif("x" IN_LIST nothing OR NOT EXISTS ${CMAKE_SOURCE_DIR}/v.txt)\nelse()\nset(out right)\nendif()',
      'right',
    ],
    [
      'frobnicate(a b)\nset(out $<BUILD_INTERFACE:a> $<$<NOT:$<PLATFORM_ID:Linux>>:b> $<LINK_LIBRARY:WHOLE_ARCHIVE,c>)',
      'a c',
    ],
  ])('%j', (code, expected) => {
    expect(outOf(code)).toBe(expected);
  });

  it('remembers the line that spelled each edge and source, through variables and functions', () => {
    const graph = graphOf(VARIED_TARGETS);
    const lineOf = (text) => VARIED_TARGETS['CMakeLists.txt'].split('\n').findIndex((line) => line.includes(text)) + 1;
    expect(graph.find('T::D').links.map(({ origin }) => [origin.command.file, origin.line])).toEqual(
      Array(2).fill(['CMakeLists.txt', lineOf('NAME d')]),
    );
    expect(graph.ownersOf('e.cpp')[0].source.origin.line).toBe(lineOf('NAME e'));
  });

  it('reports code that it cannot parse', () => {
    expect(graphOf({ 'CMakeLists.txt': 'if(A)\nset(x' }).facts.problems.map(String)).toEqual([
      expect.stringContaining('line 2 of `CMakeLists.txt`'),
    ]);
  });

  it('reads nothing outside the repository', () => {
    expect(outOf('file(GLOB g /etc/* ../../*)\ninclude(/etc/hosts)\nif(g)\nset(out seen)\nendif()')).toBe('seen?');
  });
});

describe('what cannot be decided', () => {
  it.each([
    ['check_include_file(x.h HAVE_X)\nset(out a)\nif(HAVE_X)\nlist(APPEND out b)\nendif()', 'a b?'],
    ['find_package(Z)\nif(Z_FOUND)\nset(out a b)\nelse()\nset(out b c)\nendif()', 'a? b c?'],
    ['find_package(Z)\nif(NOT Z_FOUND)\nmessage(FATAL_ERROR no)\nelse()\nset(out a)\nendif()', 'a'],
    ['function(f)\nif($ENV{CI})\nreturn()\nendif()\nset(out a PARENT_SCOPE)\nendfunction()\nf()', 'a?'],
    ['if($ENV{CI} AND WIN32)\nset(out a)\nendif()', ''],
    ['set(out $<$<CONFIG:Debug>:a> debug b)', 'a? b?'],
  ])('%j', (code, expected) => {
    expect(outOf(code)).toBe(expected);
  });

  it('is decided by the platform and the options, where they are known', () => {
    const code = 'option(EXTRA "" OFF)\nif(WIN32 OR EXTRA)\nset(out a)\nendif()';
    expect(
      [{}, { platform: 'windows' }, { options: { EXTRA: 'ON' } }, { platform: undefined }].map((configuration) =>
        outOf(code, configuration),
      ),
    ).toEqual(['', 'a', 'a', 'a?']);
  });
});

describe('what a target links', () => {
  it.each([
    ['uses_static', 'lib_a lib_b lib_d'],
    ['uses_shared', 'lib_c lib_e'],
    ['uses_objects', 'face lib_a lib_b lib_h obj'],
    ['uses_f', 'f lib_c lib_e obj2'],
  ])('%s', (name, expected) => {
    expect(reached(graphOf(VARIED_TARGETS), name)).toBe(expected);
  });

  it('finds a target by the file that it builds', () => {
    expect(
      ['lib/librenamed.a', 'renamed.lib', 'bin\\uses_f.exe', 'liblib_e.so.2.5'].map(
        (file) => graphOf(VARIED_TARGETS).targetFor(file)?.name,
      ),
    ).toEqual(['f', 'f', 'uses_f', 'lib_e']);
  });
});

describe("LLVM's commands", () => {
  const backend = (name) => `add_llvm_component_group(${name})
add_llvm_target(${name}CodeGen c.cpp LINK_COMPONENTS ${name}Desc ADD_TO_COMPONENT ${name})
add_llvm_component_library(LLVM${name}Desc d.cpp LINK_COMPONENTS Scalar ADD_TO_COMPONENT ${name})\n`;
  const files = {
    'CMakeLists.txt': `set(LLVM_TARGETS_TO_BUILD One Two)\n${backend('One')}${backend('Two')}
add_llvm_component_library(LLVMScalarOpts s.cpp COMPONENT_NAME Scalar LINK_COMPONENTS support)
add_llvm_component_library(LLVMSupport s.cpp)
add_clang_library(clangLex l.cpp LINK_LIBS LLVMSupport)
add_unittest(All LexTests t.cpp)
clang_target_link_libraries(LexTests PRIVATE clangLex)
add_subdirectory(tools)`,
    'tools/CMakeLists.txt': 'add_llvm_implicit_projects()',
    'tools/descs/CMakeLists.txt': 'set(LLVM_LINK_COMPONENTS AllTargetsDescs)\nadd_llvm_tool(descs m.cpp)',
    'tools/whole/CMakeLists.txt': 'set(LLVM_LINK_COMPONENTS ${LLVM_TARGETS_TO_BUILD})\nadd_mlir_tool(whole m.cpp)',
  };

  it("link only a library's objects where its obj. name is used", () => {
    const graph = graphOf({
      ...files,
      'tools/CMakeLists.txt': 'add_executable(gen)\ntarget_link_libraries(gen obj.clangLex)',
    });
    expect([...graph.closureOf(graph.find('gen')).values()]).toMatchObject([{ name: 'clangLex', isMerged: true }]);
  });

  it.each([
    ['descs', {}, 'LLVMOneDesc LLVMScalarOpts LLVMSupport LLVMTwoDesc'],
    ['descs', { BUILD_SHARED_LIBS: 'ON' }, 'LLVMOneDesc LLVMTwoDesc'],
    ['whole', {}, 'LLVMOneCodeGen LLVMOneDesc LLVMScalarOpts LLVMSupport LLVMTwoCodeGen LLVMTwoDesc'],
    ['LexTests', {}, 'LLVMSupport clangLex llvm_gtest llvm_gtest_main'],
  ])('%s with %j', (name, options, expected) => {
    expect(reached(graphOf(files, { options }), name)).toBe(expected);
  });
});
