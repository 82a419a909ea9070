// The fixture holds the comments and issues that the first release wrote for the logs in fixtures/test-logs.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseConfig } from '../../../src/triage/config.ts';
import { commentHeader, readCommentRecord, readIssueRecord } from '../../../src/triage/history/record.ts';
import { BOT } from '../../support/github-routes.js';
import { DOCS_FILES, minutesAgo, shaOf } from '../../support/github.js';
import { jobLog } from '../../support/logs.js';
import { runAction } from '../../support/processes.js';
import { failedJob, failedLink, fullDisk } from '../../support/scenarios.js';

const fixture = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8');
const RELEASED = JSON.parse(fixture('records/version-1.json'));
const logOf = (name) => jobLog(fixture(`test-logs/${name}.log`));
const storedIn = (body) => JSON.parse(Buffer.from(/record: (\S+)/.exec(body)[1], 'base64'));

/** The released comment, as if it had been written an hour ago. */
function recentComment(name) {
  const json = JSON.stringify(storedIn(RELEASED[name].comment)).replace(/\d{4}-[\d-]+T[\d:.]+Z/g, minutesAgo(60));
  return RELEASED[name].comment.replace(/(?<=record: )\S+/, Buffer.from(json).toString('base64'));
}

async function failing(name, edit = (log) => log) {
  if (name === 'link') return failedLink();
  if (name === 'disk') return fullDisk();
  const log = edit(logOf(name));
  const scenario = await failedJob({ log }, { files: DOCS_FILES });
  scenario.github.baseCommits.push([shaOf(1), 'Earlier']);
  scenario.github.addRun({ sha: shaOf(1) }, [{ name: 'Linux', log }]);
  return scenario;
}

const triage = (github, run, inputs) => runAction(github, { inputs, payload: { workflow_run: run } });

describe.each(Object.keys(RELEASED))('what version 1 stored for %s', (name) => {
  it('opens whole, and stays whole when it is written again', () => {
    const { version, sightings, ...rest } = storedIn(RELEASED[name].comment);
    const record = readCommentRecord(RELEASED[name].comment);
    expect(version).toBe(1);
    expect(record).toEqual({
      ...rest,
      sightings: sightings.map((each) => ({ ...each, identity: undefined, isFromVersion1: true })),
    });
    expect(readCommentRecord(commentHeader(record))).toEqual(record);
    for (const { body } of RELEASED[name].issues) expect(readIssueRecord(body)).toEqual(storedIn(body));
  });

  it('is updated, and nothing is filed or stored twice', async () => {
    const { github, run } = await failing(name);
    const comment = recentComment(name);
    github.addComment(7, comment);
    for (const issue of RELEASED[name].issues) github.addIssue({ ...issue, login: BOT, labels: ['infrastructure'] });
    const old = [...github.issues];
    const { report } = await triage(github, run, { 'tracking-issue': true });

    const titles = github.issues.map(({ title }) => title);
    expect(titles).toEqual([...new Set(titles)]);
    for (const [index, { body, state, number }] of old.entries()) {
      expect([state, report.failures.filter(({ issue }) => issue?.number === number).length]).toEqual(['open', 1]);
      const { key, pullRequests } = readIssueRecord(body);
      expect(body).toContain(`Fingerprint: \`${key}\``);
      expect(pullRequests).toEqual(storedIn(RELEASED[name].issues[index].body).pullRequests);
    }
    const { version, sightings } = storedIn(github.comments[0].body);
    expect([version, sightings.filter((each) => each.isFromVersion1)]).toEqual([2, []]);
    for (const { title, firstSeen } of storedIn(comment).sightings)
      expect(sightings).toContainEqual(expect.objectContaining({ title, firstSeen }));
  });
});

it('an old issue does not track another failure of the same test', async () => {
  const { github, run } = await failing('gtest', (log) => log.replace('weigh(2)', 'measure(9)'));
  const { number } = github.addIssue({ ...RELEASED.gtest.issues[0], login: BOT, labels: ['infrastructure'] });
  const { report } = await triage(github, run, { 'tracking-issue': true });
  expect(report.failures[0].target).toBe('Sack.Holds');
  expect(report.failures[0].issue.number).not.toBe(number);
});

describe("other pull requests' sightings of version 1", () => {
  async function seenByTwo(name, log) {
    const { github, run } = await failedJob({ log });
    for (const number of [20, 21]) {
      github.addPull({ number, author: `author-${number}` });
      github.addComment(number, recentComment(name));
    }
    return { github, run };
  }
  const causes = async (name, log) => {
    const { github, run } = await seenByTwo(name, log);
    const { report } = await triage(github, run, { 'dry-run': true });
    return Object.fromEntries(report.failures.map(({ target, cause }) => [target, cause]));
  };

  it('excuse a failure whose title says all of it, wherever the job ran', async () => {
    expect(await causes('gtest', logOf('gtest').replaceAll('/work/mill/mill', '/w'))).toMatchObject({
      'Sack.Holds': 'broken-base',
    });
  });

  it('do not excuse another value, or a check that the title does not show', async () => {
    expect(await causes('gtest', logOf('gtest').replace('Which is: 4', 'Which is: 7'))).toMatchObject({
      'Sack.Holds': 'undetermined',
    });
    expect(await causes('lit', logOf('lit'))).toMatchObject({ 'Mill :: next.test': 'undetermined' });
  });
});

it('a config file of the first release opens', () => {
  const text = 'version: 1\nknown-issues:\n  - issue: 1300\n    fingerprint: 5c1d0b7e9a3f2468\n';
  expect(parseConfig(Buffer.from(text), 'config').knownIssues).toEqual([
    { issue: 1300, fingerprint: '5c1d0b7e9a3f2468' },
  ]);
});
