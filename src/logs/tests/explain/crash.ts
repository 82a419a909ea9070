import type { Frame } from '../../../model/test-detail.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { type Explainer, findLine } from './explanation.ts';
import { nativeStack } from './native-stack.ts';

const FILE = String.raw`(?<file>(?:[A-Za-z]:)?[^\s:]{1,500})`;
const LINE = String.raw`(?<line>\d{1,9})`;
/** glibc and libstdc++, then macOS and Windows, musl, LLVM's `llvm_unreachable`, and glog's and Abseil's `CHECK`. */
const ASSERTIONS = [
  String.raw`^(?:\S{1,500}: )?${FILE}:${LINE}: (?:(?<function>.{1,900}): )?[Aa]ssertion [\x60'].*failed`,
  String.raw`^Assertion failed: .{1,900}?(?:, function (?<function>\S{1,200}))?, file (?<file>.{1,500}), line ${LINE}`,
  String.raw`^Assertion failed: .{1,900} \(${FILE}: (?<function>\S{1,200}): ${LINE}\)$`,
  String.raw`^UNREACHABLE executed at ${FILE}:${LINE}`,
  String.raw`^\[?F[^\]]{0,80}?[ :]${FILE}[:(]${LINE}\)?\] Check failed: `,
].map((source) => new RegExp(source));

export const isAssertion = (line: string): boolean =>
  /ssertion|UNREACHABLE|Check failed/.test(line) && ASSERTIONS.some((pattern) => pattern.test(line));

export const explainAssertion: Explainer = (lines) => {
  const at = lines.findIndex(isAssertion);
  const line = lines[at];
  const groups = line && ASSERTIONS.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
  if (!line || !groups) return undefined;
  const place = { file: groups.file ?? '', line: Number(groups.line) };
  const isSamePlace = (frame: Frame): boolean =>
    frame.line === place.line && baseName(frame.file ?? '') === baseName(place.file);
  const callers = nativeStack(lines, at);
  return {
    // `llvm_unreachable` prints its reason on the line before.
    message: line.startsWith('UNREACHABLE') ? `${lines[at - 1] ?? ''} ${line}`.trim() : line,
    at,
    locations: [place],
    stack: [{ function: groups.function, ...place }, ...callers.slice(callers.findIndex(isSamePlace) + 1)],
  };
};

const CRASH = /^(?:PLEASE submit a bug report|Stack dump:$)/;
const FATAL = /^(?:LLVM ERROR: |fatal error: error in backend: |terminate called |libc\+\+abi: terminating)/;

/** An LLVM tool's stack dump, or an exception that nothing caught. */
export const explainCrash: Explainer = (lines) => {
  const dump = findLine(lines, CRASH);
  const fatal = findLine(lines.slice(0, dump?.at), FATAL);
  const at = fatal?.at ?? dump?.at;
  if (at === undefined) return undefined;
  const stack = nativeStack(lines, at);
  const what = lines[at + 1]?.startsWith('what():') ? ` ${lines[at + 1]}` : '';
  const [top] = stack;
  const activity = lines.slice(at, at + 12).findLast((line) => /^\d{1,2}\.\s/.test(line));
  const place = trusted(top?.file ? say`, at ${`${top.file}:${top.line ?? 0}`}` : '');
  const doing = trusted(activity ? say` during ${activity.replace(/^\d+\.\s+/, '')}` : '');
  const crashed = top?.function
    ? say`the program crashed in ${top.function}${place}`
    : say`the program crashed${doing}`;
  return {
    message: fatal ? fatal.line + what : crashed,
    isOwnMessage: !fatal,
    at,
    locations: top?.file ? [{ file: top.file, line: top.line }] : [],
    stack,
  };
};

/** Lit's status for a signal other than a broken pipe or an interrupt, as Python, a shell or Windows gives it. */
const CRASH_STATUS =
  /^(?:# )?error: command failed with (exit status: (?:-(?:[4-9]|11)|13[2-69]|0x[cC]0000\w{3}|3221225\d{3}))$/;
const SHELL_SAW_A_CRASH =
  /: line \d{1,9}: {1,9}\d{1,9} (?:Segmentation fault|Aborted|Bus error|Illegal instruction|Floating point exception|Killed)\b/;

/** A program that died with no report of its own. What reads its output then fails for want of it. */
export const explainSilentCrash: Explainer = (lines) => {
  const shell = findLine(lines, SHELL_SAW_A_CRASH);
  if (shell) return { message: shell.line, at: shell.at };
  const found = findLine(lines, CRASH_STATUS);
  if (!found) return undefined;
  const command = lines.slice(0, found.at).findLast((line) => line.startsWith('# executed command: '));
  const program = baseName(command?.split(' ')[3]?.replaceAll("'", '') ?? '');
  const who = trusted(program ? say`${program}` : 'the program');
  return { message: say`${who} crashed (${found.groups[0] ?? ''})`, isOwnMessage: true, at: found.at };
};
