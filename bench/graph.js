import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { measure, measureTriage, show } from './measure.js';

const FOLDERS = ['llvm', 'clang', 'lld', 'cmake', 'third-party'];
const EDITED = 'llvm/tools/llvm-as/CMakeLists.txt';

/** Commits are made in a scratch repository that borrows the clone's objects, so the clone is only read. */
function prepare(clone, dir) {
  execFileSync('git', ['init', '--quiet', '--bare', dir]);
  const git = (args, input, cwd = dir) =>
    execFileSync('git', ['-C', cwd, '-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], {
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 30,
    });
  fs.writeFileSync(
    path.join(dir, 'objects/info/alternates'),
    git(['rev-parse', '--path-format=absolute', '--git-path', 'objects'], '', clone),
  );
  const listed = git(['ls-tree', '-r', process.env.BENCH_REV ?? 'HEAD', ...FOLDERS], '', clone)
    .trim()
    .split('\n');
  const found = git(['cat-file', '--batch-check'], listed.map((entry) => `${entry.split(/\s/)[2]}\n`).join('')).split(
    '\n',
  );
  const entries = listed.filter((_, index) => !found[index].endsWith('missing'));
  const commit = (lines) => {
    git(['update-index', '--index-info'], `${lines.join('\n')}\n`);
    return git(['commit-tree', git(['write-tree']).trim(), '-m', 'Bench']).trim();
  };
  const withChange = (lines) => {
    const base = commit(lines);
    const blob = git(
      ['hash-object', '-w', '--stdin'],
      git(['show', `${base}:${EDITED}`]).replace('  BitWriter\n', ''),
    ).trim();
    return { base, head: commit([`100644 ${blob}\t${EDITED}`]), files: lines.length };
  };
  // Inside the project that is built, where no file can be passed over.
  const copies = Array.from({ length: 9 }, (_, copy) =>
    entries.map((entry) => entry.replace('\t', `\tllvm/copy${copy}/`)),
  ).flat();
  return { git, usual: withChange(entries), large: withChange([...entries, ...copies]) };
}

/** Members with no parameters, from all over the tree. */
function sampleSymbols(git, commit, count) {
  const lines = git([
    'grep',
    '-h',
    '-o',
    '-E',
    '^[a-z]+ [A-Z][A-Za-z]+::[a-z][A-Za-z]+\\(\\)( const)? \\{',
    commit,
    '--',
    'llvm/lib/*.cpp',
  ])
    .trim()
    .split('\n');
  return Array.from(
    { length: count },
    (_, index) => `llvm::${lines[Math.floor((index * lines.length) / count)].replace(/^\w+ | \{$/g, '')}`,
  );
}

export function benchGraph(clone, folder) {
  const dir = path.join(folder, 'repo.git');
  const { git, usual, large } = prepare(clone, dir);
  const triage = ({ base, head }, symbols) => {
    const log = path.join(folder, 'link.log');
    const errors = symbols.map(
      (symbol) =>
        `ld.lld: error: undefined symbol: ${symbol}\n>>> referenced by tools/llvm-as/CMakeFiles/llvm-as.dir/llvm-as.cpp.o:(main)`,
    );
    fs.writeFileSync(log, ['FAILED: bin/llvm-as', 'c++ @llvm-as.rsp -o bin/llvm-as', ...errors].join('\n'));
    return measureTriage(
      ['--log', log, '--repo', dir, '--base', base, '--head', head],
      ({ failures }) => failures[0].fix?.library === 'LLVMBitWriter',
    );
  };
  const grep = ({ head }) => measure('git', ['-C', dir, 'grep', '-F', '-l', 'writeStrtab', head]);
  const symbol = 'llvm::BitcodeWriter::writeStrtab()';
  const [baseline, one] = [grep(usual), triage(usual, [symbol])];
  show(`git grep -F, ${usual.files} files`, baseline);
  show('one undefined symbol', one, baseline, 'git grep');
  show('200 undefined symbols', triage(usual, [symbol, ...sampleSymbols(git, usual.head, 199)]), one, 'one symbol');
  show(`git grep -F, ${large.files} files`, grep(large), baseline, 'the usual tree');
  show('one undefined symbol, ten times the files', triage(large, [symbol]), one, 'the usual tree');
}
