import { block, type Section, type TestReader } from '../reader.ts';
import type { TestResults } from '../results.ts';

const RESULT = /^\d{1,6}\/\d{1,6} (\S.{0,500}?) {1,200}(FAIL|ERROR|TIMEOUT|UNEXPECTEDPASS) {1,40}\d{1,9}\.\d\d ?s\b/;
const COMMAND = /^>>> (?:\w{1,100}=\S{0,2000} ){0,50}(.+)/;
const OUTPUT_START = /^(?:―{5,}|-{5,}) (?:✀|8<) /;
/** Meson draws it with hyphens where the console has no Unicode. Catch2's own rule is 79 wide. */
const OUTPUT_END = /^(?:―{40,}|-{78}|-{80})$/;

const RUNNING = /^\d{1,6}\/\d{1,6} (\S.{0,500}?) {1,200}RUNNING$/;
const ANY_RESULT = /^\d{1,6}\/\d{1,6} \S.{0,700} [A-Z]{2,14} {1,40}\d{1,9}\.\d\d ?s\b/;
/** In testlog.txt, which a job often prints after a failure. */
const ENTRY = /^={20,40} \d{1,6}\/\d{1,6} ={20,40}$/;
const ENTRY_END = /^={78}$/;
const STREAM = /^-{20,40} std(?:out|err) -{20,40}$/;

function add(results: TestResults, resultLine: string, commandLine: string, output: string[]): void {
  const [, name, status] = RESULT.exec(resultLine) ?? [];
  const command = COMMAND.exec(commandLine)?.[1];
  if (name && status)
    results.addProgramOrCases({
      framework: 'meson',
      name,
      status,
      output,
      resultLine,
      program: command?.split(' ')[0],
      commands: command ? [command] : undefined,
    });
}

function afterResult(resultLine: string, results: TestResults): Section {
  let isInOutput = false;
  const endsBefore = (next: string): boolean => {
    isInOutput ||= OUTPUT_START.test(next);
    return !isInOutput && next !== '' && !COMMAND.test(next);
  };
  return block({ endsBefore, endsWith: (next) => isInOutput && OUTPUT_END.test(next) }, (lines) => {
    const output = isInOutput ? lines.slice(lines.findIndex((line) => OUTPUT_START.test(line.trim())) + 1) : [];
    add(results, resultLine, lines[0] ?? '', output);
  });
}

/** With `--verbose` and one test at a time, the output comes before the result. */
function beforeResult(name: string, commandLine: string, results: TestResults): Section {
  return block({ endsWith: (next) => ANY_RESULT.test(next) }, (lines, resultLine) => {
    const output = lines.filter((line) => !OUTPUT_END.test(line));
    if (resultLine) add(results, resultLine, commandLine, output);
    else results.addProgramOrCases({ framework: 'meson', name, status: 'did not finish', output });
  });
}

/** An entry adds the output to a test that is known to have failed. It does not say itself whether a failure was expected. */
function logEntry(name: string, status: string, results: TestResults): Section {
  return block({ endsWith: (next) => ENTRY_END.test(next) }, (lines) => {
    const start = lines.findIndex((line) => STREAM.test(line));
    if (start >= 0) results.addProgramOrCases({ framework: 'meson', name, status, output: lines.slice(start + 1) });
  });
}

export const meson: TestReader = {
  words: [' FAIL ', ' ERROR  ', 'TIMEOUT', 'UNEXPECTEDPASS'],
  open(text, { before, results }) {
    if (RESULT.test(text)) return afterResult(text, results);
    const running = OUTPUT_START.test(text) && RUNNING.exec(before.at(-2)?.trim() ?? '')?.[1];
    if (running) return beforeResult(running, before.at(-1) ?? '', results);
    if (!text.startsWith('test:  ') || !ENTRY.test(before.at(-1) ?? '')) return undefined;
    const name = text.slice('test:'.length).trim();
    const status = results.mentionOf(name)?.status;
    return status === undefined ? undefined : logEntry(name, status, results);
  },
};
