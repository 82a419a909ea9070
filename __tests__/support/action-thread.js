// Runs the built action again and again. Its libraries load once, which is most of what a new process would cost.
import { parentPort, workerData } from 'node:worker_threads';

// The pauses between retries last up to a second, and no test needs to sit through them.
const { setTimeout: wait } = globalThis;
let keepsPauses = false;
globalThis.setTimeout = (work, delay, ...rest) => wait(work, !keepsPauses && delay <= 1000 ? 0 : delay, ...rest);

let runs = 0;
parentPort.on('message', async (env) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  keepsPauses = env.INPUT_TIMEOUT?.endsWith('s');
  process.exitCode = 0;
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) process[name].write = (text) => Boolean((output[name] += text));
  await import(`${workerData}?run=${runs++}`);
  parentPort.postMessage({ status: process.exitCode, ...output });
});
