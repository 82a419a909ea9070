// What a command does after one of its checks has failed.
import { isScript } from './carry-over/file-kinds.ts';
import { startedBy } from './scripts.ts';
import type { Job } from './trials.ts';

const KEEPS_A_STATUS = /\$\?|\|\|[^|\n]*\w=|set \+e|^\s*\w+=1\b|then .*\w=1\b/m;
const STARTS_PROGRAMS = /\b(?:subprocess|child_process|os\.system)\b/;
const RUNS_ALL_TESTS = /\b(?:ctest|lit|pytest|unittest|jest|vitest|mocha|go test)\b| --(?:test|no-fail-fast)\b/;
const PACKAGE_SCRIPT = /^(?:p?npm|yarn) [^&;]*$/;
const MAY_STOP = /&&|;| -\w?[xb]\b| -f$|--(?:maxfail|exitfirst|bail|stop-on)|(?<!no-)fail-?fast/;
const HAS_STOPPED = /stopping after|Interrupted|^panic: |\[(?:build|setup) failed\]|\bNot Run\b/m;

/** A script that goes on after a check has failed may say little or nothing of that check. */
export function joinsSeveralChecks(job: Job): boolean {
  const { line, files } = startedBy(job);
  return (
    KEEPS_A_STATUS.test(line) ||
    files.some(([file, text]) => (isScript(file) ? STARTS_PROGRAMS : KEEPS_A_STATUS).test(text))
  );
}

/** Only a single runner that goes on after a failure is known to have run all of its checks. */
export function mayHaveStoppedEarly(job: Job): boolean {
  const [only = '', ...more] = startedBy(job)
    .line.split('\n')
    .filter((each) => each.trim() !== '' && !PACKAGE_SCRIPT.test(each));
  return (
    job.afterwards !== undefined ||
    more.length > 0 ||
    !RUNS_ALL_TESTS.test(only) ||
    MAY_STOP.test(only) ||
    HAS_STOPPED.test(job.first.output)
  );
}
