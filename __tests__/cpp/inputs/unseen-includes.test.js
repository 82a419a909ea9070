import { describe, expect, it } from 'vitest';
import { ask, COMPILE, including, KILN, kilnWith, LINK, NOT_USED } from '../../support/kiln.js';

const HEADER = 'int ash;\n';
const withFlags = (flags) => ({ options: { CMAKE_C_FLAGS: flags } });

describe('a header that nothing in the repository includes', () => {
  it.each(['include/features.h', 'include/sys/cdefs.h', 'include/bits/types.h', 'include/version'])(
    "reaches a compile and a link if it is added as %s, in place of the system's",
    (path) => {
      for (const step of [COMPILE, LINK])
        expect(ask(step, KILN, { [path]: HEADER })).toMatch(/^reaches: hides-system-header/);
    },
  );

  it("reaches a compile if it has the name of the system's, and its code changes or it is removed", () => {
    const base = { ...KILN, 'include/features.h': HEADER };
    for (const edit of ['long ash;\n', null])
      expect(ask(COMPILE, base, { 'include/features.h': edit })).toMatch(/^reaches: hides-system-header/);
    expect(ask(COMPILE, base, { 'include/features.h': 'int ash; // grey\n' })).toBe(NOT_USED);
  });

  it.each(['include/zconf.h', 'include/openssl/macros.h'])("may hide a library's if it is added as %s", (path) => {
    expect(ask(COMPILE, KILN, { [path]: HEADER })).toMatch(/^unknown: hides-library-header/);
    const inLibrary = { ...COMPILE, locations: [{ file: '/usr/include/library.h', line: 4 }] };
    expect(ask(inLibrary, KILN, { [path]: HEADER })).toMatch(/^reaches: hides-library-header/);
  });

  it("is looked for in the folders that the job's own flags give", () => {
    const [base, edit] = [{ ...KILN, 'compat/old.h': '' }, { 'compat/features.h': HEADER }];
    expect(ask(COMPILE, base, edit)).toBe(NOT_USED);
    expect(ask(COMPILE, base, edit, withFlags('-I$PWD/compat'))).toMatch(/^reaches: hides-system-header/);
    expect(ask({ ...COMPILE, command: 'cc -isystem /w/kiln/compat -c src/heat.c' }, base, edit)).toMatch(
      /^reaches: hides-system-header/,
    );
  });

  it("hides nothing in the project's own folder, or in an include folder of another target", () => {
    const base = kilnWith('target_include_directories(check PRIVATE tests)', { 'include/kiln/door.h': '' });
    for (const path of ['include/kiln/time.h', 'tests/features.h', 'src/new.h'])
      expect(ask(COMPILE, base, { [path]: HEADER })).toBe(NOT_USED);
  });
});

describe('#include PART', () => {
  const BY_MACRO = including('#include PART');
  const WITH_DEFAULT = including('#ifndef PART\n#define PART "units.h"\n#endif\n#include PART');
  const EDIT = { 'glaze/glaze.c': ['return 0', 'return 1'] };

  it.each([
    'target_compile_definitions(heat PRIVATE PART="../glaze/glaze.c")',
    'target_compile_options(heat PRIVATE -DPART=<glaze/glaze.c>)',
    'set_source_files_properties(src/heat.c PROPERTIES COMPILE_DEFINITIONS PART="../glaze/glaze.c")',
    'set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -DPART=\'\\"glaze/glaze.c\\"\'")',
  ])("leads to another target's source after %s", (cmake) => {
    expect(ask(COMPILE, kilnWith(cmake, WITH_DEFAULT), EDIT)).toMatch(/^reaches: compiled/);
  });

  it("leads where the job's options, its script or the failing command define it", () => {
    const base = { ...KILN, ...WITH_DEFAULT };
    const flag = String.raw`-DPART=\"../glaze/glaze.c\"`;
    expect(ask(COMPILE, base, EDIT)).toBe(NOT_USED);
    expect(ask(COMPILE, base, EDIT, withFlags(flag))).toMatch(/^reaches: compiled/);
    expect(ask({ ...COMPILE, command: `cc ${flag} -c src/heat.c` }, base, EDIT)).toMatch(/^reaches: compiled/);
    const inWorkflow = { ...COMPILE, jobs: [{ name: 'a', workflowPath: '.github/workflows/ci.yml' }] };
    expect(ask(inWorkflow, { ...base, '.github/workflows/ci.yml': `env:\n  CFLAGS: ${flag}\n` }, EDIT)).toMatch(
      /^reaches: compiled/,
    );
  });

  it.each([
    ['nothing defines it', { ...KILN, ...BY_MACRO }],
    ['it stands for another macro', kilnWith('add_definitions(-DPART=CHOSEN)', BY_MACRO)],
    ['a macro quotes it', kilnWith('', including('#include QUOTED(PART)'))],
    [
      'its header has no extension',
      kilnWith('', { ...including('#include <pick>'), 'include/pick': '#  include PART\n' }),
    ],
  ])('may lead to any source where %s', (_, base) => {
    expect(ask(COMPILE, base, EDIT)).toMatch(/^unknown: include-from-macro/);
    expect(ask(COMPILE, base, { 'README.md': 'An oven.\n' })).toBe(NOT_USED);
  });
});

describe('code that a step compiles', () => {
  it('is followed through a header with no extension in any include folder', () => {
    const files = { ...including('#include <oven>'), 'compat/oven': '#  include "glaze.h"\n' };
    const edit = { 'include/glaze.h': HEADER };
    expect(ask(COMPILE, kilnWith('target_include_directories(heat PRIVATE compat)', files), edit)).toMatch(
      /^reaches: compiled/,
    );
    expect(ask(COMPILE, kilnWith('', files), edit)).toBe(NOT_USED);
  });

  it("may be another platform's in a cross build", () => {
    const base = { ...KILN, ...including('#ifdef _WIN32\nint ash;\n#endif') };
    const edit = { 'src/heat.c': ['int ash', 'long ash'] };
    expect(ask(COMPILE, base, edit)).toBe(NOT_USED);
    for (const options of [{ CMAKE_SYSTEM_NAME: 'Windows' }, { CMAKE_C_COMPILER: 'x86_64-w64-mingw32-gcc' }])
      expect(ask(COMPILE, base, edit, { options })).toMatch(/^reaches: compiled/);
  });

  it("may use its line number through a macro of its includer's", () => {
    const files = { ...including('#define SLOT case __LINE__:\n#include "slots.inc"'), 'src/slots.inc': 'SLOT\n' };
    expect(ask(COMPILE, { ...KILN, ...files }, { 'src/slots.inc': '// Slots.\nSLOT\n' })).toMatch(/^reaches: compiled/);
  });
});

describe('a script that searches folders', () => {
  const WALK = 'import os, sys\nfor top, _, names in os.walk(sys.argv[1]): print(len(names))\n';
  const generating = (words) => `add_custom_command(OUTPUT count.h COMMAND python3 \${CMAKE_SOURCE_DIR}/gen.py ${words})
target_sources(heat PRIVATE count.h)`;
  const answer = (cmake, script) =>
    ask(COMPILE, kilnWith(cmake, { ...including('#include "count.h"'), 'gen.py': script }), {
      'glaze/glaze.c': ['return 0', 'return 1'],
    });

  it.each([
    ["is given the project's top folder", generating('--root=${CMAKE_SOURCE_DIR}'), WALK],
    ['runs in that folder', generating('. WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}'), WALK],
    ['asks git for the files', generating(''), 'import os\nos.system("git ls-files")\n'],
    ['runs while configuring', 'execute_process(COMMAND python3 ${CMAKE_SOURCE_DIR}/gen.py ${CMAKE_SOURCE_DIR})', WALK],
  ])('may read any file if it %s', (_, cmake, script) => {
    expect(answer(cmake, script)).toBe('unknown: folder-searched gen.py');
  });

  it('reads only the folder that it is given', () => {
    expect(answer(generating('${CMAKE_SOURCE_DIR}/docs'), WALK)).toBe(NOT_USED);
    expect(answer(generating('${CMAKE_SOURCE_DIR}'), 'print(1)\n')).toBe(NOT_USED);
  });
});
