import { describe, expect, it } from 'vitest';
import { ExplainedError } from '../../../src/model/errors.ts';
import { DOCS_DIFF, judge, reportOn } from '../../support/core.js';
import { failedEdge, ninjaLog, windowsLink } from '../../support/logs.js';
import { append, CALL_FURL, DROP_GRAIN, EDIT_DOCS, EDIT_SAIL, MILL } from '../../support/mill.js';
import { temporaryFile } from '../../support/repo.js';

const WEIGH_LOG = ninjaLog(windowsLink());
const inMain = (symbol) => ninjaLog(windowsLink({ symbol, user: 'app/CMakeFiles/miller.dir/main.cpp.obj' }));
const FURL_LOG = inMain('int __cdecl mill::furl(void)');
const linkGrainIf = (condition) => ({
  'wheel/CMakeLists.txt': [
    '  Mill::Grain\n)',
    `)\nif(${condition})\n  target_link_libraries(wheel PRIVATE grain)\nendif()`,
  ],
});

describe('a new program that links an old library', () => {
  const DEMO = append('app/CMakeLists.txt', 'add_executable(demo main.cpp)\ntarget_link_libraries(demo PRIVATE wheel)');
  const log = WEIGH_LOG.replaceAll('miller', 'demo');

  it('is not blamed for what an old program lacks too', async () => {
    const { verdict, says, fix } = await judge(log, DEMO, { base: DROP_GRAIN });
    expect([verdict, fix.library]).toEqual(['unknown', 'grain']);
    expect(says).toContain('`miller` links the same code');
  });

  it('is blamed for what the old programs link by themselves', async () => {
    const own = (edits) => ({ 'app/CMakeLists.txt': edits['app/CMakeLists.txt'].replace('wheel', 'wheel grain') });
    const { cause } = await judge(log, own(DEMO), { base: { ...DROP_GRAIN, ...own(MILL) } });
    expect(cause).toBe('missing-link-dependency');
  });

  it('is not blamed for a source that the base has dropped, where an old program misses it too', async () => {
    const own = ninjaLog(windowsLink({ user: 'app/CMakeFiles/demo.dir/demo.cpp.obj' })).replaceAll('miller', 'demo');
    const edits = {
      ...append('app/CMakeLists.txt', 'add_executable(demo demo.cpp)\ntarget_link_libraries(demo PRIVATE grain)'),
      'app/demo.cpp': '#include "grain.h"\nint start() { return mill::weigh(1); }\n',
    };
    const base = { 'grain/CMakeLists.txt': ['  weigh.cpp\n', ''] };
    expect((await judge(own, edits, { base })).verdict).toBe('related');
    expect((await judge(`${own}\n${WEIGH_LOG}`, edits, { base })).verdict).toBe('unknown');
  });

  it('is blamed where the change takes the link away', async () => {
    expect((await judge(log, { ...DEMO, ...DROP_GRAIN })).cause).toBe('missing-link-dependency');
  });
});

describe('one log, and the change decides', () => {
  it.each([
    ['documentation', EDIT_DOCS],
    ['code elsewhere', EDIT_SAIL],
    ['another function in the defining file', { 'grain/weigh.cpp': ['return 1', 'return 2'] }],
    ['a comment in the header', append('include/grain.h', '// weigh')],
    [
      'a comment and a re-ordering in CMake',
      { 'wheel/CMakeLists.txt': ['  axle\n  Mill::Grain', '  # Sorted.\n  Mill::Grain\n  axle'] },
    ],
    ['an added link', { 'app/CMakeLists.txt': ['wheel', 'sail wheel'] }],
    ["another target's flags", append('sail/CMakeLists.txt', 'target_compile_definitions(sail PRIVATE FAST)')],
    ["a generator's input that neither side uses", { 'sail/winds.txt': '5\n' }],
  ])('a flake: %s', async (_, edits) => {
    const { cause, says } = await judge(WEIGH_LOG, edits);
    expect(cause).toBe('link-flake');
    expect(says).toContain('`miller` → `wheel` → `grain`');
  });

  it.each([
    ['the link is removed', DROP_GRAIN, 'missing-link-dependency'],
    ['the link is for other platforms', linkGrainIf('UNIX'), 'missing-link-dependency'],
    ['the link needs an option that is off', linkGrainIf('MILL_EXTRA'), 'missing-link-dependency'],
    ['the link needs a probe', linkGrainIf('$ENV{GRAIN}'), 'missing-link-dependency'],
    [
      'the source moves to another library',
      { 'grain/CMakeLists.txt': ['  weigh.cpp\n)', ')\nadd_library(scales weigh.cpp)'] },
      'missing-link-dependency',
    ],
    ['the source is unlisted', { 'grain/CMakeLists.txt': ['  weigh.cpp\n', ''] }, 'source-not-listed'],
    [
      'the source is deleted',
      { 'grain/CMakeLists.txt': ['  weigh.cpp\n', ''], 'grain/weigh.cpp': null },
      'missing-definition',
    ],
    ['the definition takes another type', { 'grain/weigh.cpp': ['int sacks', 'long sacks'] }, 'missing-definition'],
    ['the definition takes a class', { 'grain/weigh.cpp': ['int sacks', 'Sack sacks'] }, 'missing-definition'],
    ['the definition becomes static', { 'grain/weigh.cpp': ['int weigh', 'static int weigh'] }, 'missing-definition'],
    [
      'the definition leaves its namespace',
      { 'grain/weigh.cpp': ['namespace mill', 'namespace other'] },
      'missing-definition',
    ],
    [
      'the definition goes under #if',
      { 'grain/weigh.cpp': `#ifdef SCALES\n${MILL['grain/weigh.cpp']}#endif\n` },
      'missing-definition',
    ],
  ])('related: %s', async (_, edits, cause) => {
    const result = await judge(WEIGH_LOG, edits);
    expect(result.cause).toBe(cause);
    expect(result.report.findings[0].evidence.some(({ guiltyLine, side }) => guiltyLine || side)).toBe(true);
    expect((await judge(WEIGH_LOG, edits, { diffOnly: true })).verdict).not.toBe('infrastructure');
  });

  it.each([
    ['the link needs an option that CI may switch off', linkGrainIf('MILL_FAST')],
    ["the owner's flags", append('grain/CMakeLists.txt', 'target_compile_definitions(grain PRIVATE weigh=heft)')],
    ['flags for all', { 'CMakeLists.txt': ['option(', 'set(CMAKE_CXX_FLAGS -DX)\noption('] }],
    [
      'flags under an option that CI may switch on',
      append('grain/CMakeLists.txt', 'if(MILL_EXTRA)\n  add_definitions(-DX)\nendif()'),
    ],
    ['a command that is not known', append('grain/CMakeLists.txt', 'obfuscate(grain)')],
    ['a module that was not reached', { 'cmake/toolchain.cmake': 'set(CMAKE_CXX_COMPILER other)\n' }],
    ['a macro in a header that the definition includes', append('include/grain.h', '#define mill mill2')],
    ["the definition's body", { 'grain/weigh.cpp': ['25', '26'] }],
    ['the workflow', { '.github/workflows/ci.yml': 'on: push\n' }],
    ['a build script', { 'scripts/build.sh': 'cmake -DX=1\n' }],
    ['CMake code that does not parse', append('sail/CMakeLists.txt', 'if(')],
    ['CMake code that never ends', append('sail/CMakeLists.txt', 'function(f)\nf()\nendfunction()\nf()')],
  ])('unknown: %s', async (_, edits) => {
    expect((await judge(WEIGH_LOG, edits)).verdict).toBe('unknown');
  });

  it.each([
    ['a possible link', linkGrainIf('$ENV{GRAIN}')],
    ['a definition under #if', { 'grain/weigh.cpp': `#ifdef SCALES\n${MILL['grain/weigh.cpp']}#endif\n` }],
    ['a DLL that may not export it', { 'grain/CMakeLists.txt': ['(grain', '(grain SHARED'] }],
  ])('%s never proves a flake', async (_, base) => {
    expect((await judge(WEIGH_LOG, EDIT_SAIL, { base })).verdict).toBe('unknown');
  });

  it.each([
    ['an outside library', 'diaguids.lib', 'infrastructure'],
    ['a library that the project builds', 'grain.lib', 'unknown'],
    ['a library whose name is not known', '${SDK}.lib', 'unknown'],
  ])('in a folder that is not known, %s (%s) makes an edit to another library %s', async (_, library, verdict) => {
    const base = append(
      'app/CMakeLists.txt',
      `string(RANDOM SDK)\ntarget_link_libraries(miller PRIVATE \${SDK}/${library})`,
    );
    expect((await judge(WEIGH_LOG, append('wheel/axle.cpp', '#define weigh measure'), { base })).verdict).toBe(verdict);
  });

  it('believes a link line over the graph', async () => {
    const log = ninjaLog(
      failedEdge(
        'bin/miller',
        'c++ app/CMakeFiles/miller.dir/main.cpp.o -o bin/miller wheel/libwheel.a',
        'ld.lld: error: undefined symbol: mill::weigh(int)',
      ),
    );
    expect((await judge(log, EDIT_SAIL)).says).toContain("missing from the linker's command");
  });

  it('calls a fault that the base has too a broken base, and gives its fix', async () => {
    expect(await judge(WEIGH_LOG, EDIT_SAIL, { base: DROP_GRAIN })).toMatchObject({
      cause: 'broken-base',
      fix: { library: 'grain', target: 'wheel' },
    });
  });

  it('does not excuse a new call that brings an old fault to light', async () => {
    const base = { ...DROP_GRAIN, 'app/main.cpp': ['mill::turn(3)', '3'] };
    expect((await judge(WEIGH_LOG, { 'app/main.cpp': MILL['app/main.cpp'] }, { base })).verdict).toBe('unknown');
  });

  it('does not call it a broken base when the change drops a system library beside an unused copy', async () => {
    const base = { 'wheel/CMakeLists.txt': ['Mill::Grain', 'systemgrain'] };
    expect((await judge(WEIGH_LOG, { 'wheel/CMakeLists.txt': ['  systemgrain\n', ''] }, { base })).verdict).toBe(
      'unknown',
    );
  });

  it('finds a target that only an option declares', async () => {
    const base = {
      'CMakeLists.txt': [
        'add_subdirectory(app)',
        'option(MILL_APP "" OFF)\nif(MILL_APP)\nadd_subdirectory(app)\nendif()',
      ],
    };
    expect((await judge(WEIGH_LOG, EDIT_SAIL, { base })).cause).toBe('link-flake');
  });
});

describe('a new use', () => {
  it('is named by its line', async () => {
    expect((await judge(FURL_LOG, CALL_FURL)).evidence.at(-1)).toMatchObject({ file: 'app/main.cpp', line: 4 });
  });

  it('of something declared and never defined is a missing definition', async () => {
    const edits = { 'include/wheel.h': ['int turn', 'int stop();\nint turn'], 'app/main.cpp': ['turn(3)', 'stop()'] };
    expect((await judge(inMain('int __cdecl mill::stop(void)'), edits)).cause).toBe('missing-definition');
  });

  it.each([
    ['BCryptGenRandom', 'bcrypt'],
    ['dlopen', '${CMAKE_DL_LIBS}'],
    ['pthread_create', 'Threads::Threads'],
  ])('of %s names %s', async (symbol, library) => {
    for (const diffOnly of [false, true]) {
      expect(await judge(inMain(symbol), { 'app/main.cpp': ['mill::turn', symbol] }, { diffOnly })).toMatchObject({
        cause: 'missing-link-dependency',
        fix: { library },
      });
    }
  });
});

describe('a library outside the project', () => {
  const PACKAGES = append(
    'app/CMakeLists.txt',
    'find_package(OATS)\nfind_package(RYE)\ntarget_link_libraries(miller PRIVATE ${OATS_LIBRARIES} ${RYE_LIBRARIES})',
  );

  it.each([
    ['removed', ''],
    ["replaced by another package's", ' ${OATS_LIBRARIES}'],
  ])('is named as it was spelled, and put back, when it is %s', async (_, replacement) => {
    const edits = { 'app/CMakeLists.txt': [' ${RYE_LIBRARIES}', replacement] };
    const { cause, fix } = await judge(inMain('rye_grind'), edits, { base: PACKAGES });
    expect([cause, fix.library, fix.target]).toEqual(['missing-link-dependency', '${RYE_LIBRARIES}', 'miller']);
    expect(fix.patch).toMatch(/^\+.*\$\{RYE_LIBRARIES\}/m);
  });

  it('is told from the others that the change removes', async () => {
    const edits = { 'app/CMakeLists.txt': [' ${OATS_LIBRARIES} ${RYE_LIBRARIES}', ''] };
    expect((await judge(inMain('rye_grind'), edits, { base: PACKAGES })).fix.library).toBe('${RYE_LIBRARIES}');
  });

  it('is blamed although the project has a copy that it may use in its place', async () => {
    const base = {
      'wheel/CMakeLists.txt': [
        '  Mill::Grain\n)',
        ')\nfind_package(GRAIN)\nif(GRAIN_FOUND)\ntarget_link_libraries(wheel PRIVATE ${GRAIN_LIBRARIES})\nelse()\ntarget_link_libraries(wheel PRIVATE grain)\nendif()',
      ],
    };
    const edits = { 'wheel/CMakeLists.txt': ['target_link_libraries(wheel PRIVATE ${GRAIN_LIBRARIES})\n', ''] };
    const { cause, fix, says } = await judge(WEIGH_LOG, edits, { base });
    expect([cause, fix.library]).toEqual(['missing-link-dependency', '${GRAIN_LIBRARIES}']);
    expect(says).not.toContain('weigh.cpp');
  });

  it('is put back under its condition', async () => {
    const block = 'if(WIN32)\n  target_link_libraries(miller PRIVATE bcrypt)\nendif()';
    const base = append('app/CMakeLists.txt', block);
    const { fix } = await judge(inMain('BCryptGenRandom'), { 'app/CMakeLists.txt': [`${block}\n`, ''] }, { base });
    expect(fix.patch).toContain(block.replace(/^/gm, '+'));
  });

  it('that the base lacks too is a broken base, which no re-run cures', async () => {
    const base = { 'app/main.cpp': ['mill::turn', 'BCryptGenRandom'] };
    expect(await judge(inMain('BCryptGenRandom'), EDIT_SAIL, { base })).toMatchObject({
      cause: 'broken-base',
      fix: { library: 'bcrypt', target: 'miller' },
    });
  });
});

describe('a name that a macro pastes together', () => {
  const base = {
    'grain/CMakeLists.txt': ['  sack.cpp\n', '  sack.cpp\n  sieve.c\n'],
    'grain/sieve.c': '#include <mill_config.h>\nint\nPRIVATE(sift)(int grains) { return shake_well(grains); }\n',
  };
  const UNLIST = { 'grain/CMakeLists.txt': ['  sieve.c\n', ''] };

  it('is traced to the source that left the link', async () => {
    const { cause, fix, says } = await judge(inMain('_mill_sift_8'), UNLIST, { base });
    expect([cause, fix.patch]).toEqual(['source-not-listed', expect.stringContaining('+  sieve.c')]);
    expect(says).toContain('probably defined in `sieve.c`');
  });

  it('is traced to a source that is deleted', async () => {
    const { cause } = await judge(inMain('_mill_sift_8'), { ...UNLIST, 'grain/sieve.c': null }, { base });
    expect(cause).toBe('missing-definition');
  });

  it.each(['_mill_bolt_8', 'shake_well'])('is not taken to be %s', async (symbol) => {
    expect((await judge(inMain(symbol), UNLIST, { base })).verdict).toBe('unknown');
  });
});

describe('the patch', () => {
  async function patched(log, edits, base, file = 'app/CMakeLists.txt') {
    const { fix, repo } = await judge(log, edits, { base });
    repo.git('apply', temporaryFile(fix.patch));
    return repo.git('show', `${repo.commit({})}:${file}`);
  }
  const WRAPPER = {
    'CMakeLists.txt': [
      'option(',
      'function(tool)\ncmake_parse_arguments(A "" NAME "SRCS;DEPS" ${ARGN})\nadd_executable(${A_NAME} ${A_SRCS})\ntarget_link_libraries(${A_NAME} ${A_DEPS})\nendfunction()\noption(',
    ],
  };

  it.each([
    [
      'add_executable(miller main.cpp)\ntarget_link_libraries(miller\n  axle # Old.\n  wheel)',
      '  axle # Old.\n  sail\n  wheel)',
    ],
    [
      'add_executable(miller main.cpp)\ntarget_link_libraries(miller\n  wheel\n  axle # Last.\n)',
      '  axle # Last.\n  sail\n)',
    ],
    ['ADD_EXECUTABLE(miller main.cpp)', ')\nTARGET_LINK_LIBRARIES(miller PRIVATE sail)'],
    [
      'set(LIBS axle wheel)\nadd_executable(miller main.cpp)\ntarget_link_libraries(miller ${LIBS})',
      'set(LIBS axle sail wheel)',
    ],
    [
      'tool(NAME other SRCS main.cpp DEPS wheel)\ntool(\n  NAME miller\n  SRCS\n    main.cpp\n)',
      '    main.cpp\n  DEPS\n    sail\n)',
    ],
  ])("is in the file's own style: %j", async (text, expected) => {
    expect(await patched(FURL_LOG, CALL_FURL, { ...WRAPPER, 'app/CMakeLists.txt': `${text}\n` })).toContain(expected);
  });

  it("names one of LLVM's libraries as a component, in sorted place", async () => {
    const base = {
      'sail/CMakeLists.txt': 'add_llvm_component_library(LLVMSail sail.cpp)\n',
      'app/CMakeLists.txt': 'set(LLVM_LINK_COMPONENTS\n  Core\n  Support\n  )\nadd_llvm_tool(miller main.cpp)\n',
    };
    expect(await patched(FURL_LOG, CALL_FURL, base)).toContain('  Core\n  Sail\n  Support');
  });

  it('never closes a cycle', async () => {
    const log = ninjaLog(windowsLink({ symbol: 'int __cdecl mill::furl(void)' }));
    const { fix } = await judge(
      log,
      { 'wheel/wheel.cpp': ['weigh(times)', 'furl()'] },
      { base: append('sail/CMakeLists.txt', 'target_link_libraries(sail wheel)') },
    );
    expect([fix.target, fix.patch]).toEqual(['miller', expect.stringContaining('app/CMakeLists.txt')]);
  });
});

describe('from the diff alone', () => {
  const hunk = (path, heading, ...lines) => {
    const count = (sign) => lines.filter((line) => line[0] !== sign).length;
    return `--- a/${path}\n+++ b/${path}\n@@ -10,${count('+')} +10,${count('-')} @@ ${heading}\n${lines.join('\n')}\n`;
  };
  const causeOf = async (diff) => (await reportOn({ log: WEIGH_LOG, diff })).findings[0].cause;

  it.each([
    ['documentation', DOCS_DIFF, 'out-of-reach'],
    [
      'a comment that names a library',
      hunk('wheel/CMakeLists.txt', '', '-# needs grain', '+# needs nothing'),
      'out-of-reach',
    ],
    [
      'a re-ordering',
      hunk('wheel/CMakeLists.txt', 'target_link_libraries(wheel', '-  grain', '   axle', '+  grain'),
      'out-of-reach',
    ],
    ['add_dependencies', hunk('wheel/CMakeLists.txt', '', '-add_dependencies(wheel grain)'), 'out-of-reach'],
    [
      "the runtimes' own variables",
      hunk('llvm/runtimes/CMakeLists.txt', 'if(x)', '+  list(APPEND extra tool)'),
      'out-of-reach',
    ],
    [
      'a bare name in a list that opens above',
      hunk('wheel/CMakeLists.txt', 'add_part(wheel', '   axle', '-  grain', '   )'),
      'missing-link-dependency',
    ],
    [
      'a link that is commented out',
      hunk('x/CMakeLists.txt', '', '-target_link_libraries(wheel grain)', '+#target_link_libraries(wheel grain)'),
      'missing-link-dependency',
    ],
    ["another target's link", hunk('sail/CMakeLists.txt', '', '-target_link_libraries(sail grain)'), 'undetermined'],
    [
      'a link that becomes private',
      hunk(
        'wheel/CMakeLists.txt',
        '',
        '-target_link_libraries(wheel PUBLIC grain)',
        '+target_link_libraries(wheel PRIVATE grain)',
      ),
      'undetermined',
    ],
    ['a shared module', hunk('cmake/Flags.cmake', '', '+add_compile_options(-DX)'), 'undetermined'],
    ['a source', hunk('grain/weigh.cpp', '', '+int x;'), 'undetermined'],
    ['a comment that swallows code', hunk('grain/weigh.cpp', '', '+/*'), 'undetermined'],
    ['nothing', undefined, 'undetermined'],
  ])('%s', async (_, diff, cause) => {
    expect(await causeOf(diff)).toBe(cause);
  });
});

it('the culprit is named where the linker gives only the archive that lost a library', async () => {
  const { cause, culprit, repo } = await judge(ninjaLog(windowsLink()), EDIT_DOCS, { base: DROP_GRAIN });
  expect([cause, culprit?.commit]).toEqual(['broken-base', repo.git('rev-parse', 'HEAD^').trim()]);
});

it('does not blame a new call of a member whose definition names a type by an alias', async () => {
  const base = {
    'include/grain.h': ['  int size_;', '  using Load = Sack;\n  int pour(Load &load);\n  int size_;'],
    ...append('grain/sack.cpp', 'int Sack::pour(Load &load) { return load.size_; }'),
    'app/CMakeLists.txt': ['wheel', 'wheel grain'],
  };
  const call = append('app/main.cpp', '#include "grain.h"\nint mix(mill::Sack &sack) { return sack.pour(sack); }');
  const { verdict, says } = await judge(inMain('public: int __cdecl mill::Sack::pour(class mill::Sack &)'), call, {
    base,
  });
  expect(verdict).toBe('unknown');
  expect(says).not.toContain('types');
});

describe('a link that the change removes, with only the diff', () => {
  const DROP_AXLE = { 'wheel/CMakeLists.txt': ['  axle\n', ''] };
  const linking = (libraries) =>
    ninjaLog(
      `FAILED: bin/miller\n: && c++ main.cpp.o -o bin/miller wheel/libwheel.a ${libraries} && :\n` +
        'ld.lld: error: undefined symbol: mill::grease()\n>>> referenced by wheel.cpp\n' +
        '>>>               wheel.cpp.o:(mill::turn(int)) in archive wheel/libwheel.a',
    );

  it('is blamed only if the link command lacks that library', async () => {
    const verdictOf = async (libraries) => (await judge(linking(libraries), DROP_AXLE, { diffOnly: true })).verdict;
    expect(await verdictOf('grain/libgrain.a')).toBe('related');
    expect(await verdictOf('grain/libgrain.a wheel/libaxle.a')).toBe('unknown');
  });

  it('only leans if the command is hidden and the repository could not be fetched', async () => {
    const { repo } = await judge(WEIGH_LOG, DROP_GRAIN);
    const input = { log: WEIGH_LOG, diff: repo.git('diff', 'HEAD~', 'HEAD') };
    const openRepository = () => Promise.reject(new ExplainedError('the server is down'));
    expect(await reportOn({ ...input, openRepository })).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect((await reportOn(input)).verdict).toBe('related');
  });
});
