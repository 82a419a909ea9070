// npm run bench -- [PATH] [--only ROW,…] [--runs N] [--update COMMIT] [--against OTHER/cli.js]
// PATH is a clone that has LLVM's sources, such as kassane/zig-bootstrap. Without it, a repository is generated.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { benchExperiments } from './experiments.js';
import { generateClone } from './generated-clone.js';
import { benchGraph } from './graph.js';
import { benchGrowth, GROWTH_ROWS } from './growth.js';
import { benchLogs } from './logs.js';
import { settings } from './measure.js';
import { Monorepo } from './monorepo.js';
import { benchStartUp } from './start-up.js';

const ROWS = ['start-up', 'logs', 'huge-log', 'experiments', 'graph', 'huge-tree', ...GROWTH_ROWS];
const { values, positionals } = parseArgs({
  options: {
    only: { type: 'string', default: ROWS.join() },
    runs: { type: 'string', default: '3' },
    // In kassane/zig-bootstrap, this commit updates LLVM from 18 to 19 in 26,062 files.
    update: { type: 'string', default: '17ce655d97' },
    against: { type: 'string' },
  },
  allowPositionals: true,
});
const rows = values.only.split(',').flatMap((row) => (row === 'growth' ? GROWTH_ROWS : row));
if (!rows.every((row) => ROWS.includes(row))) throw new Error(`--only takes growth, ${ROWS.join(', ')}`);
Object.assign(settings, { runs: Number(values.runs), against: values.against });
if (!Number.isInteger(settings.runs) || settings.runs < 1) throw new Error('--runs takes a positive whole number');

const [clone] = positionals;
const has = (...wanted) => wanted.some((row) => rows.includes(row));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'triage-bench-'));

function openRepository() {
  if (clone) return new Monorepo(path.resolve(clone), folder, values.update);
  const generated = path.join(folder, 'generated.git');
  return new Monorepo(generated, folder, generateClone(generated));
}

console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}`);
try {
  if (has('start-up')) benchStartUp();
  if (has('logs', 'huge-log')) benchLogs(folder, has('huge-log'));
  if (has('experiments')) await benchExperiments(folder);
  if (has('graph', 'huge-tree', ...GROWTH_ROWS)) {
    const repo = openRepository();
    benchGrowth(
      GROWTH_ROWS.filter((row) => has(row)),
      repo,
    );
    if (has('graph', 'huge-tree')) {
      if (clone) benchGraph(repo, has('huge-tree'));
      else console.log('Give the path of a clone of LLVM to measure the rows "graph" and "huge-tree" too.');
    }
  }
} finally {
  fs.rmSync(folder, { recursive: true });
}
