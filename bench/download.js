// npm run bench:download -- PATH [WORDS]: what the action downloads for one triage, from git's own HTTP server on loopback.
// PATH is a clone that has LLVM's sources with their tests. BENCH_REV names its commit. WORDS picks scenarios by name.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serveGit } from '../__tests__/support/git-server.js';
import { loadSource } from '../scripts/load-source.js';

/** The part of the action that reads the repository and makes the verdict. */
const MODULES = ['gather/snapshots.ts', 'git/repository.ts', 'model/config.ts', 'text/bytes.ts', 'triage.ts'];
const FOLDERS = ['llvm', 'clang', 'lld', 'cmake', 'third-party'];
const HISTORY = 150;
const COMBINER = 'llvm/lib/Transforms/InstCombine/InstCombineAddSub.cpp';
const CHECKOUT = '/home/runner/work/llvm-project/llvm-project';
const OBJECT = 'lib/Transforms/InstCombine/CMakeFiles/LLVMInstCombine.dir/InstCombineAddSub.cpp.o';
const TEST = 'Transforms/InstCombine/add.ll';

const addFunction = (text) => `${text}\nstatic int benchValue() { return 1; }\n`;
const linkLog = `FAILED: bin/llvm-as
c++ @llvm-as.rsp -o bin/llvm-as
ld.lld: error: undefined symbol: llvm::BitcodeWriter::writeStrtab()
>>> referenced by tools/llvm-as/CMakeFiles/llvm-as.dir/llvm-as.cpp.o:(main)`;
const compileLog = `FAILED: ${OBJECT}
c++ -o ${OBJECT} -c ${CHECKOUT}/${COMBINER}
${CHECKOUT}/${COMBINER}:60:3: error: use of undeclared identifier 'isSignMaskValue'`;
const testLog = `FAIL: LLVM :: ${TEST} (1 of 1)
******************** TEST 'LLVM :: ${TEST}' FAILED ********************
Exit Code: 1

Command Output (stderr):
--
RUN: at line 2: ${CHECKOUT}/build/bin/opt < ${CHECKOUT}/llvm/test/${TEST} -passes=instcombine -S | ${CHECKOUT}/build/bin/FileCheck ${CHECKOUT}/llvm/test/${TEST}
${CHECKOUT}/llvm/test/${TEST}:9:15: error: CHECK-NEXT: expected string not found in input
; CHECK-NEXT: [[V:%.*]] = add nsw i32 [[A:%.*]], 1
--

********************
Failed Tests (1):
  LLVM :: ${TEST}`;

const SCENARIOS = [
  ['a lost link', linkLog, 'llvm/tools/llvm-as/CMakeLists.txt', (text) => text.replace('  BitWriter\n', '')],
  ['a link flake', linkLog, 'lld/ELF/Writer.cpp', addFunction],
  ['a compile error, after an edit to a header', compileLog, 'llvm/include/llvm/IR/Value.h', addFunction],
  ['a compile error, after an edit elsewhere', compileLog, 'lld/ELF/Writer.cpp', addFunction],
  ['a failing test, after an edit to its pass', testLog, COMBINER, addFunction],
  ['a failing test, after an edit elsewhere', testLog, 'llvm/lib/Target/RISCV/RISCVISelLowering.cpp', addFunction],
];

/** The commits are made in a repository that borrows the clone's objects, so the clone is only read. */
function prepare(clone, dir) {
  execFileSync('git', ['init', '--quiet', '--bare', dir]);
  const git = (args, input, cwd = dir) =>
    execFileSync('git', ['-C', cwd, '-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], {
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 30,
    });
  const objects = git(['rev-parse', '--path-format=absolute', '--git-path', 'objects'], '', clone);
  fs.writeFileSync(path.join(dir, 'objects/info/alternates'), objects);
  const listed = git(['ls-tree', '-r', '-z', process.env.BENCH_REV ?? 'HEAD', ...FOLDERS], '', clone)
    .split('\0')
    .filter(Boolean);
  const found = git(['cat-file', '--batch-check'], listed.map((entry) => `${entry.split(/\s/)[2]}\n`).join('')).split(
    '\n',
  );
  const entries = listed.filter((_, index) => !found[index].endsWith('missing'));
  git(['update-index', '-z', '--index-info'], `${entries.join('\0')}\0`);
  const root = git(['commit-tree', git(['write-tree']).trim(), '-m', 'Start']).trim();
  const commit = (branch, parent, file, edit) => {
    const text = edit(git(['cat-file', 'blob', `${parent}:${file}`]));
    const opening = `commit refs/heads/${branch}\nmark :1\ncommitter bench <bench@example.com> 0 +0000\ndata 5\nEdit\n`;
    const change = `from ${parent}\nM 100644 inline ${file}\ndata ${Buffer.byteLength(text)}\n${text}\n\nget-mark :1\n`;
    return git(['fast-import', '--quiet', '--force'], opening + change).trim();
  };
  const sources = entries.map((entry) => entry.split('\t')[1]).filter((file) => /\/lib\/.*\.cpp$/.test(file));
  let base = root;
  for (let index = 0; index < HISTORY; index++)
    base = commit('main', base, sources[Math.floor((index * sources.length) / HISTORY)], addFunction);
  return { base, commit, files: entries.length };
}

async function benchDownload(clone, words, folder) {
  const { SnapshotSource, EMPTY_CONFIG, Repository, bytesOf, triage } = await loadSource(MODULES, folder);
  const dir = path.join(folder, 'server.git');
  const { base, commit, files } = prepare(clone, dir);
  console.log(`Downloads for one triage, ${files} files`);
  for (const [name, log, file, edit] of SCENARIOS.filter(([title]) => title.includes(words))) {
    const head = commit('topic', base, file, edit);
    const server = await serveGit({ 'llvm/llvm-project': dir }, path.join(folder, 'requests'));
    const github = { repositoryUrl: `${server.url}/llvm/llvm-project`, host: {} };
    const source = new SnapshotSource(github, { temporaryFolder: folder, stallSeconds: 300 });
    const { findings, commits, notes } = await triage({
      units: [{ log: { name, format: 'log', open: async () => bytesOf(log) }, attachments: [] }],
      change: new Repository(dir).change(base, head),
      config: EMPTY_CONFIG,
      settings: { options: {}, sourceDir: 'llvm' },
      openRepository: async (_, failures) => source.between(base, head, failures, 'main'),
    });
    source.cleanUp();
    await server.close();
    if (!commits && notes.length > 0) throw new Error(notes.join(' '));
    const megabytes = server.requests().reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
    const batches = server.requests().filter(({ isPack }) => isPack).length;
    const answer = findings[0].leans ? `leans ${findings[0].leans}` : findings[0].cause;
    console.log(
      `${name.padEnd(44)} ${megabytes.toFixed(1).padStart(6)} MB in ${String(batches).padStart(3)} batches  ${answer}`,
    );
  }
}

const [clone, words = ''] = process.argv.slice(2);
if (!clone) throw new Error('Give the path of a clone of LLVM.');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'triage-bench-'));
try {
  await benchDownload(path.resolve(clone), words, folder);
} finally {
  fs.rmSync(folder, { recursive: true });
}
