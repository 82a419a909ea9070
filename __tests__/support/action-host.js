// Runs the built action again and again. Its libraries load once, which is most of what a new process would cost.

// No test needs to sit through the client's two pauses before a retry, nor Octokit's many timers of no length.
const PAUSES = [0, 250, 1000];
const { setTimeout: wait } = globalThis;
globalThis.setTimeout = (work, delay, ...rest) =>
  PAUSES.includes(delay) ? setImmediate(work, ...rest) : wait(work, delay, ...rest);

let runs = 0;
process.on('message', async (env) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.exitCode = 0;
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) process[name].write = (text) => Boolean((output[name] += text));
  await import(`${process.argv[2]}?run=${runs++}`);
  process.send({ status: process.exitCode, ...output });
});
process.on('disconnect', () => process.exit());
