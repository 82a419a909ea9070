import { describe, expect, it } from 'vitest';
import { addCMake, ask, COMPILE, CONFIGURE, KILN, LINK, TEST, withStep } from '../../support/kiln.js';

const inDiff = (step, edits, base = KILN) => ask(step, base, edits, { diffOnly: true });
const ASSUMED = 'cannot: document-in-diff';
const PROBABLY_UNREAD = 'probably cannot: document-in-diff';
const OPEN = 'unknown: no-repository';
const undefinedWith = (linker, target = 'kiln') => ({ ...LINK, target, detail: { type: 'undefined-symbols', linker } });

describe('with only a diff', () => {
  it('plain documentation is assumed to be harmless', () => {
    for (const step of [COMPILE, LINK]) expect(inDiff(step, { 'README.md': 'B\n' })).toBe(ASSUMED);
    for (const step of [CONFIGURE, TEST]) expect(inDiff(step, { 'README.md': 'B\n' })).toBe(PROBABLY_UNREAD);
    expect(inDiff(COMPILE, { 'README.md': null })).toBe(ASSUMED);
    expect(inDiff(CONFIGURE, { 'README.md': null })).toBe(OPEN);
  });

  it('a source in the folder of the documents is not', () => {
    expect(inDiff(LINK, { 'docs/example.c': 'int a;\n' })).toBe(OPEN);
  });

  it('a page that a program may embed is not', () => {
    expect(inDiff(LINK, { 'www/a.html': 'B\n' })).toBe(OPEN);
    expect(inDiff(LINK, { 'a.md': { renamedFrom: 'www/a.html' } }, { 'www/a.html': '' })).toBe(OPEN);
  });

  it.each(['CHANGELOG.md', 'docs/CHANGES.rst', 'NEWS', 'History.md'])('%s may give the version', (path) => {
    expect(inDiff(TEST, { [path]: 'B\n' })).toBe(OPEN);
    expect(inDiff(TEST, { 'a.md': { renamedFrom: path } }, { [path]: '' })).toBe(OPEN);
    expect(inDiff(LINK, { [path]: 'B\n' })).toBe(ASSUMED);
  });

  it.each(['docs/news/a.md', 'docs/prehistory.md'])('%s is no changelog', (path) => {
    expect(inDiff(TEST, { [path]: 'B\n' })).toBe(PROBABLY_UNREAD);
  });

  it.each([
    'doc',
    'build_docs',
    'man-check',
    'manpage',
    'a/manpages/b',
    'spell',
    'spelling',
    'markdown',
    'markdownlint',
    'releasenotes',
    'release_notes_a',
  ])('the step %s is about documents', (target) =>
    expect(inDiff({ ...TEST, target }, { 'README.md': 'B\n' })).toBe(OPEN),
  );

  it.each(['docker', 'human', null])('the step %s is not', (target) => {
    expect(inDiff({ ...TEST, target }, { 'README.md': 'B\n' })).toBe(PROBABLY_UNREAD);
  });

  it.each(['src/heat.c', 'include/heat.h'])(
    'a comment in %s may affect any step, since a build can read a version from it',
    (path) => {
      const comment = { [path]: ['int', '/* a */ int'] };
      expect(inDiff(LINK, comment)).toBe(OPEN);
      expect(inDiff(COMPILE, comment)).toBe(OPEN);
      expect(inDiff(LINK, { [path]: ['int', 'long'] })).toBe(OPEN);
      expect(inDiff(LINK, { 'a.ld': '/* b */\n' }, { 'a.ld': '/* a */\n' })).toBe(OPEN);
    },
  );

  it('a CMake comment affects only configuring', () => {
    expect(inDiff(COMPILE, addCMake('# A'))).toBe('cannot: same-commands');
    expect(inDiff(CONFIGURE, addCMake('# A'))).toBe(OPEN);
    expect(inDiff(COMPILE, { 'a.py': '# b\n' }, { 'a.py': '# a\n' })).toBe(OPEN);
  });

  it('an ordering dependency cannot leave a symbol undefined, and can leave a library unbuilt', () => {
    const edits = addCMake('add_dependencies(kiln glaze)');
    expect(inDiff(undefinedWith('gnu'), edits)).toBe('cannot: same-links');
    expect(inDiff(LINK, edits)).toBe(OPEN);
    expect(inDiff(COMPILE, addCMake('install(TARGETS kiln)'))).toBe(OPEN);
    expect(inDiff(LINK, { 'a.py': 'message(b)\n' }, { 'a.py': 'message(a)\n' })).toBe(OPEN);
  });

  it("LLVM's runtimes folders cannot change a tool's link, unless their code acts outside them", () => {
    const FILE = 'llvm/runtimes/CMakeLists.txt';
    const editing = (code, target = 'bin/opt') =>
      inDiff(undefinedWith('lld-link', target), { [FILE]: `a()\n${code}\n` }, { [FILE]: 'a()\n' });
    expect(editing('list(APPEND args -DX=1)')).toMatch(/^cannot: same-links/);
    for (const code of ['set(X 1 CACHE STRING "")', 'target_link_options(opt PRIVATE -s)'])
      expect(editing(code)).toBe(OPEN);
    expect(editing('list(APPEND args -DX=1)', 'libcxx/src/libc++.so')).toBe(OPEN);
  });

  it('another test probably cannot affect a test', () => {
    const step = withStep(TEST, { isOtherTest: (path) => path.startsWith('tests/') });
    expect(inDiff(step, { 'tests/run.py': 'b\n' })).toBe('probably cannot: other-test');
    expect(inDiff(step, { 'tests/a.c': { renamedFrom: 'src/cool.c' } })).toBe(OPEN);
  });
});
