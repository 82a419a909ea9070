// npm run bench [-- PATH]: PATH is a clone that has LLVM's sources, such as llvm/llvm-project or ziglang/zig-bootstrap.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { benchExperiments } from './experiments.js';
import { benchGraph } from './graph.js';
import { benchLogs } from './logs.js';

const [clone] = process.argv.slice(2);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'triage-bench-'));
console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}`);
try {
  benchLogs(folder);
  benchExperiments(folder);
  if (clone) benchGraph(path.resolve(clone), folder);
  else console.log('Give the path of a clone of LLVM to measure the build graph too.');
} finally {
  fs.rmSync(folder, { recursive: true });
}
