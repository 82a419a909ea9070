import { execFileSync } from 'node:child_process';

/** Stages that many files in a folder. They stay out of the work tree, so their paths may be of any length. */
export function stagePadding(repo, count, folder = 'vendor') {
  const git = (input, ...args) => execFileSync('git', args, { cwd: repo.dir, input, encoding: 'utf8' });
  const blob = git('int padding();\n', 'hash-object', '-w', '--stdin').trim();
  const paths = Array.from({ length: count }, (_, index) => `${folder}/padding${index}.h\n`);
  git(paths.map((path) => `100644 ${blob}\t${path}`).join(''), 'update-index', '--index-info');
  git(paths.join(''), 'update-index', '--skip-worktree', '--stdin');
}
