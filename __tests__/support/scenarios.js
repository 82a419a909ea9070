import { DOCS_FILES, LoopbackGitHub } from './github.js';
import { compileEdge, jobLog, litFailure, ninjaLog, windowsLink } from './logs.js';
import { EDIT_SAIL, MILL } from './mill.js';
import { Repo } from './repo.js';

export const LINK_LOG = jobLog(ninjaLog(windowsLink()));
export const CODE_FILES = [
  {
    filename: 'wheel/axle.cpp',
    status: 'modified',
    patch: '@@ -2 +2 @@\n-int grease() { return 2; }\n+int grease() { return 3; }',
  },
];

export const testLog = (message) => jobLog(litFailure('Mill :: turn/slow.test', message));

/** A fork's pull request with these edits to the mill, whose Windows job fails to link. */
export async function failedLink(edits = EDIT_SAIL, { log = LINK_LOG, files = MILL, ...options } = {}) {
  const repo = new Repo(files);
  const github = await LoopbackGitHub.start({ repo, ...options });
  const head = repo.commit(edits);
  const pull = github.addPull({ base: repo.root, head, files: repo.listFiles(repo.root, head) });
  const run = github.addRun(pull, [{ log }, { name: 'Linux', conclusion: 'success' }]);
  const pushAgain = (more, jobs = [{ log }]) => {
    const next = repo.commit(more);
    return github.addRun(github.push(pull, next, repo.listFiles(repo.root, next)), jobs);
  };
  return { github, repo, pull, run, pushAgain };
}

/** A pull request that changes code, and whose Linux job ends as given. */
export async function failedJob(job, pullOptions) {
  const github = await LoopbackGitHub.start();
  const pull = github.addPull({ files: CODE_FILES, ...pullOptions });
  return { github, pull, run: github.addRun(pull, [{ name: 'Linux', ...job }]) };
}

/** Its step calls no script of the project, so that it can be excused without the repository. */
export const FULL_DISK = jobLog('tar: No space left on device').replaceAll('./build.sh', 'tar xf sdk.tar');
export const PASS = [{ conclusion: 'success' }];

/** A pull request that changes only a document, and whose Linux job runs out of disk. */
export const fullDisk = () => failedJob({ log: FULL_DISK }, { files: DOCS_FILES });

export const COMPILE_ERROR = compileEdge(
  'wheel/CMakeFiles/axle.dir/axle.cpp.o',
  'wheel/axle.cpp',
  "wheel/axle.cpp:2:24: error: expected ';' after return statement",
);

/** Every job runs out of disk but the last, which meets the pull request's compile error. */
export async function matrixOf(size) {
  const { github, run } = await failedJob({ conclusion: 'success' });
  const jobs = Array.from({ length: size - 1 }, (_, shard) => ({ name: `test (linux, ${shard})`, log: FULL_DISK }));
  github.finishAttempt(run, [...jobs, { name: 'build (windows, debug)', log: jobLog(ninjaLog(COMPILE_ERROR)) }]);
  return github;
}
