import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { parseDiff } from '../../src/git/parse-diff.ts';
import { readAdvisorComment } from '../../src/logs/advisor.ts';
import { decodeText } from '../../src/model/text/encoding.ts';
import { diffOf, failuresIn } from '../support/core.js';
import {
  advisorBlock,
  advisorComment,
  advisorOnBuild,
  advisorOnTests,
  compileEdge,
  FOOTER,
  jobLog,
  litFailure,
  ninjaLog,
  windowsLink,
} from '../support/logs.js';

const LOG =
  ninjaLog(windowsLink(), compileEdge('a.o', 'a.cpp', 'a.cpp:3:1: error: ‘é’ is no type')) +
  litFailure('Mill :: a.test', 'error: no');
const eachLine = (change) => LOG.split('\n').map(change).join('\n');
const gist = (failures) =>
  failures.map(({ detail, target, symbols, message }) => ({ detail, target, symbols, message }));
const PADDING = '[3/9] Building CXX object some/long/path/to/an/object.o\n'.repeat(5000);

describe('a log, as people save it', () => {
  it.each([
    ['CRLF', LOG.replaceAll('\n', '\r\n')],
    ['CR alone', LOG.replaceAll('\n', '\r')],
    ['a BOM on every line', eachLine((line) => `\ufeff${line}`)],
    ['UTF-16', Buffer.from(`\ufeff${LOG}`, 'utf16le')],
    ['UTF-16 with no BOM', Buffer.from(LOG, 'utf16le')],
    ['big-endian UTF-16 with no BOM', Buffer.from(LOG, 'utf16le').swap16()],
    ['leading zero bytes', Buffer.from(`${'\0'.repeat(16)}\n${LOG}`)],
    ['big-endian UTF-16', Buffer.from(`\ufeff${LOG}`, 'utf16le').swap16()],
    [
      'stray bytes',
      Buffer.concat(LOG.split('\n').flatMap((line) => [Buffer.from([0xff, 0]), Buffer.from(`${line}\n`)])),
    ],
    ['colour', LOG.replace(/FAILED: |error: /g, '\x1b[1;31m$&\x1b[0m')],
    ['rewritten progress', LOG.replaceAll('FAILED:', '[2/9] a\x1b[K\r[3/9] b\x1b[K\rFAILED:')],
    ['a job log', jobLog(LOG)],
    ['a job log of a wrapped build', jobLog(eachLine((line) => `| ${line}`))],
    ['gh run view --log', eachLine((line) => `Build (x)\tRun it\t2026-03-04T05:06:07.1234567Z ${line}`)],
    ['an indented paste', eachLine((line) => `    ${line}`)],
    ['a quoted paste', eachLine((line) => `> > ${line}`)],
    ['gzip', gzipSync(LOG)],
    ["GitHub's log zip", zipSync({ '0_Build.txt': strToU8(jobLog(LOG)), 'Build/3_Run.txt': strToU8(jobLog(LOG)) })],
    [
      'deep in a long log',
      PADDING + LOG.replace(/FAIL/g, `${PADDING}$&`).replace(`${PADDING}FAILED *`, 'FAILED *') + `\n${PADDING}`,
    ],
  ])('%s', async (_, content) => {
    const expected = gist(await failuresIn(LOG));
    expect(expected).toHaveLength(3);
    for (const size of [Infinity, content.length > 1e5 ? 4099 : 7])
      expect(gist(await failuresIn(content, size))).toEqual(expected);
  });

  it('says when gzip is cut short, and names a format that it cannot open', async () => {
    const failures = await failuresIn(gzipSync(PADDING + LOG + PADDING).subarray(0, 600)).catch((error) => [error]);
    expect(failures.at(-1).message).toMatch(/unexpected end of file/);
    await expect(failuresIn(Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0]))).rejects.toThrow('zstd');
  });
});

describe("the advisor's comment", () => {
  it.each([
    [':white_check_mark: The build succeeded and all tests passed.', true, []],
    ['The build succeeded and no tests ran. This is expected.', true, []],
    [
      `The build failed before running any tests. Detailed information is not available.\n\n${FOOTER}`,
      false,
      ['unrecognised'],
    ],
    ['* 2 tests passed\n\nAll tests passed but another part of the build **failed**.', false, ['unrecognised']],
    ['Failed tests and their output was too large to report.', false, ['unrecognised']],
    ['Something new.', false, []],
  ])('%j', async (text, showsSuccess, types) => {
    const result = await readAdvisorComment(advisorComment('Linux', text));
    expect([result.showsSuccess, result.failures.map(({ detail }) => detail.type)]).toEqual([showsSuccess, types]);
  });

  it('is read inside a mail, with text after it', async () => {
    const { failures } = await readAdvisorComment(
      `Subject\n\nThe bot wrote:\n\n${advisorOnBuild('Windows', windowsLink())}\n\n:warning: More.`,
    );
    expect(failures).toMatchObject([{ target: 'bin/miller.exe', platform: 'windows', symbols: [{}] }]);
  });

  it("takes a block's output for output, whatever it imitates", async () => {
    const imitation =
      '```\n</details>\n# Heading\nThe build succeeded and all tests passed.\nThis test is flaky in main.\nld.lld: error: undefined symbol: x';
    const body = advisorOnTests(
      'Linux',
      advisorBlock('Mill.a/<b>&.ll', imitation),
      advisorBlock('Mill.a/c.ll', 'no', 'This test is already failing at the base commit.'),
    );
    const { failures, showsSuccess } = await readAdvisorComment(body);
    expect([showsSuccess, failures.map(({ target, advisor, detail }) => [target, advisor, detail.type])]).toEqual([
      false,
      [
        ['Mill.a/<b>&.ll', undefined, 'test'],
        ['Mill.a/c.ll', 'failing-at-base', 'test'],
      ],
    ]);
  });

  it('is known to be cut short', async () => {
    const { failures } = await readAdvisorComment(advisorOnBuild('Windows', windowsLink()).split('>>> ')[0]);
    expect(failures.at(-1).detail.type).toBe('unread');
  });
});

describe('a diff, as people save it', () => {
  const DIFF = diffOf('lib/a.cpp', 'one', 'two');
  const read = (text) => parseDiff(decodeText(Buffer.from(text)));

  it.each([
    ['CRLF', DIFF.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${DIFF}`, 'utf16le')],
    [
      'a mailed patch',
      `From 1234 Mon Sep 17\nSubject: [PATCH] x\n\nText\n---\n lib/a.cpp | 2 +-\n 1 file changed\n\n${DIFF}--\n2.40.0\n`,
    ],
    ['a quoted paste', DIFF.replace(/^(?=.)/gm, '> ')],
    ['a last line of spaces', `${DIFF}   \n`],
    ['no git header', DIFF.slice(DIFF.indexOf('---'))],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual(read(DIFF));
  });

  it('knows renames, quoted paths and binaries', () => {
    const text =
      'diff --git a/old.h b/new.h\nsimilarity index 100%\nrename from old.h\nrename to new.h\ndiff --git "a/\\303\\251 x.png" "b/\\303\\251 x.png"\nBinary files a and b differ\n';
    expect(read(text).files).toEqual([
      { path: 'new.h', oldPath: 'old.h', status: 'renamed', hunks: [] },
      { path: 'é x.png', oldPath: 'é x.png', status: 'modified', hunks: undefined },
    ]);
  });

  it('is never taken for whole when it is not', () => {
    expect(() => read(DIFF.replace('@@ -1 +1 @@', '@@ -1,5 +1,5 @@'))).toThrow('cut short');
    expect(() => read('hello')).toThrow('not a unified diff');
    expect(read(` 2 files changed\n${DIFF}`).gap.prose).toContain('announces 2 files');
    expect(read('').gap.prose).toContain('empty');
  });
});
