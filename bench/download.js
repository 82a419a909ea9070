// npm run bench:download -- PATH [WORDS]: what the action downloads for one triage, from git's own HTTP server on loopback.
// PATH is a clone that has LLVM's sources with their tests. BENCH_REV names its commit. WORDS picks scenarios by name.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serveGit } from '../__tests__/support/git-server.js';
import { loadSource } from '../scripts/load-source.js';
import { Monorepo } from './monorepo.js';
import { SCENARIOS } from './scenarios.js';

/** The part of the action that reads the repository and makes the verdict. */
const MODULES = [
  'github/read/snapshots.ts',
  'git/repository.ts',
  'model/config.ts',
  'model/bytes.ts',
  'triage/triage.ts',
  'cpp/build-model.ts',
];

async function benchDownload(clone, words, folder) {
  const { SnapshotSource, EMPTY_CONFIG, Repository, bytesOf, triage, cppModel } = await loadSource(MODULES, folder);
  const repo = new Monorepo(clone, folder);
  const base = repo.newBase('main');
  console.log(`Downloads for one triage, ${repo.paths.length} files`);
  for (const { name, log, edits } of SCENARIOS.filter((scenario) => scenario.name.includes(words))) {
    const head = repo.commit(base, edits, 'topic');
    const server = await serveGit({ 'llvm/llvm-project': repo.dir }, path.join(folder, 'requests'));
    const github = { repositoryUrl: `${server.url}/llvm/llvm-project`, host: {} };
    const source = new SnapshotSource(github, { temporaryFolder: folder, stallSeconds: 300 });
    const { findings, commits, notes } = await triage({
      model: cppModel,
      jobs: [{ log: { name, format: 'log', open: async () => bytesOf(log) }, attachments: [] }],
      change: new Repository(repo.dir).change(base, head),
      config: EMPTY_CONFIG,
      settings: { options: {}, sourceDir: 'llvm' },
      openRepository: async (failures) => source.between(base, head, failures, 'main'),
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
