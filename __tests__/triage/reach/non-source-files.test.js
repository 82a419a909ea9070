import { describe, expect, it } from 'vitest';
import { linkStep } from '../../../src/cpp/project/build.ts';
import { EMPTY_CONFIG } from '../../../src/model/config.ts';
import { say } from '../../../src/model/text/prose.ts';
import { reachOfAll } from '../../../src/triage/reach/reach.ts';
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
  NOT_UNDERSTOOD,
  NOT_USED,
  TEST,
  usedThrough,
  withStep,
} from '../../support/kiln.js';
import { factsOf, failureOf } from '../../support/memory.js';

const GUIDE = 'docs/guide.md';
const EDIT_GUIDE = { [GUIDE]: 'Read that.\n' };
const USES_TABLE = including('#include "table.h"');
const generating = (command, files) =>
  kilnWith(`add_custom_command(OUTPUT table.h COMMAND ${command})`, { ...USES_TABLE, ...files });
const workflow = (text, name = 'ci.yml') => ({ [`.github/workflows/${name}`]: text });

describe('a file of no known type', () => {
  it.each(['.clang-tidy', 'build.env', 'deps/apt.txt', 'data/stones.csv', 'tools/x.py', 'tests/.clang-tidy'])(
    '%s may affect anything',
    (path) => {
      for (const step of [COMPILE, LINK, CONFIGURE, TEST])
        expect(ask(step, KILN, { [path]: 'x\n' })).toBe(NOT_UNDERSTOOD);
    },
  );

  it.each(['Dockerfile', 'tests/requirements.txt'])('%s may set the job up', (path) => {
    expect(ask(COMPILE, KILN, { [path]: 'x\n' })).toBe('unknown: sets-up-job');
  });

  it('is harmless where the project says so', () => {
    const config = { ...EMPTY_CONFIG, isIgnored: () => true };
    expect(ask(COMPILE, KILN, { BUILD: 'x\n' }, { config })).toBe('cannot: ignored');
  });

  it('includes a symbolic link, and a file that becomes or stops being one', () => {
    const expected = 'unknown: link-not-followed';
    expect(ask(COMPILE, KILN, { 'a.h': { symlink: 'x' } })).toBe(expected);
    expect(ask(COMPILE, { ...KILN, 'a.h': 'a\n' }, { 'a.h': { symlink: 'x' } })).toBe(expected);
    expect(ask(COMPILE, { ...KILN, 'a.h': { symlink: 'x' } }, { 'a.h': 'a\n' })).toBe(expected);
    const moved = { 'a.h': { renamedFrom: 'b.h' } };
    expect(ask(COMPILE, { ...KILN, 'b.h': { symlink: 'x' } }, moved)).toBe(expected);
  });

  it('includes a submodule, which is no file at either commit', () => {
    const failure = failureOf(COMPILE.detail, { target: COMPILE.target });
    const facts = factsOf(KILN, {}, failure);
    const reach = reachOfAll(facts, [COMPILE.step(facts, failure)]);
    for (const oldPath of ['clay.h', 'include/glaze.h'])
      expect(reach({ path: 'clay.h', oldPath, status: 'renamed', hunks: [] }).reason).toBe('link-not-followed');
  });

  it.each([
    [
      'link options',
      'target_link_options(kiln PRIVATE -Wl,--version-script=${CMAKE_SOURCE_DIR}/tests/k.sym)',
      {},
      'CMakeLists.txt',
    ],
    ['a flags variable', 'set(CMAKE_EXE_LINKER_FLAGS "-T ${CMAKE_SOURCE_DIR}/tests/k.sym")', {}, 'CMakeLists.txt'],
    [
      'a response file',
      'target_link_options(kiln PRIVATE @${CMAKE_SOURCE_DIR}/k.rsp)',
      { 'k.rsp': '-T tests/k.sym' },
      'CMakeLists.txt',
    ],
  ])('reaches a link that names it in %s', (_, cmake, files, from) => {
    expect(ask(LINK, kilnWith(cmake, { 'tests/k.sym': '', ...files }), { 'tests/k.sym': 'x\n' })).toBe(
      usedThrough(from),
    );
  });
});

describe("a test's own file", () => {
  const EDIT = { 'tests/run.py': 'print(2)\n' };

  it('does not reach building, unless the build or the job names it', () => {
    expect(ask(LINK, KILN, EDIT)).toBe(NOT_USED);
    expect(ask(LINK, { ...KILN, ...workflow('run: pytest tests/ *.py') }, EDIT)).toBe(NOT_USED);
    expect(ask(LINK, { ...KILN, ...workflow('run: python tests/run.py') }, EDIT)).toBe(
      namedBy('.github/workflows/ci.yml'),
    );
    expect(ask(LINK, kilnWith('if(X)\nset(script tests/run.py)\nendif()'), EDIT)).toMatch(/^(?:unknown|reaches)/);
    expect(ask(LINK, { ...KILN, 'tool.py': '' }, { 'tests/tool.py': { renamedFrom: 'tool.py' } })).toBe(NOT_UNDERSTOOD);
  });

  it('may be used by any other test, unless it is known to be only a test or a source of another program', () => {
    const independent = withStep(TEST, { isOtherTest: (path) => path.startsWith('tests/') });
    expect(ask(TEST, KILN, EDIT)).toBe(NOT_UNDERSTOOD);
    expect(ask(TEST, KILN, { 'tests/loose.c': 'int a;\n' })).toBe(NOT_UNDERSTOOD);
    expect(ask(TEST, kilnWith('add_executable(b tests/b.c)', { 'tests/b.c': '' }), { 'tests/b.c': 'int a;\n' })).toBe(
      NOT_USED,
    );
    expect(ask(independent, KILN, EDIT)).toBe(NOT_USED);
    expect(ask(independent, { ...KILN, 'tool.py': '' }, { 'tests/tool.py': { renamedFrom: 'tool.py' } })).toMatch(
      /^unknown: not-understood/,
    );
    expect(ask(independent, { ...KILN, 'tests/check.c': 'char *a = "tests/";' }, EDIT)).toBe(NOT_USED);
    expect(ask(independent, { ...KILN, 'tests/check.c': 'char *a = "run.py";' }, EDIT)).toBe(namedBy('tests/check.c'));
    expect(ask(independent, { ...KILN, 'src/cool.c': 'char *a = "run.py";' }, EDIT)).toBe(NOT_USED);
  });

  it.each([{ files: ['docs/guide.md'] }, { folders: ['docs'] }, { folders: [''] }])(
    'reaches a step that reads it (%#)',
    (lists) => {
      expect(ask(withStep(TEST, lists), KILN, EDIT_GUIDE)).toBe('reaches: read');
      expect(ask(withStep(TEST, { files: ['README.md'] }), KILN, EDIT_GUIDE)).toBe(NOT_USED);
    },
  );
});

describe('what a generator uses', () => {
  const DATA = { 'data/t.csv': '1\n' };
  const EDIT_DATA = { 'data/t.csv': '2\n' };

  it.each([
    ['declares', generating('cat DEPENDS data/t.csv', DATA), 'CMakeLists.txt'],
    ['only names', generating('cat ${CMAKE_SOURCE_DIR}/data/t.csv', DATA), 'CMakeLists.txt'],
    [
      'names in its script',
      generating('sh ${CMAKE_SOURCE_DIR}/g.sh', { ...DATA, 'g.sh': 'cat "$ROOT/data/t.csv"' }),
      'g.sh',
    ],
    [
      'reads while configuring',
      kilnWith('execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/g.sh)', { ...DATA, 'g.sh': 'cat data/t.csv' }),
      'g.sh',
    ],
    [
      'is declared only where a module of CMake has defined a command',
      kilnWith(
        'include(ProcessorCount)\nif(COMMAND ProcessorCount)\nexecute_process(COMMAND cat ${CMAKE_SOURCE_DIR}/data/t.csv)\nendif()',
        DATA,
      ),
      'CMakeLists.txt',
    ],
    [
      'reads in a target that declares no output',
      kilnWith('add_custom_target(t COMMAND cat ${CMAKE_SOURCE_DIR}/data/t.csv)\nadd_dependencies(heat t)', DATA),
      'CMakeLists.txt',
    ],
  ])('reaches the compile where it %s', (_, base, from) => {
    expect(ask(COMPILE, base, EDIT_DATA)).toBe(usedThrough(from));
  });

  it('does not reach a compile that does not use its output', () => {
    expect(ask(COMPILE, { ...generating('cat DEPENDS data/t.csv', DATA), ...including('') }, EDIT_DATA)).toBe(NOT_USED);
  });

  it('includes the code of a program that it runs, less its comments', () => {
    const base = generating('glaze');
    expect(ask(COMPILE, base, { 'include/glaze.h': 'int dull;\n' })).toBe('reaches: generator-code');
    expect(ask(COMPILE, base, { 'include/glaze.h': ['int', '/**/ int'] })).toBe(NOT_USED);
  });

  it('is, for TableGen, only the files that its input includes', () => {
    const files = { ...USES_TABLE, 'A.td': 'include "B.td"\n', 'B.td': 'def B;\n', 'C.td': 'def C;\n' };
    const base = kilnWith('set(LLVM_TARGET_DEFINITIONS A.td)\ntablegen(LLVM table.h -gen-x)\nset(other C.td)', files);
    expect(ask(COMPILE, base, { 'B.td': 'def D;\n' })).toBe('reaches: compiled heat.c table.h A.td B.td');
    expect(ask(COMPILE, base, { 'B.td': '// Note.\ndef B;\n' })).toBe(NOT_USED);
    for (const step of [COMPILE, CONFIGURE]) expect(ask(step, base, { 'C.td': 'def D;\n' })).toBe(NOT_USED);
    expect(ask(TEST, { ...base, 'src/cool.c': 'char *a = "C.td";' }, { 'C.td': 'def D;\n' })).toBe(NOT_USED);
  });
});

describe('a document', () => {
  it('is harmless where nothing names it', () => {
    for (const step of [COMPILE, LINK, CONFIGURE, TEST]) expect(ask(step, KILN, EDIT_GUIDE)).toBe(NOT_USED);
    expect(ask(COMPILE, kilnWith('install(FILES docs/guide.md DESTINATION doc)'), EDIT_GUIDE)).toBe(NOT_USED);
  });

  it.each([
    ['CMake reads it', COMPILE, kilnWith('file(STRINGS docs/guide.md version)'), usedThrough('CMakeLists.txt')],
    [
      'a generator names its folder',
      COMPILE,
      generating('sh ${CMAKE_SOURCE_DIR}/g.sh', { 'g.sh': 'ls docs' }),
      namedBy('g.sh'),
    ],
    [
      'a generator names a pattern',
      COMPILE,
      generating('sh ${CMAKE_SOURCE_DIR}/g.sh', { 'g.sh': 'find -name *.md' }),
      namedBy('g.sh'),
    ],
    [
      'a library of the test opens it',
      TEST,
      { ...KILN, 'src/cool.c': 'char *a = "../docs/guide.md";' },
      namedBy('src/cool.c'),
    ],
    [
      'a header of the test names its folder',
      TEST,
      { ...KILN, 'include/units.h': 'char *a = "docs";' },
      namedBy('include/units.h'),
    ],
    [
      'a workflow names its folder',
      COMPILE,
      { ...KILN, ...workflow('run: embed docs/') },
      namedBy('.github/workflows/ci.yml'),
    ],
    [
      "a workflow's script names it",
      COMPILE,
      { ...KILN, ...workflow('run: sh go.sh'), 'go.sh': 'cat guide.md' },
      namedBy('go.sh'),
    ],
    [
      'CMake code that did not run names it',
      COMPILE,
      kilnWith('if(WIN32)\nfile(READ docs/guide.md x)\nendif()'),
      'unknown: named-in-cmake CMakeLists.txt',
    ],
    [
      'configuring installs it',
      CONFIGURE,
      kilnWith('install(FILES docs/guide.md)'),
      'reaches: named-in-cmake CMakeLists.txt',
    ],
    ['the step is about documents', { ...TEST, target: 'check-docs' }, KILN, NOT_UNDERSTOOD],
  ])('is not harmless where %s', (_, step, base, expected) => {
    expect(ask(step, base, EDIT_GUIDE)).toBe(expected);
  });

  it.each([
    [
      'a filter of paths',
      workflow("paths:\n  - 'docs/**'\n  - docs/guide.md\n  paths-ignore: ['docs/**']\npaths: [docs/]"),
    ],
    ['a comment', workflow('# See docs/guide.md')],
    [
      'a source that a workflow names',
      { ...workflow('run: cc glaze/glaze.c'), 'glaze/glaze.c': 'char *a = "guide.md";' },
    ],
    ['a string in code that does not run', { 'src/heat.c': 'char *a = "guide.md";' }],
  ])('is not named by %s', (_, files) => {
    expect(ask(COMPILE, { ...KILN, ...files }, EDIT_GUIDE)).toBe(NOT_USED);
  });

  it("is named only by the failing job's own workflow, where that is known", () => {
    const base = { ...KILN, ...workflow('run: make', 'ci.yml'), ...workflow('run: spell docs/', 'spell.yaml') };
    const inJobs = (...paths) => ({ ...COMPILE, jobs: paths.map((workflowPath) => ({ name: 'a', workflowPath })) });
    const [CI, SPELL] = ['.github/workflows/ci.yml', '.github/workflows/spell.yaml'];
    expect(ask(inJobs(CI), base, EDIT_GUIDE)).toBe(NOT_USED);
    for (const step of [inJobs(CI, SPELL), inJobs(CI, undefined), inJobs()])
      expect(ask(step, base, EDIT_GUIDE)).toBe(namedBy(SPELL));
    expect(ask(inJobs(CI), { ...base, '.ci/go.sh': 'cat docs/*' }, EDIT_GUIDE)).toBe(namedBy('.ci/go.sh'));
  });

  it.each([
    ['a line that only ends like a filter', 'run: embed - docs/guide.md'],
    ['a line that only starts like one', '- embed docs/guide.md'],
    ['an item of a list that goes on after the name', '- docs/guide.md --embed'],
  ])('is named by %s', (_, line) => {
    expect(ask(COMPILE, { ...KILN, ...workflow(line) }, EDIT_GUIDE)).toBe(namedBy('.github/workflows/ci.yml'));
  });

  it.each([
    ['.github/workflows/spell.yml', NOT_USED],
    ['.github/workflows/spell.yml.sh', namedBy('.github/workflows/spell.yml.sh')],
    ['ci/.github/workflows/a.yml', namedBy('ci/.github/workflows/a.yml')],
  ])('is named by %s unless that is another workflow', (path, expected) => {
    const inJob = { ...COMPILE, jobs: [{ name: 'a', workflowPath: '.github/workflows/ci.yml' }] };
    expect(ask(inJob, { ...KILN, [path]: 'run: spell docs/' }, EDIT_GUIDE)).toBe(expected);
  });

  it('is not named by the folder of a whole project', () => {
    const moved = Object.fromEntries(Object.entries(KILN).map(([path, text]) => [`oven/${path}`, text]));
    const base = { ...moved, ...workflow('run: cmake -S oven') };
    expect(ask(COMPILE, base, { [`oven/${GUIDE}`]: 'Read that.\n' })).toBe(NOT_USED);
  });

  it('is not named by a word in a file that a test only includes', () => {
    const base = { ...KILN, 'tests/check.c': '#include "words.txt"', 'tests/words.txt': 'docs' };
    expect(ask(TEST, base, EDIT_GUIDE)).toBe(NOT_USED);
  });

  it.each([
    ['an option', ['--wide', '--broad'], 'no --wide here'],
    ['a name with an underscore', ['a', 'max_heat'], 'max_heat is wrong'],
    ['a name in camel case', ['maxHeat', 'a'], 'maxHeat is wrong'],
    ['a version', ['10.22.3', 'a'], 'got 10.22.3'],
    ['a whole line', ['a', '  fire it;  '], '1 | fire it; x'],
  ])('reaches a step whose output repeats %s that changes', (_, [before, after], message) => {
    expect(ask({ ...TEST, message }, { ...KILN, [GUIDE]: `${before}\n` }, { [GUIDE]: `${after}\n` })).toBe(
      'reaches: words-in-log',
    );
  });

  it.each([
    ['an ordinary word', ['the oven', 'a'], 'oven'],
    ['a name that stays', ['max_heat a', 'max_heat b'], 'max_heat'],
    ['a short line', ['failed', 'a'], 'it failed'],
    ['a rule', ['==========', 'a'], '=========='],
    ['a short line that is indented', ['      failed', 'a'], 'it failed'],
    ['an option that starts alike', ['--wide', 'a'], 'no --warm here'],
    ['a version that starts alike', ['1.2.34', 'a'], 'got 1.2.35'],
    ['a name that starts alike', ['maxHeat', 'a'], 'maxHeight'],
  ])('does not reach a step whose output repeats %s', (_, [before, after], message) => {
    expect(ask({ ...TEST, message }, { ...KILN, [GUIDE]: `${before}\n` }, { [GUIDE]: `${after}\n` })).toBe(NOT_USED);
  });
});

it('a source does not reach a step by words that the output repeats', () => {
  expect(ask({ ...COMPILE, message: 'max_heat' }, KILN, { 'glaze/glaze.c': ['0', 'max_heat'] })).toBe(NOT_USED);
});

describe('a workflow', () => {
  const CI = '.github/workflows/ci.yml';
  const inJob = { ...COMPILE, jobs: [{ name: 'fire', workflowPath: CI }] };
  const jobs = workflow('jobs:\n  fire:\n    steps: [{ run: make }]\n  paint:\n    steps: [{ run: brush }]\n');

  it('reaches the job that it changes, and cites the line', () => {
    const failure = failureOf(inJob.detail, { target: inJob.target, jobs: inJob.jobs });
    const facts = factsOf({ ...KILN, ...jobs }, { [CI]: ['make', 'ninja'] }, failure);
    expect(reachOfAll(facts, [inJob.step(facts, failure)])(facts.files[0])).toMatchObject({
      answer: 'reaches',
      why: { file: CI, line: 3 },
    });
  });

  it('does not reach another job, unless the build reads it', () => {
    const edit = { [CI]: ['brush', 'spray'] };
    expect(ask(inJob, { ...KILN, ...jobs }, edit)).toBe('cannot: job-unchanged');
    expect(ask(inJob, kilnWith(`file(READ ${CI} a)`, jobs), edit)).toBe(usedThrough('CMakeLists.txt'));
  });
});

describe("a test's program", () => {
  it('may open a source that its own code names, and not one that a library names', () => {
    const edit = { 'glaze/glaze.c': ['0', '1'] };
    expect(ask(TEST, { ...KILN, 'tests/check.c': 'char *a = "glaze/glaze.c";' }, edit)).toBe(namedBy('tests/check.c'));
    expect(ask(TEST, { ...KILN, 'src/cool.c': 'char *a = "glaze/glaze.c";' }, edit)).toBe(NOT_USED);
  });
});

describe('CMake code', () => {
  const GLAZE = 'glaze/CMakeLists.txt';

  it.each([
    ['its flags', COMPILE, addCMake('target_compile_options(heat PRIVATE -O3)'), 'how `heat` is built'],
    [
      'a library from outside',
      COMPILE,
      addCMake('target_link_libraries(heat m)'),
      'libraries or dependencies of `heat`',
    ],
    [
      'the sources of a library',
      LINK,
      { 'CMakeLists.txt': [' src/cool.c', ''] },
      'libraries or dependencies of `heat`',
    ],
    [
      'a dependency',
      LINK,
      { 'CMakeLists.txt': ['add_subdirectory(glaze)', 'add_subdirectory(glaze)\nadd_dependencies(kiln glaze)'] },
      'dependencies of `kiln`',
    ],
    [
      'flags under an option that is off',
      COMPILE,
      addCMake('if(FAST)\ntarget_compile_options(heat PRIVATE -O3)\nendif()'),
      'how `heat` is built',
    ],
  ])('reaches a step where it changes %s', (_, step, edits, text) => {
    expect(ask(step, KILN, edits)).toMatch(/^reaches: built-differently/);
    expect(askWhy(step, KILN, edits)).toContain(text);
  });

  it('does not reach a step that is built as before', () => {
    expect(ask(LINK, KILN, { [GLAZE]: [')', ')\ntarget_compile_options(glaze PRIVATE -O3)'] })).toBe(NOT_USED);
    expect(ask(COMPILE, KILN, { 'CMakeLists.txt': [' src/cool.c', ''] })).toBe(NOT_USED);
    expect(
      ask(
        TEST,
        { ...KILN, ...workflow('run: cat CMakeLists.txt'), 'tests/check.c': 'char *a = "CMakeLists.txt";' },
        addCMake('# A'),
      ),
    ).toBe(NOT_USED);
  });

  it("reaches a compile where it changes the generator's command, or a header that it writes", () => {
    expect(askWhy(COMPILE, generating('echo 1'), { 'CMakeLists.txt': ['echo 1', 'echo 2'] })).toContain(
      'a command that generates files',
    );
    const base = kilnWith('file(WRITE ${CMAKE_BINARY_DIR}/table.h "1")');
    expect(ask(COMPILE, { ...base, ...USES_TABLE }, { 'CMakeLists.txt': ['"1"', '"2"'] })).toMatch(
      /^reaches: built-differently/,
    );
    expect(ask(COMPILE, base, { 'CMakeLists.txt': ['"1"', '"2"'] })).toBe(NOT_USED);
  });

  it('reaches a step whose own entry changes', () => {
    const step = withStep(TEST, { entry: (graph) => graph.facts.tests.get('fires').words.join() });
    const base = kilnWith('add_test(NAME fires COMMAND check 1)');
    expect(ask(step, base, { 'CMakeLists.txt': ['check 1', 'check 2'] })).toBe('reaches: run-differently');
    expect(ask(step, base, addCMake('# A'))).toBe(NOT_USED);
  });

  it('may act on a target where a command in its folder did not run', () => {
    const base = { ...KILN, [GLAZE]: `${KILN[GLAZE]}function(unused)\nadd_compile_options(-O1)\nendfunction()\n` };
    expect(ask({ ...LINK, target: 'glaze/glaze' }, base, { [GLAZE]: ['-O1', '-O2'] })).toMatch(
      /^unknown: command-not-evaluated/,
    );
    expect(ask(LINK, base, { [GLAZE]: ['-O1', '-O2'] })).toBe(NOT_USED);
  });

  it('may do anything where it was not evaluated', () => {
    expect(ask(COMPILE, KILN, { 'toolchain.cmake': 'set(CMAKE_C_FLAGS -O3)\n' })).toBe(
      'unknown: command-not-evaluated',
    );
    const base = { ...KILN, ...workflow('run: cmake -P notes.cmake'), 'notes.cmake': '' };
    expect(ask(COMPILE, base, { 'notes.cmake': 'message(FATAL_ERROR a)\n' })).toBe(namedBy('.github/workflows/ci.yml'));
  });

  it.each([
    ['ExternalProject', 'ExternalProject_Add(ash SOURCE_DIR ${CMAKE_SOURCE_DIR}/ash)', /^reaches/],
    ['add_subdirectory of an unknown value', 'add_subdirectory($ENV{PART})', /^unknown: unevaluated-build/],
  ])('may use any file of a folder that %s builds', (_, cmake, expected) => {
    expect(ask(LINK, kilnWith(cmake, { 'ash/ash.c': '' }), { 'ash/ash.c': 'int a;\n' })).toMatch(expected);
  });

  it.each([
    ['find_library(ASH NAMES ash)', 'CMakeLists.txt', 'project(soot C)\nadd_library(ash ash.c)\n', /^unknown/],
    ['find_package(soot)', 'CMakeLists.txt', 'project(soot C)\n', /^unknown/],
    ['target_link_libraries(kiln -lash)', 'Makefile', 'libash.a: ash.o\n', /^unknown/],
    ['find_package(Threads)', 'CMakeLists.txt', 'project(soot C)\nadd_library(ash ash.c)\n', /^cannot/],
  ])('with %s may use what a separate %s builds', (cmake, name, text, expected) => {
    const base = kilnWith(cmake, { 'ash/ash.c': '', [`ash/${name}`]: text });
    expect(ask(LINK, base, { 'ash/ash.c': 'int a;\n' })).toMatch(expected);
  });

  it('leaves every other file open where it could not be read', () => {
    const base = { ...KILN, [GLAZE]: 'if(\n' };
    expect(ask(COMPILE, base, { 'src/cool.c': ['1', '2'] })).toMatch(/^unknown: inputs-incomplete .*glaze/);
    expect(ask(COMPILE, base, EDIT_GUIDE)).toBe('cannot: unnamed-document');
  });

  it('reaches a link through a glob that finds a file more or less', () => {
    const base = kilnWith('file(GLOB parts app/parts/*.c)\ntarget_sources(kiln PRIVATE ${parts})', {
      'app/parts/a.c': '',
    });
    expect(ask(LINK, base, { 'app/parts/a.c': null })).toBe('reaches: built-differently kiln');
    expect(ask(COMPILE, base, { 'app/parts/a.c': null })).toBe(NOT_USED);
    expect(ask(CONFIGURE, base, { 'app/parts/a.c': null })).toBe('unknown: looked-for-by-cmake');
  });

  it('reaches configuring by any command, and by a listed file that goes', () => {
    const expected = 'reaches: cmake-code-changed';
    expect(ask(CONFIGURE, KILN, addCMake('install(TARGETS kiln)'))).toBe(expected);
    expect(ask(CONFIGURE, KILN, addCMake('add_dependencies(kiln heat)'))).toBe(expected);
    expect(
      ask(CONFIGURE, kilnWith('set(a 1)\nset(b 2)'), {
        'CMakeLists.txt': ['set(a 1)\nset(b 2)', 'set(b 2)\nset(a 1)'],
      }),
    ).toBe(expected);
    expect(ask(CONFIGURE, KILN, { 'CMakeLists.txt': { binary: `${KILN['CMakeLists.txt']}\n` } })).toBe(expected);
    expect(ask(CONFIGURE, KILN, addCMake('# A'))).toBe(NOT_USED);
    expect(ask(CONFIGURE, KILN, { 'src/cool.c': null })).toBe('reaches: named-in-cmake CMakeLists.txt');
  });
});

describe('a step whose inputs are not known', () => {
  const HARMLESS = 'cannot: unnamed-document';
  const unplaced = { ...LINK, target: 'elsewhere' };

  it('may use any code', () => {
    expect(ask(unplaced, KILN, { 'glaze/glaze.c': ['0', '1'] })).toBe(NOT_UNDERSTOOD);
    expect(ask(unplaced, KILN, addCMake('# A'))).toBe('cannot: same-commands');
    expect(ask(withStep(TEST, { gap: say`It runs a tool.` }), KILN, { 'glaze/glaze.c': ['0', '1'] })).toBe(
      'unknown: inputs-incomplete',
    );
  });

  it('may use a document that any file names', () => {
    expect(ask(unplaced, { ...KILN, 'README.md': 'See docs/guide.md' }, EDIT_GUIDE)).toBe(HARMLESS);
    expect(ask(unplaced, { ...KILN, ...workflow("paths:\n  - 'docs/**'") }, EDIT_GUIDE)).toBe(HARMLESS);
    expect(ask(unplaced, { ...KILN, Makefile: 'a: docs/guide.md' }, EDIT_GUIDE)).toBe(namedBy('Makefile'));
    expect(ask(unplaced, { ...KILN, ...workflow('run: cat docs/*') }, EDIT_GUIDE)).toMatch(/^unknown: mentioned/);
    expect(ask({ ...LINK, target: 'docs' }, KILN, EDIT_GUIDE)).toBe(NOT_UNDERSTOOD);
  });

  it('may use a document that is included, also through a link', () => {
    expect(ask(unplaced, { ...KILN, ...including('#include <docs/guide.md>') }, EDIT_GUIDE)).toBe(
      namedBy('src/heat.c'),
    );
    expect(ask(unplaced, { ...KILN, 'README.md': '#include "a.h"\n#include "guide.md"', 'a.h': '' }, EDIT_GUIDE)).toBe(
      namedBy('README.md'),
    );
    expect(ask(unplaced, { ...KILN, 'guide.h': { symlink: GUIDE } }, EDIT_GUIDE)).toBe(NOT_UNDERSTOOD);
  });

  it('may use any document of a repository that is too large to search', () => {
    const many = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`data/${index}`, '']));
    expect(ask(unplaced, { ...many, [GUIDE]: '', 'one-more': '' }, EDIT_GUIDE)).toBe(NOT_UNDERSTOOD);
  });
});

it('a file cannot affect several steps only if it can affect none of them', () => {
  const failure = failureOf(LINK.detail, { target: 'kiln' });
  const facts = factsOf(KILN, { 'glaze/glaze.c': ['0', '1'] }, failure);
  const [kiln, glaze] = ['kiln', 'glaze'].map((name) => ({ ...linkStep(facts, failure), programs: [name] }));
  const answers = [[kiln, kiln], [kiln, glaze], [glaze, kiln], []].map(
    (steps) => reachOfAll(facts, steps)(facts.files[0]).answer,
  );
  expect(answers).toEqual(['cannot', 'reaches', 'reaches', 'unknown']);
});

it.each([
  ['a source', LINK, KILN, { 'glaze/glaze.c': ['0', '1'] }],
  ['CMake code', LINK, KILN, { 'glaze/CMakeLists.txt': [')', ')\ntarget_compile_options(glaze PRIVATE -O3)'] }],
  ['a document', TEST, { ...KILN, 'glaze/glaze.c': 'char *a = "guide.md";' }, EDIT_GUIDE],
])('what is kept of %s for one program is not used for another', (_, { detail, step }, base, edits) => {
  const failure = failureOf(detail, { target: 'kiln' });
  const facts = factsOf(base, edits, failure);
  const isHarmless = (name) =>
    reachOfAll(facts, [{ ...step(facts, failure), programs: [name] }])(facts.files[0]).answer === 'cannot';
  expect(['kiln', 'glaze', 'check', 'none'].map(isHarmless)).toEqual([true, false, true, true]);
});

it('gives both names of a renamed file that a script mentions', () => {
  const base = { ...KILN, '.ci/build.sh': 'cat README.md\n' };
  expect(ask(COMPILE, base, { 'GUIDE.md': { renamedFrom: 'README.md' } })).toBe(
    'unknown: mentioned README.md .ci/build.sh',
  );
});

it('lets only a running program open a file that its code names', () => {
  const base = { ...KILN, 'tests/check.c': 'const char *guide = "docs/guide.md";\n' };
  const edit = { 'docs/guide.md': 'Read that.\n' };
  expect(ask(TEST, base, edit)).toBe(namedBy('tests/check.c'));
  expect(ask(withStep(LINK, { programs: ['check'] }), base, edit)).toBe('cannot: not-used');
});
