import { describe, expect, it } from 'vitest';
import {
  ask,
  COMPILE,
  CONFIGURE,
  including,
  KILN,
  kilnWith,
  LINK,
  NOT_USED,
  TEST,
  withStep,
} from '../../support/kiln.js';

const COMPILES = /^reaches: compiled(?: |$)/;
const EDIT_HEAT = { 'src/heat.c': ['1', '2'] };
const EDIT_GLAZE_H = { 'include/glaze.h': 'int dull;\n' };

describe('a source or header', () => {
  it('reaches its own compile, and shows the chain of includes', () => {
    expect(ask(COMPILE, KILN, EDIT_HEAT)).toBe('reaches: compiled');
    expect(ask(COMPILE, KILN, { 'include/units.h': 'int kelvin;\n' })).toBe('reaches: compiled heat.c heat.h units.h');
  });

  it('reaches each program that it is linked into, and no other', () => {
    expect(ask(LINK, KILN, EDIT_HEAT)).toBe('reaches: compiled-into-program kiln');
    expect(ask(LINK, KILN, { 'glaze/glaze.c': ['0', '1'] })).toBe(NOT_USED);
    expect(ask(LINK, KILN, EDIT_GLAZE_H)).toBe(NOT_USED);
    expect(ask(COMPILE, KILN, { 'src/cool.c': ['1', '2'] })).toBe(NOT_USED);
    expect(ask(CONFIGURE, KILN, EDIT_HEAT)).toBe(NOT_USED);
  });

  it.each([
    ['is a .c file that is included', including('#include "cool.c"'), { 'src/cool.c': ['1', '2'] }],
    ['is spelled in another case', including('#include "GLAZE.h"'), EDIT_GLAZE_H],
    ['is spelled with a backslash', including('#include "..\\include\\glaze.h"'), EDIT_GLAZE_H],
    ['follows a byte order mark', including('\ufeff#include "glaze.h"'), EDIT_GLAZE_H],
    [
      'has a name that is not ASCII',
      { ...including('#include "émail.h"'), 'include/e\u0301mail.h': '' },
      { 'include/e\u0301mail.h': 'int a;\n' },
    ],
    ['is new, and shadows a standard header', including('#include <math.h>'), { 'include/math.h': 'int a;\n' }],
    ['is behind a link', { ...including('#include "coat.h"'), 'include/coat.h': { symlink: 'glaze.h' } }, EDIT_GLAZE_H],
    [
      'is behind a linked folder',
      { ...including('#include "v2/glaze.h"'), 'src/v2': { symlink: '../include' } },
      EDIT_GLAZE_H,
    ],
    ['is named by a macro', including('#define COAT "glaze.h"\n#include COAT'), EDIT_GLAZE_H],
    ['is embedded', including('#embed "../README.md"'), { 'README.md': 'B\n' }],
    ['is embedded by the assembler', including('asm(".incbin \\"README.md\\"");'), { 'README.md': 'B\n' }],
    ['is only tested for', including('#if __has_include("new.h")\n#endif'), { 'include/new.h': '\n' }],
  ])('reaches a compile where it %s', (_, files, edits) => {
    expect(ask(COMPILE, { ...KILN, ...files }, edits)).toMatch(COMPILES);
  });

  it.each([
    ['a template', 'configure_file(config.h.in config.h)', { 'config.h.in': '#include "glaze.h"\n' }],
    ['a copy', 'configure_file(include/glaze.h config.h COPYONLY)', {}],
    ['a written file', 'file(WRITE ${CMAKE_BINARY_DIR}/config.h "#include <glaze.h>")', {}],
    ['a forced include', 'target_compile_options(heat PRIVATE -include glaze.h)', {}],
    ['a precompiled header', 'target_precompile_headers(heat PRIVATE include/glaze.h)', {}],
    ['a macro among the flags', 'target_compile_definitions(heat PRIVATE COAT="glaze.h")', {}],
  ])('reaches a compile through %s', (_, cmake, files) => {
    expect(ask(COMPILE, kilnWith(cmake, { ...including('#include "config.h"'), ...files }), EDIT_GLAZE_H)).toMatch(
      COMPILES,
    );
  });

  it('does not reach a compile for being named like a standard header, outside the include folders', () => {
    const base = { ...KILN, ...including('#include <math.h>'), 'libm/math.h': '' };
    expect(ask(COMPILE, base, { 'libm/math.h': 'int a;\n' })).toBe(NOT_USED);
  });

  it('reaches a compile that still includes it, once it is removed or renamed', () => {
    expect(ask(COMPILE, KILN, { 'include/heat.h': null })).toBe('reaches: included-file-gone');
    expect(ask(COMPILE, KILN, { 'include/warm.h': { renamedFrom: 'include/heat.h' } })).toBe(
      'reaches: included-file-gone include/heat.h',
    );
    expect(ask(COMPILE, KILN, { 'include/glaze.h': null })).toBe(NOT_USED);
    const twoNames = { ...KILN, ...including('#include "a/x.h"\n#include "b/x.h"'), 'include/b/x.h': '', 'c/x.h': '' };
    expect(ask(COMPILE, twoNames, { 'include/b/x.h': null })).toMatch(/^reaches: included-file-gone/);
    expect(ask(COMPILE, twoNames, { 'c/x.h': null })).toBe(NOT_USED);
  });

  it('may be included where a macro builds the name', () => {
    const base = { ...KILN, ...including('#include NAME(glaze)') };
    expect(ask(COMPILE, base, EDIT_GLAZE_H)).toBe('unknown: include-from-macro src/heat.c');
    expect(ask(COMPILE, base, { 'src/cool.c': ['1', '2'] })).toMatch(/^unknown: include-from-macro/);
    expect(ask(COMPILE, base, { 'tests/run.py': '\n' })).toBe(NOT_USED);
  });

  it('may be included by a header that could not be read', () => {
    expect(ask(COMPILE, { ...KILN, 'include/units.h': { unreadable: 'x' } }, EDIT_GLAZE_H)).toBe(
      'unknown: inputs-incomplete include/units.h',
    );
  });

  it.each(['src/fire.cppm', 'src/fire.ixx'])('may be imported, if it is a module such as %s', (path) => {
    expect(ask(COMPILE, KILN, { [path]: 'x\n' })).toBe('unknown: module');
    expect(ask(COMPILE, { ...KILN, [path]: '' }, { 'src/fire.c': { renamedFrom: path } })).toMatch(/^unknown: module/);
    expect(ask(CONFIGURE, KILN, { [path]: 'x\n' })).toBe(NOT_USED);
    expect(ask(COMPILE, KILN, { [`${path}.h`]: 'x\n' })).toBe(NOT_USED);
  });

  it.each([
    [
      'a source',
      'if(WITH_GLAZE)\ntarget_sources(kiln PRIVATE glaze/glaze.c)\nendif()',
      {},
      { 'glaze/glaze.c': ['0', '1'] },
    ],
    [
      'a library',
      'add_library(ash ash.c)\nif(WITH_ASH)\ntarget_link_libraries(kiln ash)\nendif()',
      { 'ash.c': '' },
      { 'ash.c': 'int a;\n' },
    ],
    [
      'a folder',
      'if(OWN_ASH)\nadd_subdirectory(ash)\nendif()\ntarget_link_libraries(kiln ash)',
      { 'ash/CMakeLists.txt': 'add_library(ash ash.c)', 'ash/ash.c': '' },
      { 'ash/ash.c': 'int a;\n' },
    ],
  ])('reaches a link where an option that the log does not show adds %s', (_, cmake, files, edits) => {
    expect(ask(LINK, kilnWith(cmake, files), edits)).toMatch(/^reaches: (?:compiled|read-by-command)/);
  });
});

describe('code for another platform', () => {
  const windowsOnly = { ...KILN, ...including('#ifdef _WIN32\n#include "glaze.h"\nint handle;\n#endif') };

  it.each([[EDIT_GLAZE_H], [{ 'src/heat.c': ['handle', 'socket'] }]])('matters only there (%#)', (edits) => {
    expect(ask(COMPILE, windowsOnly, edits)).toBe(NOT_USED);
    expect(ask({ ...COMPILE, platform: 'windows' }, windowsOnly, edits)).toMatch(COMPILES);
    expect(ask({ ...COMPILE, platform: undefined }, windowsOnly, edits)).toMatch(COMPILES);
  });

  it('matters once its condition changes', () => {
    expect(ask(COMPILE, windowsOnly, { 'src/heat.c': ['ifdef', 'ifndef'] })).toMatch(COMPILES);
  });
});

describe('comments and spacing', () => {
  const COMMENT = { 'src/heat.c': ['int heat', '// Hot.\nint heat'] };
  const withCode = (code, files) => ({ ...KILN, 'src/heat.c': `${KILN['src/heat.c']}${code}\n`, ...files });

  it.each([COMPILE, LINK, TEST])('do not reach a step (%#)', (step) => {
    expect(ask(step, KILN, COMMENT)).toBe(NOT_USED);
  });

  it.each([
    ['after // in a raw string', `R"(\n${'\n'.repeat(9)}http://a\n${'\n'.repeat(9)})";`, ['//a', '//b']],
    ['in the indentation of a raw string', 'R"x(\n  a\n)x";', ['  a', '    a']],
    ['in a blank line that ends a macro', '#define A \\\n\nint b;', ['\\\n\n', '\\\n']],
    ['that comment code out', `int a;\n${'int b;\n'.repeat(9)}/* end */`, ['int a;', 'int a; /*']],
  ])('are code %s', (_, code, edit) => {
    expect(ask(COMPILE, withCode(code), { 'src/heat.c': edit })).toMatch(COMPILES);
  });

  it.each([
    ['__LINE__', 'int at = __LINE__;', ''],
    ['__LINE__ at the end of a line', 'int at = __LINE__\nand 1;', ''],
    ['__builtin_LINE', 'int at = __builtin_LINE();', ''],
    ['source_location', 'auto at = std::source_location::current();', ''],
    ['a macro', 'int at = HERE;', '  #  define  HERE \\\n  1 + \\\n  __LINE__\n'],
    ['a macro of a macro', 'int at = TRACE;', '#define TRACE HERE\n#define HERE __LINE__\n'],
  ])('reach any step where they move a use of %s', (_, code, header) => {
    const base = withCode(code, { 'include/units.h': header });
    for (const step of [COMPILE, LINK, TEST])
      expect(ask(step, base, COMMENT)).toMatch(/^reaches: (?:compiled|compiled-into-program)/);
  });

  it('reach only a test where the number is printed beside the name of the file', () => {
    const base = withCode('int a = SAY;', { 'include/units.h': '#define SAY say(__FILE__, \\\n  __LINE__)\n' });
    expect(ask(TEST, base, COMMENT)).toMatch(/^reaches: compiled-into-program/);
    for (const step of [COMPILE, LINK]) expect(ask(step, base, COMMENT)).toBe(NOT_USED);
  });

  it('reach a compile where an assertion makes a name from its line, but not its search for a file', () => {
    const base = withCode('ASSERT;', { 'include/units.h': '#define ASSERT char JOIN(line_, __LINE__)\n' });
    expect(ask(COMPILE, base, COMMENT)).toMatch(COMPILES);
    expect(ask({ ...COMPILE, detail: { type: 'missing-file', file: 'a.h' } }, base, COMMENT)).toBe(NOT_USED);
  });

  it('reach what a generator writes, where they move a line that it prints', () => {
    const generator = 'add_custom_command(OUTPUT table.h COMMAND glaze)';
    const files = { ...including('#include "table.h"'), 'glaze/glaze.c': 'int a;\nsay(__FILE__, __LINE__);\n' };
    expect(ask(COMPILE, kilnWith(generator, files), { 'glaze/glaze.c': ['int', '//\nint'] })).toBe(
      'reaches: generator-code',
    );
  });

  it('reach a step where a file that the base lacks uses its line number', () => {
    const step = withStep(COMPILE, { matters: () => false });
    const base = { ...KILN, ...including('#include "place.h"') };
    expect(ask(step, base, { 'include/place.h': 'int at = __LINE__;\n' })).toMatch(COMPILES);
  });

  it('reach a link that names their file, where they move a line number', () => {
    expect(ask({ ...LINK, message: 'src/heat.c' }, withCode('int at = __LINE__;'), COMMENT)).toMatch(
      /^reaches: compiled-into-program/,
    );
  });

  it.each([
    ['lies above them', withCode(`int at = __LINE__;\nint end;`), ['int end;', '// End.\nint end;']],
    ['stays on its line', withCode('// a\nint at = __LINE__;'), ['// a', '// b']],
    [
      'only ends the program',
      withCode('int a = ASSERT;', { 'include/units.h': '#define ASSERT __LINE__\n' }),
      COMMENT['src/heat.c'],
    ],
    [
      'is in a macro that is not used',
      withCode('int a = ONE;', { 'include/units.h': '#define ONE 1\n// #define ONE __LINE__\n' }),
      COMMENT['src/heat.c'],
    ],
  ])('do not reach a test where the line number %s', (_, base, edit) => {
    expect(ask(TEST, base, { 'src/heat.c': edit })).toBe(NOT_USED);
  });

  it('reach a test where a comment moves past the line, and the file keeps its length', () => {
    const base = withCode(`// a\n${'int b;\n'.repeat(9)}int at = __LINE__;`);
    const moved = `${KILN['src/heat.c']}${'int b;\n'.repeat(9)}int at = __LINE__;\n// a\n`;
    expect(ask(TEST, base, { 'src/heat.c': moved })).toMatch(/^reaches: compiled-into-program/);
  });
});

describe('a step that only some edits matter to', () => {
  const step = withStep(COMPILE, { matters: (edit) => edit.newNames.has('fire') });

  it('is reached by those alone', () => {
    expect(ask(step, KILN, EDIT_HEAT)).toBe(NOT_USED);
    expect(ask(step, KILN, { 'src/heat.c': ['1', 'fire'] })).toMatch(COMPILES);
  });

  it('is reached by an edit that the diff does not show, and by any edit of an included file that is not code', () => {
    expect(ask(step, KILN, { 'src/heat.c': { binary: 'int a;' } })).toMatch(COMPILES);
    expect(
      ask(step, { ...KILN, ...including('#include "t.txt"'), 'src/t.txt': '// a\n' }, { 'src/t.txt': '// b\n' }),
    ).toMatch(COMPILES);
  });
});

describe('a file that the log names', () => {
  const NAMED = 'reaches: named-in-log';
  const [EDIT, COMMENT] = [{ 'glaze/glaze.c': ['0', '1'] }, { 'glaze/glaze.c': ['int', '/* a */ int'] }];
  const located = { locations: [{ file: '/w/glaze/glaze.c' }] };

  it.each([
    located,
    { message: 'in glaze/glaze.c.' },
    { excerpt: ['a', "'glaze/glaze.c':1"] },
    { excerpt: ['in glaze/glaze.c', 'at the top'] },
    { command: 'cat glaze/glaze.c' },
  ])('reaches the step (%#)', (where) => {
    expect(ask({ ...TEST, ...where }, KILN, EDIT)).toBe(NAMED);
    expect(ask({ ...TEST, ...where }, KILN, COMMENT)).toBe(NAMED);
  });

  it('does not reach a link by its comments, nor a step by an edit that does not matter to it', () => {
    const picky = withStep({ ...TEST, ...located }, { matters: () => false });
    expect(ask({ ...LINK, ...located }, KILN, COMMENT)).toBe(NOT_USED);
    expect(ask({ ...LINK, ...located }, KILN, EDIT)).toBe(NAMED);
    expect([ask(picky, KILN, EDIT), ask(picky, KILN, COMMENT)]).toEqual([NOT_USED, NOT_USED]);
    expect(ask(picky, KILN, { 'glaze/glaze.c': { binary: 'x' } })).toBe(NAMED);
    expect(ask({ ...LINK, message: 'include/glaze.h' }, KILN, { 'include/glaze.h': ['int', '/**/ int'] })).toBe(
      NOT_USED,
    );
    expect(ask({ ...LINK, message: 'a.map' }, { ...KILN, 'a.map': '// a\n' }, { 'a.map': '// b\n' })).toMatch(
      /^reaches: named-in-log/,
    );
  });

  it('is not another file of the same name', () => {
    const base = kilnWith('add_executable(demo glaze.c)', { 'glaze.c': '' });
    expect(ask({ ...TEST, ...located }, base, { 'glaze.c': 'int a;\n' })).toBe(NOT_USED);
  });
});
