// A job's log together with the steps that GitHub's API reports for it.
const START = Date.parse('2026-03-04T05:00:00Z');
const stampAt = (seconds) => new Date(START + seconds * 1000).toISOString().replace('Z', '0000Z');
const wholeSecond = (seconds) => stampAt(seconds).replace(/\.\d+/, '');

export const exitLine = (status = 1) => `##[error]Process completed with exit code ${status}.`;

export const scriptHeading = (script, shell = '/usr/bin/bash -e {0}', env = []) => [
  `##[group]Run ${script.split('\n')[0]}`,
  ...script.split('\n').map((line) => `\x1b[36;1m${line}\x1b[0m`),
  `shell: ${shell}`,
  ...(env.length > 0 ? ['env:', ...env.map((line) => `  ${line}`)] : []),
  '##[endgroup]',
];

export const actionHeading = (action, ...inputs) => [
  `##[group]Run ${action}`,
  'with:',
  ...inputs.map((line) => `  ${line}`),
  '##[endgroup]',
];

/** Each step prints its heading as it starts, and its output as it ends. It starts at `at`, or after the one before it. */
export function timedJob(steps) {
  let now = 0.1;
  const lines = [];
  const reported = steps.map(
    ({ name, heading = [], output = [], seconds = 5, at = now, conclusion = 'success' }, index) => {
      const end = at + seconds;
      lines.push(...heading.map((text) => [at + 0.001, text]));
      lines.push(...output.flatMap((text) => text.split('\n')).map((text) => [end - 0.001, text]));
      now = Math.max(now, end);
      const times = { started_at: wholeSecond(at), completed_at: wholeSecond(end) };
      return { number: index + 1, name, status: 'completed', conclusion, ...times };
    },
  );
  const log = lines.sort(([a], [b]) => a - b).map(([time, text]) => `${stampAt(time)} ${text}\r\n`);
  return { log: `\ufeff${log.join('')}`, steps: reported };
}
