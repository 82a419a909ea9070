// What a command starts, as far as names show it, and what it does after a check has failed.
import path from 'node:path';
import { memoize } from '../model/memoize.ts';
import { isScript } from './carry-over/file-kinds.ts';
import { scriptsIn } from './narrow/rewrite.ts';
import type { Job } from './trials.ts';
import type { Checkout } from './work-tree/checkout.ts';

const KEEPS_A_STATUS = /\$\?|\|\|[^|\n]*\w=|set \+e|^\s*\w+=1\b|then .*\w=1\b/m;
const STARTS_PROGRAMS = /\b(?:subprocess|child_process|os\.system)\b/;
const RUNS_ALL_TESTS = /\b(?:ctest|lit|pytest|unittest|jest|vitest|mocha|go test)\b| --(?:test|no-fail-fast)\b/;
const PACKAGE_SCRIPT = /^(?:p?npm|yarn) [^&;]*$/;
const MAY_STOP = /&&|;| -\w?[xb]\b| -f$|--(?:maxfail|exitfirst|bail|stop-on)|(?<!no-)fail-?fast/;
const HAS_STOPPED = /stopping after|Interrupted|^panic: |\[(?:build|setup) failed\]|\bNot Run\b/m;

export interface Started {
  /** The command, with the scripts of package.json that it names. */
  line: string;
  files: [path: string, text: string][];
}

/** The tracked files that a script names, with their text. */
export function filesNamedIn(script: string, cwd: string, checkout: Checkout): Started['files'] {
  const tracked = checkout.repository.tree(checkout.head).files;
  return (script.match(/[\w./-]+/g) ?? [])
    .map((word) => path.relative(checkout.top, path.resolve(cwd, word)))
    .flatMap((file) => (tracked.has(file) ? [[file, checkout.textOf(checkout.head, file)]] : []));
}

export const startedBy = memoize(({ checkout, command, cwd }: Job): Started => {
  const own = [command].flat().join(' ');
  const [[, manifest] = []] = /\b(?:p?npm|yarn)\b/.test(own) ? filesNamedIn('package.json', cwd, checkout) : [];
  const scripts = Object.entries(scriptsIn(manifest)).flatMap(([name, script]) =>
    own.includes(name.replace(/^post(?=.)/, '')) ? String(script) : [],
  );
  const line = [own, ...scripts].join('\n');
  return { line, files: filesNamedIn(line, cwd, checkout) };
});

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
  return more.length > 0 || !RUNS_ALL_TESTS.test(only) || MAY_STOP.test(only) || HAS_STOPPED.test(job.first.output);
}
