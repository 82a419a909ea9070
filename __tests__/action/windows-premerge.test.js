import { describe, expect, it } from 'vitest';
import { LoopbackGitHub } from '../support/github.js';
import { runAction } from '../support/processes.js';
import { Repo } from '../support/repo.js';
import { FAILED_LINK, FAILED_PIP, LLVM, windowsPremergeJob } from '../support/windows-premerge.js';

const ADD_TOOLS = { 'llvm/runtimes/CMakeLists.txt': ['llvm-link', 'llvm-link llvm-offload-binary'] };
const DELETE_SOURCE = {
  'llvm/lib/MC/MCDisassembler/MCRelocationInfo.cpp': null,
  'llvm/lib/MC/MCDisassembler/CMakeLists.txt': ['  MCRelocationInfo.cpp\n', ''],
};

async function triaged(edits, output) {
  const repo = new Repo(LLVM);
  const github = await LoopbackGitHub.start({ repo });
  const head = repo.commit(edits);
  const pull = github.addPull({ base: repo.root, head, files: repo.listFiles(repo.root, head) });
  repo.git('checkout', '--quiet', '-b', 'merged', repo.root);
  repo.git('merge', '--quiet', '--no-ff', '-m', 'Merge', head);
  const merge = repo.git('rev-parse', 'HEAD').trim();
  github.addRun(pull, [windowsPremergeJob(merge, output), { name: 'Build and Test Linux', conclusion: 'success' }]);
  const { report } = await runAction(github);
  expect(report.commits).toEqual({ base: repo.root, head: merge });
  expect(github.ourComments()).toHaveLength(1);
  const comment = github.ourComments()[0].body;
  expect(comment.split('<details>')[0]).not.toMatch(/is not recognized|`#`|cannot stat|CreateArtifact/);
  return { failures: report.failures, comment, labels: github.labels() };
}

describe("the whole log of a job like LLVM's on Windows", () => {
  it('gets the label, and one problem, for a link that should have worked', async () => {
    const { failures, comment, labels } = await triaged(ADD_TOOLS, FAILED_LINK);
    expect(failures).toMatchObject([{ target: 'bin/llvm-mca.exe', verdict: 'infrastructure', cause: 'link-flake' }]);
    expect(labels).toEqual(['infrastructure']);
    expect(comment).toMatch(/not caused by this PR[^]*LLVMMCDisassembler[^]*#step:4:1/);
  });

  it('blames a pull request that deletes the source', async () => {
    const { failures, comment, labels } = await triaged(DELETE_SOURCE, FAILED_LINK);
    expect(failures).toMatchObject([{ target: 'bin/llvm-mca.exe', verdict: 'related', cause: 'missing-definition' }]);
    expect(labels).toEqual([]);
    expect(comment).toContain('MCRelocationInfo.cpp');
  });

  it('shows an outage of the package index before the exit trap', async () => {
    const { failures, comment, labels } = await triaged(ADD_TOOLS, FAILED_PIP);
    expect(failures).toMatchObject([{ verdict: 'infrastructure', cause: 'runner-fault' }]);
    expect(labels).toEqual(['infrastructure']);
    expect(comment).toContain('too many 503 error responses');
  });
});
