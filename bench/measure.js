import { spawnSync } from 'node:child_process';

/** `against` is the command line of another build, which then does each triage too. */
export const settings = { runs: 3, against: undefined };
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** Wall seconds, CPU seconds with those of child processes, and for Node the peak memory of the process in MiB. */
function measureOnce([program, ...args]) {
  const options = program === process.execPath ? ['--import', REPORT_MEMORY] : [];
  const started = performance.now();
  const { stdout, stderr } = spawnSync(
    'bash',
    ['-c', '"$@"; LC_ALL=C; times >&2', 'bash', program, ...options, ...args],
    {
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    },
  );
  const seconds = (performance.now() - started) / 1000;
  const times = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const cpu = times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  return { seconds, cpu, mebibytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024, stdout, stderr };
}

/** The median of a few runs of each command. They take turns, so that a busy moment slows them alike. */
function measureEach(commands) {
  const rounds = Array.from({ length: settings.runs }, () => commands.map(measureOnce));
  return commands.map((_, index) => {
    const median = (key) => rounds.map((round) => round[index][key]).sort((a, b) => a - b)[settings.runs >> 1];
    return { ...rounds[0][index], seconds: median('seconds'), cpu: median('cpu'), mebibytes: median('mebibytes') };
  });
}

export const measure = (program, args) => measureEach([[program, ...args]])[0];

export function measureCli(args) {
  const programs = ['dist/cli.js', settings.against].filter(Boolean);
  const [result, other] = measureEach(programs.map((program) => [process.execPath, program, ...args]));
  return { ...result, other };
}

/** Times a triage, and refuses a result that is fast for being wrong or unfinished. */
export function measureTriage(args, isRight) {
  const result = measureCli([...args, '--format', 'json']);
  const report = result.stdout && JSON.parse(result.stdout);
  if (!report || report.notes.some((note) => note.includes('time limit')) || !isRight(report))
    throw new Error(`wrong result: ${result.stderr}${result.stdout.slice(0, 2000)}`);
  return result;
}

const ratioOf = (result, baseline, name) =>
  `${(result.seconds / baseline.seconds).toFixed(2)} x ${name} (CPU ${(result.cpu / baseline.cpu).toFixed(2)} x)`;

export function show(name, result, baseline, baselineName) {
  const { seconds, mebibytes, other } = result;
  const ratios = [
    baseline && ratioOf(result, baseline, baselineName),
    other && ratioOf(result, other, 'the other build'),
  ];
  const memory = mebibytes ? `${mebibytes.toFixed(0).padStart(5)} MiB` : ' '.repeat(9);
  console.log(`${name.padEnd(44)} ${seconds.toFixed(2).padStart(6)} s ${memory}  ${ratios.filter(Boolean).join(', ')}`);
}
