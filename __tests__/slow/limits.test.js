// Hostile input under a cap on memory. Work that grew faster than its input would run into the test's time limit.
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { DOCS_DIFF } from '../support/core.js';
import { advisorComment, compileEdge, ninjaLog, windowsLink } from '../support/logs.js';
import { MILL } from '../support/mill.js';
import { cliJson } from '../support/processes.js';
import { Repo, temporaryFile } from '../support/repo.js';

const capped = (args) => cliJson(args, { nodeFlags: ['--max-old-space-size=256'] });
const withDocs = (content, flag = '--log') =>
  capped([flag, temporaryFile(content), '--diff', temporaryFile(DOCS_DIFF)]);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');
const FLAKE = ninjaLog(windowsLink());

function expectStopped(report, message) {
  expect(report.verdict).toBe('unknown');
  expect(JSON.stringify(report.failures.filter(({ verdict }) => verdict === 'unknown').slice(-3))).toContain(message);
}

describe('past a limit, the verdict is unknown and the limit is named', () => {
  it('a line of 50 MB', async () =>
    expectStopped(await withDocs(`${FLAKE}${'error: '.repeat(7_500_000)}\n${FLAKE}`), 'limit of 1 MiB'));

  it.each([
    ['links', (index) => windowsLink({ target: `t${index}.exe` })],
    ['tests', (index) => `FAIL: Mill :: t${index}.test (1 of 2)`],
    ['targets of Make', (index) => `a${index}.c:1:1: error: no\nmake: *** [b${index}.o] Error 1`],
    ['bare errors', (index) => `a${index}.c:1:1: error: no`],
  ])('100,000 failed %s', async (_, make) => expectStopped(await withDocs(times(100_000, make)), 'more than'));

  it('a command that prints without end', async () =>
    expectStopped(
      await withDocs(ninjaLog(compileEdge('a.o', 'a.c', 'a.c:1:1: error: no\n'.repeat(500_000)))),
      'more than 20000 lines',
    ));

  it('an archive that declares more than it may expand to', async () => {
    const zip = Buffer.from(
      zipSync(Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.log`, new Uint8Array(100)]))),
    );
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
      zip.writeUInt32LE(0xf000_0000, at + 24);
    expectStopped(await withDocs(zip), 'expands past');
  });

  it('a diff of 65 MiB', async () =>
    expectStopped(
      await capped(['--log', temporaryFile(FLAKE), '--diff', temporaryFile(DOCS_DIFF + ' '.repeat(65 << 20))]),
      'limit of 64 MiB',
    ));

  it.each([
    ['loops for ever', 'while(1)\nendwhile()', 'steps'],
    ['nests deeply', 'if(1)\n'.repeat(5000), 'deep'],
    ['adds itself', 'add_subdirectory(. again)', 'deep'],
    ['doubles a string', 'set(s xx)\nwhile(1)\nset(s ${s}${s})\nendwhile()', 'characters'],
    ['doubles a list', 'set(s x)\nwhile(1)\nlist(APPEND s ${s})\nendwhile()', 'limit'],
    ['declares targets for ever', 'foreach(i RANGE 99999999)\nadd_library(t${i} a.cpp)\nendforeach()', 'limit'],
    ['sets variables for ever', 'foreach(i RANGE 99999999)\nset(v${i} x)\nendforeach()', 'limit'],
  ])('CMake code that %s', async (_, code, message) => {
    const repo = new Repo(MILL);
    repo.commit({ 'sail/CMakeLists.txt': code });
    expectStopped(await capped(['--log', temporaryFile(FLAKE), '--repo', repo.dir, '--base', repo.root]), message);
  });
});

describe('text made to slow a pattern down', () => {
  const FILLERS = [
    ' ',
    'a',
    '/',
    ': ',
    '(',
    '.',
    '`',
    '[',
    '1',
    '"',
    '-D',
    '.o',
    '> ',
    '<',
    '\\',
    'x.dir',
    '\x1b[',
    ' a',
    '\t',
  ];
  const OPENINGS = [
    '',
    'ld.lld: error: undefined symbol: ',
    'a.c:1:1: error: ',
    'CMake Error at ',
    '/bin/sh: not found ',
    'make: *** [',
    'FAILED: ',
    'cmake -S ',
    'undefined reference to `',
    '[ RUN      ] A.B\nerror: ',
    '1/1 Test #1: FAIL',
  ];

  it.each(OPENINGS)('after %j', async (opening) => {
    const lines = FILLERS.map((filler) =>
      `${opening}${filler.repeat(200_000 / filler.length)} error: -o x\n`.repeat(3),
    );
    expect(
      (await withDocs(lines.join('##[error]Process completed with exit code 1.\n##[group]Run x\n##[endgroup]\n')))
        .verdict,
    ).not.toBe('passed');
  });

  it('in a comment', async () => {
    const body = advisorComment(
      'Linux',
      ...FILLERS.map((filler) => filler.repeat(50_000)),
      '<details>\n<summary>a</summary>\n\n```\n```\n</details>\nx\n'.repeat(30_000),
    );
    expect((await withDocs(body, '--comment')).verdict).not.toBe('passed');
  });

  it('in sources and CMake files', async () => {
    const repo = new Repo(MILL);
    const sources = FILLERS.concat('{', '#if 1\n', 'A(', 'template<', 'operator', 'namespace a{').map(
      (filler, index) => [`grain/x${index}.cpp`, `mill weigh ${filler.repeat(100_000)};`],
    );
    repo.commit({
      ...Object.fromEntries(sources),
      'sail/CMakeLists.txt': `if("${'a'.repeat(5000)}" MATCHES "^(a+)+b")\nendif()\nfile(GLOB g *a*a*a*a*a*a*a*a*b)\n`,
    });
    expect(
      (await capped(['--log', temporaryFile(FLAKE), '--repo', repo.dir, '--base', repo.root])).failures[0].cause,
    ).toBe('link-flake');
  });
});
