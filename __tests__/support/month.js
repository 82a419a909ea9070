// A made-up month in the life of the mill, in which the cause of every failure is known.
import { LoopbackGitHub } from './github.js';
import { jobLog, ninjaLog, windowsLink } from './logs.js';
import { DROP_GRAIN, EDIT_DOCS, EDIT_SAIL, MILL } from './mill.js';
import { Repo } from './repo.js';
import { testLog } from './scenarios.js';

const MINUTE = 60_000;
export const PASSES = [{ conclusion: 'success', log: 'ok' }];
export const EDIT_AXLE = { 'wheel/axle.cpp': ['2', '3'] };

/** Everything happens at the time on its clock, which only moves forward. */
export class History {
  #now = Date.now() - 40 * 24 * 60 * MINUTE;

  static async start() {
    const repo = new Repo(MILL);
    const github = Object.assign(await LoopbackGitHub.start({ repo }), { baseCommits: undefined });
    const history = Object.assign(new History(), { repo, github, main: repo.root });
    history.run({ sha: repo.root }, PASSES);
    return history;
  }

  daysAgo(days) {
    this.#now = Math.max(this.#now, Date.now() - days * 24 * 60 * MINUTE);
    return this;
  }

  #tick() {
    return new Date((this.#now += 10 * MINUTE)).toISOString();
  }

  #commitOn(parent, edits) {
    this.repo.git('checkout', '--quiet', '--detach', parent);
    const commit = this.repo.commit(edits, `Change ${this.#now}`);
    this.repo.git('branch', `keep-${commit}`, commit);
    return commit;
  }

  /** Each log starts with the checkout of the commit. */
  #attempt(run, jobs, built = run.head_sha) {
    const checkout = ['Syncing repository: acme/mill', '[command]/usr/bin/git log -1 --format=%H', built];
    const started = this.#tick();
    this.github.finishAttempt(
      run,
      jobs.map((job) => ({ ...job, log: job.log?.replace?.('\ufeff', checkout.join('\n') + '\n') })),
    );
    run.updated_at = this.#tick();
    for (const job of this.github.jobs.slice(-jobs.length))
      Object.assign(job, { started_at: started, completed_at: run.updated_at });
    return run;
  }

  run(subject, jobs, more) {
    return this.#attempt(this.github.addRun(subject, [], { created_at: this.#tick(), ...more }), jobs);
  }

  /** Builds GitHub's test merge with today's main. No ref holds that commit afterwards. */
  runMerged(pull, jobs) {
    this.repo.git('checkout', '--quiet', '--detach', this.main);
    this.repo.git('merge', '--quiet', '--no-ff', '--message', 'Merge', pull.head.sha);
    const merge = this.repo.git('rev-parse', 'HEAD').trim();
    this.repo.git('checkout', '--quiet', '--detach', this.main);
    return this.#attempt(this.github.addRun(pull, [], { created_at: this.#tick() }), jobs, merge);
  }

  rerun(run, jobs) {
    return this.#attempt(Object.assign(run, { run_attempt: run.run_attempt + 1 }), jobs);
  }

  /** Without `jobs`, the push starts no run. */
  pushToMain(edits, jobs) {
    this.main = this.#commitOn(this.main, edits);
    this.repo.git('branch', '--force', 'main', this.main);
    return jobs && this.run({ sha: this.main }, jobs);
  }

  open(number, author, edits, jobs) {
    const pull = this.github.addPull({ number, author, base: this.main, head: this.#commitOn(this.main, edits) });
    // Whatever is read of it today is its last state.
    Object.assign(pull, { created_at: this.#tick(), state: 'closed' });
    return { pull, run: this.run(pull, jobs) };
  }

  /** Replaces the pull request's commit with one that has these edits on today's main. */
  forcePush(pull, edits, jobs) {
    const head = this.#commitOn(this.main, edits);
    pull.base.sha = this.main;
    return this.run(this.github.push(pull, head, this.repo.listFiles(this.main, head)), jobs);
  }
}

export const failsToLink = [{ log: jobLog(ninjaLog(windowsLink())) }];
export const failsTest = (message) => [{ log: testLog(`error: ${message}`) }];

export async function monthOfTheMill() {
  const history = await History.start();
  const { github } = history;

  // Before the period.
  history.daysAgo(35).open(1, 'ada', DROP_GRAIN, failsToLink);

  // Its log has expired.
  history.daysAgo(29).open(2, 'ada', DROP_GRAIN, failsToLink);
  const expired = String(github.jobs.at(-1).id);
  github.intercept = ({ route, id }) => (route.endsWith('/logs') && id === expired ? 410 : undefined);

  // A real fault, which the next push takes back. Today the pull request changes only a document.
  history.forcePush(history.daysAgo(26).open(3, 'bo', DROP_GRAIN, failsToLink).pull, EDIT_DOCS, PASSES);

  // A flaky link, which a re-run cures.
  history.rerun(history.daysAgo(23).open(4, 'cy', EDIT_SAIL, failsToLink).run, PASSES);

  // Main is broken, and is fixed later.
  history.daysAgo(20).pushToMain({ 'grain/weigh.cpp': ['25', '26'] }, failsTest('expected 52, got 54'));
  history.open(5, 'di', EDIT_AXLE, failsTest('expected 52, got 54'));
  history.daysAgo(19).pushToMain({ 'grain/weigh.cpp': ['26', '25'] }, PASSES);

  // Something outside breaks a test. Main shows that only after the pull request's run.
  history.daysAgo(16).open(6, 'ed', EDIT_AXLE, failsTest('the certificate of the granary has expired'));
  history.pushToMain({ 'NEWS.md': 'Harvest\n' }, failsTest('the certificate of the granary has expired'));
  history.daysAgo(15).pushToMain({ 'NEWS.md': 'Renewed\n' }, PASSES);

  // A flaky link again, but the author pushes other edits and never re-runs. That looks like a fix.
  history.forcePush(history.daysAgo(12).open(7, 'cy', EDIT_SAIL, failsToLink).pull, EDIT_AXLE, PASSES);

  // A real fault, whose author never comes back.
  history.daysAgo(9).open(8, 'flo', DROP_GRAIN, failsToLink);

  // A flaky link, and a rebase with the same edits passes.
  const { pull } = history.daysAgo(6).open(9, 'gil', EDIT_SAIL, failsToLink);
  history.pushToMain({ 'NEWS.md': 'Wind\n' }, PASSES);
  history.forcePush(pull, EDIT_SAIL, PASSES);

  // A pull request that passes, and a red run of main that belongs to none.
  history.daysAgo(3).open(10, 'hal', EDIT_DOCS, PASSES);
  history.pushToMain({ 'NEWS.md': 'Rain\n' }, failsToLink);
  return history;
}
