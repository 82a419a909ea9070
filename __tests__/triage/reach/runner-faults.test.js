import { describe, expect, it } from 'vitest';
import { EMPTY_CONFIG } from '../../../src/model/config.ts';
import { filesInScript } from '../../../src/triage/reach/from-log.ts';
import { complaintsAbout, reachOfFault } from '../../../src/triage/reach/runner.ts';
import { factsOf, failureOf } from '../../support/memory.js';
import { addCMake, COMPILE, KILN, kilnWith, NOT_USED, summaryOf } from '../../support/kiln.js';

function ask(sensitiveTo, edits, { base = KILN, subjects = [], complaints, diffOnly, config, ...rest } = {}) {
  const fault = { name: 'fault', sensitiveTo, curedByRerun: true };
  const failure = failureOf({ type: 'runner-fault', fault, complaints }, rest);
  const facts = factsOf(base, edits, failure, { diffOnly, config });
  const [file] = facts.change.files;
  return summaryOf(reachOfFault(facts, failure, fault, subjects)(file), file);
}

const NO_CAUSE = 'cannot: cannot-cause-fault';
const DRIVES = 'unknown: controls-job';
const NEEDS_MORE = 'unknown: uses-resources';
const DOWNLOADS = 'reaches: decides-downloads';
const [HEAT, COOL] = [{ 'src/heat.c': ['1', '2'] }, { 'src/cool.c': ['1', '2'] }];
const COMPILING = { target: COMPILE.target };

describe.each(['nothing', 'downloads', 'code', 'resources', 'workload'])(
  'a fault that depends on %s',
  (sensitiveTo) => {
    it('is not caused by a document, unless the output names it', () => {
      expect(ask(sensitiveTo, { 'README.md': 'B\n' })).toBe(NO_CAUSE);
      expect(ask(sensitiveTo, { 'README.md': 'B\n' }, { command: 'check README.md' })).toMatch(
        /^reaches: named-in-log/,
      );
    });

    it.each([
      { '.ci/go.sh': 'a\n' },
      { 'tools/go.sh': 'a\n' },
      { 'presets/a.td.json': 'a\n' },
      { 'src/heat.c': { binary: 'a' } },
    ])('may be caused by %j', (edits) => {
      expect(ask(sensitiveTo, edits)).toBe(DRIVES);
    });

    it('is not caused by a file that the project ignores', () => {
      expect(ask(sensitiveTo, { 'go.sh': 'a\n' }, { config: { ...EMPTY_CONFIG, isIgnored: () => true } })).toBe(
        NO_CAUSE,
      );
    });
  },
);

describe('a failed download', () => {
  it.each(['nothing', 'downloads'])(
    'and a fault of %s are not caused by code or by the input of a test',
    (sensitiveTo) => {
      for (const edits of [HEAT, addCMake('add_compile_options(-O3)'), { 'test/a.ll': 'a\n' }])
        expect(ask(sensitiveTo, edits)).toBe(NO_CAUSE);
      expect(ask(sensitiveTo, { 'test/a.ll.py': 'a\n' })).toBe(DRIVES);
      expect(ask('resources', { 'test/a.ll': 'a\n' })).toBe(DRIVES);
    },
  );

  it.each([
    'file(DOWNLOAD https://a a)',
    'set(a GIT_TAG b)',
    'FetchContent_MakeAvailable(a)',
    'a(pip install b)',
    'a(pip3 install b)',
  ])('may be caused by %s', (code) => {
    expect(ask('downloads', addCMake(code))).toBe(DOWNLOADS);
    expect(ask('nothing', addCMake(code))).toBe(NO_CAUSE);
  });

  it.each(['README.md', 'src/heat.c', 'include/heat.h'])(
    'may be caused by %s only if that names what failed',
    (path) => {
      const message = 'no such host: files.example.org';
      expect(ask('downloads', { [path]: 'https://files.example.org/a\n' }, { message })).toBe(DOWNLOADS);
      expect(ask('downloads', { [path]: 'get libgrit\n' }, { subjects: ['a', 'libgrit'] })).toBe(DOWNLOADS);
      expect(ask('downloads', { [path]: 'https://other.example.net/a zip\n' }, { message, subjects: ['zip'] })).toBe(
        NO_CAUSE,
      );
    },
  );

  it.each([
    ['names a package of four letters', 'zlib', { subjects: ['zlib'] }, DOWNLOADS],
    ['names a host that only a subject has', 'a.example.org', { subjects: ['https://a.example.org/x'] }, DOWNLOADS],
    ['names a host that ends alike', 'myfiles.example.org', { message: 'files.example.org' }, NO_CAUSE],
    ['names a version that starts alike', '1.2.34', { message: 'no version 1.2.35' }, NO_CAUSE],
  ])('with a document that %s', (_, text, log, expected) => {
    expect(ask('downloads', { 'README.md': `${text}\n` }, log)).toBe(expected);
  });

  it('may be caused by a CMake variable that holds a part of the address', () => {
    const subjects = ['https://west.example.org/a'];
    expect(ask('downloads', addCMake('set(REGION west)'), { subjects })).toBe(DOWNLOADS);
    expect(ask('downloads', addCMake('set(REGION east a)'), { subjects })).toBe(NO_CAUSE);
    expect(ask('downloads', { 'src/heat.c': 'int west;\n' }, { subjects })).toBe(NO_CAUSE);
  });
});

describe('a compiler that is killed', () => {
  it('may be caused by what it compiles, and by nothing else', () => {
    expect(ask('code', { 'include/units.h': 'int a;\n' }, COMPILING)).toMatch(/^reaches: compiled/);
    expect(ask('code', COOL, COMPILING)).toBe(NOT_USED);
    expect(ask('code', COOL, { target: 'kiln' })).toMatch(/^reaches: compiled-into-program/);
    expect(ask('code', COOL)).toBe(NEEDS_MORE);
    expect(ask('code', COOL, { base: kilnWith('add_custom_target(t)'), target: 't' })).toBe(NEEDS_MORE);
  });

  it('with only a diff, may be caused by anything but another source', () => {
    const given = { ...COMPILING, diffOnly: true };
    expect(ask('code', COOL, given)).toBe('probably cannot: other-source');
    for (const edits of [HEAT, { 'include/glaze.h': 'int a;\n' }]) expect(ask('code', edits, given)).toBe(NEEDS_MORE);
    expect(ask('code', COOL, { diffOnly: true })).toBe(NEEDS_MORE);
    expect(ask('resources', COOL, given)).toBe(NEEDS_MORE);
  });

  it('may be caused by any source, where the repository does not have the one that was compiled', () => {
    expect(ask('code', COOL, { command: 'cc -c unity.c' })).toBe(NEEDS_MORE);
  });
});

describe('a full disk or a lost runner', () => {
  const generator = kilnWith(
    'add_custom_command(OUTPUT t.txt COMMAND glaze DEPENDS t.csv)\nadd_custom_target(t DEPENDS t.txt)',
    { 't.csv': '' },
  );

  it('is not caused by code that is only being built', () => {
    expect(ask('resources', HEAT, COMPILING)).toBe(NO_CAUSE);
    expect(ask('resources', HEAT, { target: 'kiln' })).toBe(NO_CAUSE);
    expect(ask('resources', { 't.csv': '1\n' }, { ...COMPILING, base: generator })).toBe(NO_CAUSE);
  });

  it('may be caused by flags, or by code that may have run', () => {
    expect(ask('resources', addCMake('add_compile_options(-g3)'), COMPILING)).toBe(NEEDS_MORE);
    expect(ask('resources', HEAT)).toBe(NEEDS_MORE);
    expect(ask('resources', HEAT, { base: generator, target: 't' })).toBe(NEEDS_MORE);
    expect(ask('resources', { 'glaze/glaze.c': ['0', '1'] }, { ...COMPILING, base: generator })).toBe(NEEDS_MORE);
    expect(ask('resources', { 'u.csv': '1\n' }, COMPILING)).toBe(DRIVES);
  });

  it('and a time-out differ, as any code may be slow to build', () => {
    expect(ask('workload', HEAT, COMPILING)).toBe(NEEDS_MORE);
  });
});

it('is not excused for a fault in an unknown target, after an edit to code', () => {
  expect(ask('code', HEAT, { target: 'no-such-target' })).toMatch(/^(?:unknown|reaches)/);
});

describe('what happened earlier in the step', () => {
  const running = (...script) => ({ step: { script } });
  const GOES_ON = 'check || failed=1\n';
  const ignoring = { config: { ...EMPTY_CONFIG, isIgnored: () => true } };

  it('may involve a file that a line complains of', () => {
    const complaints = ['src/cool.c has no title', 'There is no title in src/heat.c.'];
    expect(ask('nothing', HEAT, { complaints })).toBe('reaches: named-before-fault There is no title in src/heat.c.');
    expect(ask('nothing', HEAT, { complaints: complaints.slice(0, 1) })).toBe(NO_CAUSE);
    expect(ask('nothing', HEAT, { complaints, ...ignoring })).toBe(NO_CAUSE);
  });

  it('leaves out a complaint about a file that the project ignores', () => {
    const failure = failureOf({ type: 'runner-fault', complaints: ['src/heat.c has no title'] });
    expect(complaintsAbout(factsOf(KILN, HEAT, failure), failure).size).toBe(1);
    expect(complaintsAbout(factsOf(KILN, HEAT, failure, ignoring), failure).size).toBe(0);
  });

  it('lists the changed files that the script names', () => {
    const named = (more) => {
      const failure = failureOf({ type: 'runner-fault' }, more);
      return filesInScript(factsOf(KILN, { ...HEAT, ...COOL }, failure), failure).map(({ path }) => path);
    };
    expect(named(running('check src/heat.c', 'check app/main.c'))).toEqual(['src/heat.c']);
    expect(named({})).toEqual([]);
  });

  it('is judged for each step by itself', () => {
    const fault = { name: 'fault', sensitiveTo: 'nothing' };
    const failures = [running('set +', 'e'), running('set +e')].map((more) =>
      failureOf({ type: 'runner-fault', fault }, more),
    );
    const facts = factsOf(KILN, HEAT, failures[0]);
    const answers = failures.map((failure) => reachOfFault(facts, failure, fault, [])(facts.change.files[0]).reason);
    expect(answers).toEqual(['cannot-cause-fault', 'script-goes-on']);
  });

  it('may involve any file, if the script goes on after a failure', () => {
    const step = running('cd src', GOES_ON);
    for (const diffOnly of [false, true])
      expect(ask('nothing', HEAT, { ...step, diffOnly })).toBe('probably cannot: script-goes-on');
    expect(ask('nothing', { 'go.sh': 'a\n' }, step)).toBe(DRIVES);
    expect(ask('nothing', HEAT, { ...step, ...ignoring })).toBe(NO_CAUSE);
  });

  it.each([
    ['all.sh', true],
    ['all.bash', true],
    ['bin/check-all', true],
    ['all.sh.txt', false],
    ['bin/all.txt', false],
  ])('takes %s for a script that the step calls: %s', (path, isScript) => {
    const base = { ...KILN, 'first.sh': 'check\n', [path]: `cd src\n  set +e\n` };
    const answer = ask('nothing', HEAT, { base, ...running('sh first.sh', `./${path}`, 'other/missing.sh') });
    expect(answer).toBe(isScript ? `probably cannot: script-goes-on ${path}` : NO_CAUSE);
    expect(ask('nothing', HEAT, { base, diffOnly: true, ...running(`./${path}`) })).toBe(NO_CAUSE);
  });

  it('gives both names of a renamed file that the output mentions', () => {
    expect(ask('nothing', { 'GUIDE.md': { renamedFrom: 'README.md' } }, { command: 'check README.md' })).toBe(
      'reaches: named-in-log README.md',
    );
  });
});
