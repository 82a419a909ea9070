import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { cppModel } from '../../src/cpp/build-model.ts';
import { Repository } from '../../src/git/repository.ts';
import { EMPTY_CONFIG } from '../../src/model/config.ts';
import { offTheClock, timeLeft, withTimeLimit } from '../../src/model/time-limit.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { triage } from '../../src/triage/triage.ts';
import { chunksOf } from '../support/core.js';
import { compileEdge, ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, EDIT_DOCS, EDIT_SAIL, MILL } from '../support/mill.js';
import { cliJson } from '../support/processes.js';
import { Repo, temporaryFile } from '../support/repo.js';

const errorIn = (file) => compileEdge(`${file}.o`, file, `${file}:2:1: error: expected ';' after ${file}`);

function projectWith(edits) {
  const repo = new Repo(MILL);
  const head = repo.commit(edits);
  return () => new Repository(repo.dir).snapshots(repo.root, head);
}

/** The time runs out when `isLate` first says so. It is asked at each look at the clock, and told where the rules are. */
function triageUntil(isLate, log, snapshots, history) {
  let [at, isOver] = [{}, false];
  const watch = (stage) => ({
    id: `watch/${stage}`,
    stage,
    appliesTo: 'any',
    claims: (failure, facts) => ((at = { stage, index: facts.failures.indexOf(failure) }), []),
  });
  const model = { ...cppModel, rules: [...cppModel.rules, ...['change', 'history', 'base'].map(watch)] };
  const jobs = [{ log: { name: 'the log', format: 'log', open: async () => chunksOf(log) }, attachments: [] }];
  const input = { model, jobs, change: snapshots.change, config: EMPTY_CONFIG, settings: { options: {} }, history };
  return withTimeLimit(
    () => {
      isOver ||= isLate(at);
      return isOver ? 0 : Infinity;
    },
    () => triage({ ...input, openRepository: async () => snapshots }),
  );
}

const causesIn = ({ findings }) => findings.map(({ cause }) => cause);

it('keeps a blame that was found in time, and shows the rest as one problem', async () => {
  const snapshots = projectWith({ 'wheel/axle.cpp': ['2', '2 +'] })();
  const log = ninjaLog(...['wheel/axle.cpp', 'sail/sail.cpp', 'grain/weigh.cpp'].map(errorIn));
  const report = await triageUntil(({ index }) => index === 1, log, snapshots);
  expect([report.verdict, causesIn(report)]).toEqual(['related', ['compile-error', 'undetermined', 'undetermined']]);
  const markdown = renderMarkdown(report);
  expect(markdown.match(/could not finish examining/g)).toHaveLength(1);
  expect(markdown).not.toContain('found no proof');
});

it('keeps an excuse only if no other run is left to speak against it', async () => {
  const [open, log] = [projectWith(EDIT_SAIL), ninjaLog(windowsLink())];
  const inHistory = ({ stage }) => stage === 'history';
  const none = async () => [];
  const history = { openIssues: none, earlierAttempts: none, earlierPushes: none, baseRun: async () => undefined };
  expect((await triageUntil(inHistory, log, open())).verdict).toBe('infrastructure');
  expect(await triageUntil(inHistory, log, open(), history)).toMatchObject({ verdict: 'unknown', leans: undefined });
});

it.each([
  ['a fault', DROP_GRAIN, 'related'],
  ['a flake', EDIT_DOCS, 'infrastructure'],
])('gives %s its own verdict or none, whenever the time runs out', async (_, edits, verdict) => {
  const [open, log] = [projectWith(edits), ninjaLog(windowsLink())];
  let looks = 0;
  expect((await triageUntil(() => (looks++, false), log, open())).verdict).toBe(verdict);
  const answers = new Set();
  for (let limit = 0; limit < looks; limit += Math.ceil(looks / 25)) {
    let left = limit;
    const report = await triageUntil(() => left-- <= 0, log, open());
    answers.add(report.leans ?? report.verdict);
  }
  expect(answers).toEqual(new Set(['unknown', verdict]));
});

it('does not count the time that a pipe is waited for', async () => {
  async function* slowBuild() {
    yield await sleep(300, 'FAILED');
  }
  const end = Date.now() + 100;
  const left = await withTimeLimit(
    () => end,
    async () => {
      for await (const line of offTheClock(slowBuild())) expect(line).toBe('FAILED');
      return timeLeft() - (end - Date.now());
    },
  );
  expect(left).toBeGreaterThan(250);
});

it('ends CMake code that runs for a long time, on the command line', async () => {
  const loop =
    'string(REPEAT "a" 100 text)\nwhile(TRUE)\n  string(REGEX MATCH "(a|b)*c" found "${text}")\nendwhile()\n';
  const repo = new Repo({ ...MILL, 'CMakeLists.txt': MILL['CMakeLists.txt'] + loop });
  const head = repo.commit(EDIT_SAIL);
  const log = temporaryFile(ninjaLog(windowsLink()));
  const report = await cliJson([
    '--log',
    log,
    '--repo',
    repo.dir,
    '--base',
    repo.root,
    '--head',
    head,
    '--timeout',
    '1s',
  ]);
  expect(report).toMatchObject({ verdict: 'unknown', leans: null, nextAction: 'investigate' });
  expect(report.notes.join()).toContain('time limit was reached');
});
