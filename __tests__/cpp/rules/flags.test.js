// Changes to CMake code that reach a compile by a way that the evaluator cannot follow to its end.
import { describe, expect, it } from 'vitest';
import { judge } from '../../support/core.js';
import { compileEdge, ninjaLog } from '../../support/logs.js';
import { append } from '../../support/mill.js';

const FILE = 'wheel/CMakeLists.txt';
const failing = (error) =>
  ninjaLog(compileEdge('wheel/CMakeFiles/wheel.dir/wheel.cpp.o', 'wheel/wheel.cpp', `wheel/wheel.cpp:2:1: ${error}`));
async function verdictOn(code, edit, error = 'error: no') {
  const { verdict, leans } = await judge(failing(error), { [FILE]: edit }, { base: append(FILE, code) });
  return leans ? `leans ${leans}` : verdict;
}
const withFlags = (code) =>
  `check_type_size(long SIZE)\ncheck_symbol_exists(f f.h HAVE_F)\n${code}\ntarget_compile_options(wheel PRIVATE \${flags})`;

describe('flags that depend on the machine', () => {
  it.each([
    ['a condition is turned round', 'if(HAVE_F)\nset(flags -a)\nendif()', ['if(HAVE_F', 'if(NOT HAVE_F']],
    ['a value moves to the other branch', 'if(HAVE_F)\nset(flags -a)\nendif()', ['if(HAVE_F)', 'if(HAVE_F)\nelse()']],
    ['a value that a condition compares', 'set(n 4)\nif(SIZE EQUAL n)\nset(flags -a)\nendif()', ['n 4', 'n 8']],
    ['a condition around a command', 'set(n 4)\nif(SIZE EQUAL n)\nadd_definitions(-DA)\nendif()', ['n 4', 'n 8']],
    ['a list that is read at an unknown place', 'set(all -a -b)\nlist(GET all ${SIZE} flags)', ['-a -b', '-b -a']],
    ['a replacement in unknown text', 'string(REGEX REPLACE "4" "-a" flags "${SIZE}")', ['"-a"', '"-b"']],
    ['the environment variable', 'set(flags $ENV{ONE})', ['ONE', 'TWO']],
    [
      'what a probe is given',
      'set(CMAKE_REQUIRED_LIBRARIES m)\ncheck_function_exists(g HAVE_G)\nif(HAVE_G)\nset(flags -a)\nendif()',
      ['LIBRARIES m', 'LIBRARIES rt'],
    ],
    [
      'the condition of an early return',
      'set(n 4)\nfunction(f)\nif(SIZE EQUAL n)\nreturn()\nendif()\nset(flags -a PARENT_SCOPE)\nendfunction()\nf()',
      ['n 4', 'n 8'],
    ],
    [
      'the condition of what a loop runs over',
      'if(HAVE_F)\nset(all a)\nendif()\nforeach(one ${all})\nadd_definitions(-D${one})\nendforeach()',
      ['if(HAVE_F', 'if(NOT HAVE_F'],
    ],
    [
      'a header that is written under another name',
      'file(WRITE ${CMAKE_BINARY_DIR}/wheel.h.new "int a;")',
      ['a;', 'b;'],
    ],
  ])('are changed with %s', async (_, code, edit) => {
    expect(await verdictOn(withFlags(code), edit)).toBe('leans related');
  });

  it('are not changed with a condition that they do not depend on', async () => {
    const code = withFlags('if(HAVE_F)\nset(flags -a)\nendif()\nif(SIZE EQUAL 4)\nset(other -b)\nendif()');
    expect(await verdictOn(code, ['EQUAL 4', 'EQUAL 8'])).toBe('infrastructure');
  });
});

describe('flags whose words stay the same', () => {
  it.each([
    ['their order', 'target_compile_options(wheel PRIVATE -Wall -Wno-all)', ['-Wall -Wno-all', '-Wno-all -Wall']],
    [
      'the library that passes them on',
      'target_compile_definitions(wheel INTERFACE A)\ntarget_compile_definitions(axle INTERFACE A)',
      ['target_compile_definitions(axle INTERFACE A)', ''],
    ],
  ])('are changed with %s', async (_, code, edit) => {
    expect(await verdictOn(code, edit)).toBe('leans related');
  });
});

describe('a setting that is no compile flag', () => {
  it.each([
    ['find_program(TOOL one)', ['one)', 'two)']],
    ['target_link_options(wheel PRIVATE -s)', ['-s', '-S']],
    ['set(ENV{PKG_CONFIG_PATH} /one)', ['/one', '/two']],
  ])('neither causes a compile error nor lets it be excused: %s', async (code, edit) => {
    expect(await verdictOn(code, edit)).toBe('leans related');
  });
});

describe('a link brings include folders', () => {
  const NOT_FOUND = "fatal error: 'oats.h' file not found";
  const PACKAGE = 'find_package(Oats)\ntarget_link_libraries(wheel PRIVATE Oats::Oats)';
  const PASSED_ON =
    'add_library(oats axle.cpp)\ntarget_include_directories(oats PUBLIC oats)\ntarget_link_libraries(axle PUBLIC oats)';

  it.each([
    ['is removed', PACKAGE, ['target_link_libraries(wheel PRIVATE Oats::Oats)', '']],
    ['becomes private', PASSED_ON, ['axle PUBLIC', 'axle PRIVATE']],
  ])('so one that %s can hide a header', async (_, code, edit) => {
    expect(await verdictOn(code, edit, NOT_FOUND)).toBe('related');
    expect(await verdictOn(code, edit)).toBe('leans related');
  });
});
