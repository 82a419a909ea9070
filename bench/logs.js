import fs from 'node:fs';
import path from 'node:path';
import { LOG_KINDS, PROGRESS } from './log-kinds.js';
import { measure, measureTriage, show } from './measure.js';

const COUNT_LINES = `let n = 0; require('readline').createInterface({ input: require('fs').createReadStream(process.argv[1]), crlfDelay: Infinity }).on('line', () => n++);`;
const stamped = (lines) => lines.map((line) => `2026-03-04T05:06:07.1234567Z ${line}\r\n`).join('');

/** The log's one failure is in its middle. */
function writeLog(file, megabytes, { before = [], lines, after = [] }) {
  const block = stamped(lines);
  const half = () => {
    fs.appendFileSync(file, stamped(before));
    for (let written = 0; written < megabytes * 5e5; written += block.length) fs.appendFileSync(file, block);
    fs.appendFileSync(file, stamped(after));
  };
  fs.writeFileSync(file, stamped(['##[group]Run ninja', '##[endgroup]']));
  half();
  fs.appendFileSync(
    file,
    stamped([
      'FAILED: bin/miller',
      'c++ main.o -o bin/miller',
      'ld.lld: error: undefined symbol: mill::weigh(int)',
      '[1/2] Linking',
    ]),
  );
  half();
  fs.appendFileSync(
    file,
    stamped(['ninja: build stopped: subcommand failed.', '##[error]Process completed with exit code 1.']),
  );
}

export function benchLogs(folder, isTenfoldToo) {
  const file = path.join(folder, 'job.log');
  const triage = () =>
    measureTriage(['--log', file], ({ failures }) => failures.length === 1 && failures[0].target === 'bin/miller');
  const [usual] = LOG_KINDS.map((kind) => {
    writeLog(file, 500, kind);
    const [baseline, result] = [measure(process.execPath, ['-e', COUNT_LINES, file]), triage()];
    show(`500 MB of ${kind.name}`, result, baseline, 'readline');
    return result;
  });
  if (isTenfoldToo) {
    writeLog(file, 5000, PROGRESS);
    show(`5,000 MB of ${PROGRESS.name}`, triage(), usual, '500 MB');
  }
  fs.rmSync(file);
}
