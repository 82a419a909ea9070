import { describe, expect, it } from 'vitest';
import { fingerprintsOf } from '../../src/logs/fingerprint.ts';
import { commentHeader, readCommentRecord, readIssueRecord } from '../../src/triage/history/record.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { failuresIn, judge } from '../support/core.js';
import { jobLog, litFailure, ninjaLog, windowsLink } from '../support/logs.js';
import { CALL_FURL, DROP_GRAIN } from '../support/mill.js';

describe('the comment', () => {
  it('gives forty targets that lack one library one row, and puts real faults first', async () => {
    const tools = Array.from({ length: 40 }, (_, index) => `tool${index}`);
    const base = {
      'app/CMakeLists.txt': `foreach(t ${tools.join(' ')})\nadd_executable(\${t} main.cpp)\ntarget_link_libraries(\${t} wheel)\nendforeach()\n`,
    };
    const log = `${litFailure('Mill :: a.test', 'error: no')}\n${ninjaLog(...tools.map((tool) => windowsLink({ target: `${tool}.exe` })))}`;
    const markdown = renderMarkdown((await judge(log, DROP_GRAIN, { base })).report);
    expect(markdown.split('\n')[0]).toBe('**This PR causes 1 of the 2 problems below.**');
    expect(markdown).toContain('**Next:** Link `grain` to `wheel`.');
    expect(markdown.match(/^\| \d .*/gm)).toEqual([
      expect.stringMatching(/and 39 more.*does not link/),
      expect.stringContaining('a.test'),
    ]);
  });

  it.each([
    [40, 'This patch fixes it.'],
    [60, 'This patch fixes 50 of the 60.'],
  ])('gives %i targets that each lack one library one row and one patch', async (length, caption) => {
    const tools = Array.from({ length }, (_, index) => `t${index}`);
    const base = { 'app/CMakeLists.txt': tools.map((tool) => `add_executable(${tool} main.cpp)\n`).join('') };
    const symbol = 'int __cdecl mill::furl(void)';
    const links = tools.map((tool) =>
      windowsLink({ target: `${tool}.exe`, symbol, user: `app/CMakeFiles/${tool}.dir/main.cpp.obj` }),
    );
    const markdown = renderMarkdown((await judge(ninjaLog(...links), CALL_FURL, { base })).report);
    expect(markdown).toContain(`Link \`sail\` to \`t0\`, \`t1\` and ${length - 2} more.`);
    expect(markdown).toContain(caption);
    expect(markdown.match(/^\+target_link_libraries/gm)).toHaveLength(Math.min(length, 50));
  });

  it('gives up excerpts before findings', async () => {
    const { report } = await judge(ninjaLog(windowsLink()), DROP_GRAIN);
    const short = renderMarkdown(report, { maxLength: renderMarkdown(report).length - 1 });
    expect(short).not.toContain('Log excerpt');
    expect(short).toContain('+  Mill::Grain');
  });
});

describe('a fingerprint', () => {
  const printOf = async (log, cause) => fingerprintsOf((await failuresIn(log))[0], cause);
  const test = (message, name = 'Mill :: a.test') => litFailure(name, message);
  const shard = (number) => litFailure(`Mill-Unit :: G/./GTests/${number}/8`, 'GTests --gtest_filter=A.B', 'error: no');

  it.each([
    [
      test('/w/1/a.c:3:9: error: pid 12 at 0x7ffe1234 after 1.5s, 2026-01-01T01:02:03Z'),
      test('/other/a.c:8:1: error: pid 977 at 0x55aa00ff00 after 12s, 2026-02-03T04:05:06Z'),
    ],
    [
      test('==31==ERROR: overflow in /tmp/tmp8a_k2j1/x-1a2b3c.o'),
      test('==4077==ERROR: overflow in /tmp/tmpZ9q0wwx/x-9f8e7d.o'),
    ],
    [shard(3), shard(5)],
  ])('is the same where only what varies does (%#)', async (one, other) => {
    expect(await printOf(one)).toEqual({ ...(await printOf(other)), distinctive: true });
  });

  it.each([
    [test('error: expected 3, got 4'), test('error: expected 3, got 5')],
    [test('error: no'), test('error: no', 'Mill :: b.test')],
    [jobLog('one thing\nexit code 1'), jobLog('another thing\nexit code 1')],
  ])('differs otherwise (%#)', async (one, other) => {
    expect((await printOf(one)).fingerprint).not.toBe((await printOf(other)).fingerprint);
  });

  // Users' comments and issues hold these values.
  it('stays the same until the record has a new version', async () => {
    expect(await printOf(windowsLink(), 'link-flake')).toMatchInlineSnapshot(`
      {
        "distinctive": true,
        "family": "78be9ac27c332e20",
        "fingerprint": "0f9111c8605bd163",
      }
    `);
    expect((await printOf(test('error: pid 12 died'))).fingerprint).toMatchInlineSnapshot(`"3b698893cf2500f2"`);
  });
});

describe('the stored record', () => {
  const stored = (marker, json) =>
    `<!-- ${marker} -->\n<!-- record: ${Buffer.from(json).toString('base64')} -->\n\nText`;
  const VERSION_1 =
    '{"version":1,"head":"abc","label":"infrastructure","sightings":[{"fingerprint":"0123456789abcdef","family":"fedcba9876543210","kind":"link","cause":"link-flake","title":"t","platform":"windows","firstSeen":"2026-01-01T00:00:00.000Z","lastSeen":"2026-01-02T00:00:00.000Z"}]}';
  const ISSUE_VERSION_1 =
    '{"version":1,"key":"0123456789abcdef","pullRequests":[{"number":7,"seen":"2026-01-01T00:00:00.000Z"}]}';

  it('of version 1 opens whole, also after an edit in a browser', () => {
    const record = readCommentRecord(stored('premerge-triage', VERSION_1).replaceAll('\n', '\r\n'));
    expect({ version: 1, ...record }).toMatchObject(JSON.parse(VERSION_1));
    expect(readCommentRecord(commentHeader(record))).toEqual(record);
    expect(readIssueRecord(stored('premerge-triage issue', ISSUE_VERSION_1))).toEqual(JSON.parse(ISSUE_VERSION_1));
  });

  it.each([
    ['of a later version', stored('premerge-triage', VERSION_1.replace(':1', ':3'))],
    ['with no valid date', stored('premerge-triage', VERSION_1.replace('2026-01-02', 'soon'))],
    ['that is not JSON', stored('premerge-triage', '{')],
    ['that is only quoted', `Look:\n${stored('premerge-triage', VERSION_1)}`],
  ])('%s counts for nothing', (_, body) => {
    expect(readCommentRecord(body)).toBeUndefined();
  });
});
