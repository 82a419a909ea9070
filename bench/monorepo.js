// The repository that the benchmarks run on: LLVM's sources from a clone, with a made-up history.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const FOLDERS = ['llvm', 'clang', 'lld', 'cmake', 'third-party'];
const HISTORY = 150;

export const addFunction = (text) => `${text}\nstatic int benchValue() { return 1; }\n`;

/** That many items, taken at even steps. */
export const spread = (items, count) =>
  Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);

function resolve(clone, revision) {
  const args = ['-C', clone, 'rev-parse', '--verify', '--quiet', `${revision}^{commit}`];
  return spawnSync('git', args, { encoding: 'utf8' }).stdout.trim() || undefined;
}

/** The commits are made in a repository that borrows the clone's objects, so the clone is only read. */
export class Monorepo {
  #entries;
  #branches = 0;
  #main;

  /** `update` names a very large commit, which the clone may lack. */
  constructor(clone, folder, update) {
    const dir = path.join(folder, 'repo.git');
    Object.assign(this, { dir, folder, update: update && resolve(clone, update) });
    execFileSync('git', ['init', '--quiet', '--bare', dir]);
    const objects = this.git(['rev-parse', '--path-format=absolute', '--git-path', 'objects'], '', clone);
    fs.writeFileSync(path.join(dir, 'objects/info/alternates'), objects);
    const listed = this.git(['ls-tree', '-r', '-z', process.env.BENCH_REV ?? 'HEAD', ...FOLDERS], '', clone)
      .split('\0')
      .filter(Boolean);
    // A partial clone may lack its largest files.
    const ids = listed.map((entry) => `${entry.split(/\s/)[2]}\n`).join('');
    const found = this.git(['cat-file', '--batch-check'], ids).split('\n');
    this.#entries = listed.filter((_, index) => !found[index].endsWith('missing'));
    this.paths = this.#entries.map((entry) => entry.split('\t')[1]);
    this.sources = this.paths.filter((file) => /\/lib\/.*\.cpp$/.test(file));
  }

  git(args, input, cwd = this.dir) {
    const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com'];
    return execFileSync('git', ['-C', cwd, ...identity, ...args], { input, encoding: 'utf8', maxBuffer: 1 << 30 });
  }

  /** The sources of LLVM's and Clang's libraries, each with the target that compiles it. */
  compiledSources(commit) {
    const pattern = '^add_(llvm_component|clang)_library.(LLVM|clang)[A-Za-z]+';
    const declared = this.git(['grep', '-o', '-E', pattern, commit, '--', '*/lib/*CMakeLists.txt']);
    const targets = new Map(
      [...declared.matchAll(/:(.+)\/CMakeLists\.txt:.*\((\w+)/g)].map(([, folder, target]) => [folder, target]),
    );
    return this.sources
      .map((file) => [file, targets.get(path.posix.dirname(file))])
      .filter(([file, target]) => target && !/\/(?:Target|Support|ExecutionEngine)\//.test(file));
  }

  mainBranch() {
    return (this.#main ??= this.newBase('main'));
  }

  /** Makes a branch and returns its newest commit. The copies lie inside the project that is built. */
  newBase(branch, copies = 0) {
    const copied = Array.from({ length: copies }, (_, copy) =>
      this.#entries.map((entry) => entry.replace('\t', `\tllvm/copy${copy}/`)),
    );
    this.git(['read-tree', '--empty']);
    this.git(['update-index', '-z', '--index-info'], `${[this.#entries, ...copied].flat().join('\0')}\0`);
    const root = this.git(['commit-tree', this.git(['write-tree']).trim(), '-m', 'Start']).trim();
    const history = spread(this.sources, HISTORY).map((file) => ({ [file]: addFunction }));
    return this.#import(branch, root, history);
  }

  /** `edits` gives each file a function from its old text to its new one. */
  commit(parent, edits, branch = `topic-${this.#branches++}`) {
    return this.#import(branch, parent, [edits]);
  }

  #textsOf(commit, files) {
    const input = files.map((file) => `${commit}:${file}\n`).join('');
    const texts = this.git(['cat-file', '--batch=<next file>'], input).split('<next file>\n').slice(1);
    return new Map(files.map((file, index) => [file, texts[index].slice(0, -1)]));
  }

  #import(branch, parent, commits) {
    const texts = this.#textsOf(parent, commits.flatMap(Object.keys));
    const stream = commits.map((edits, index) => {
      const files = Object.entries(edits).map(([file, edit]) => {
        const text = edit(texts.get(file));
        return `M 100644 inline ${file}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
      });
      const opening = `commit refs/heads/${branch}\ncommitter bench <bench@example.com> 0 +0000\ndata 5\nEdit\n`;
      return `${opening}${index === 0 ? `from ${parent}\n` : ''}${files.join('')}\n`;
    });
    this.git(['fast-import', '--quiet', '--force'], stream.join(''));
    return this.git(['rev-parse', branch]).trim();
  }
}
