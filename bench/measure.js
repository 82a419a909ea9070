import { spawnSync } from 'node:child_process';

const RUNS = 3;
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** The median of a few runs: wall seconds, and for Node the peak memory of the process in MiB. */
export function measure(program, args) {
  const runs = Array.from({ length: RUNS }, () => {
    const started = performance.now();
    const { stdout, stderr } = spawnSync(
      program,
      program === process.execPath ? ['--import', REPORT_MEMORY, ...args] : args,
      { encoding: 'utf8', maxBuffer: 1 << 28 },
    );
    return {
      seconds: (performance.now() - started) / 1000,
      mebibytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024,
      stdout,
      stderr,
    };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[Math.floor(RUNS / 2)];
}

/** Times a triage, and refuses a result that is fast for being wrong. */
export function measureTriage(args, isRight) {
  const result = measure(process.execPath, ['dist/cli.js', ...args, '--format', 'json']);
  if (!result.stdout || !isRight(JSON.parse(result.stdout)))
    throw new Error(`wrong result: ${result.stderr}${result.stdout.slice(0, 2000)}`);
  return result;
}

export function show(name, { seconds, mebibytes }, baseline, baselineName) {
  const ratio = baseline ? `${(seconds / baseline.seconds).toFixed(2)} x ${baselineName}` : '';
  console.log(
    `${name.padEnd(40)} ${seconds.toFixed(2).padStart(6)} s ${mebibytes ? `${mebibytes.toFixed(0).padStart(5)} MiB` : ' '.repeat(9)}  ${ratio}`,
  );
}
