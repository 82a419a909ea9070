// Crashes of native programs: assertions, stack dumps and the reports of sanitizers.
import type { Frame } from '../../../model/test-detail.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { firstPlaceIn, placeOf, placesOf } from '../../places.ts';
import { type Explainer, findLine } from './explanation.ts';

/** As LLVM, the sanitizers and gdb print a frame. ThreadSanitizer leaves out the address. */
const FRAME = /^#(\d{1,4}) +(?:0x[\da-fA-F]{1,16} +(?:in )?)?(.*)/;
const MODULE = / ?\((?:BuildId: \w{1,64}|[^()]{1,500}\+0x[\da-fA-F]{1,16}|<unknown module>)\)$/;
const SOURCE = /^(.{1,500}?):(\d{1,9})(?::\d{1,9})?$/;
/** The code that catches and reports a fault, which stands above the code that has it. */
const REPORTS_A_FAULT =
  /^(?:llvm::sys::(?:PrintStackTrace|RunSignalHandlers|CleanupOnSignal)|(?:\(anonymous namespace\)::)?(?:CrashRecovery(?:SignalHandler|ContextImpl)|(?:PrintStackTrace)?SignalHandler|HandleAbort)|llvm::(?:llvm_unreachable_internal|report_fatal_error|reportFatal\w{1,20})|_{0,4}(?:GI_{1,3})?(?:restore_rt|sigtramp|sigaction|pthread_kill\w{0,20}|raise|gsignal|abort|assert_fail\w{0,10}|assert_rtn|wassert))\b/;
export const MOST_FRAMES = 40;

function frameFrom(text: string): Frame {
  const bare = text.replace(MODULE, '').replace(MODULE, '');
  const space = bare.lastIndexOf(' ');
  const last = bare.slice(space + 1);
  const [, file = /^\S*[/\\][^)]*\.\w{1,8}$/.test(last) ? last : undefined, line] = SOURCE.exec(last) ?? [];
  const name = file || last === '<null>' ? bare.slice(0, Math.max(space, 0)).replace(/ at$/, '') : bare;
  return { function: name || undefined, file, line: Number(line) || undefined };
}

/** The first stack at or after a line, innermost first. */
function nativeStack(lines: readonly string[], from: number): Frame[] {
  const frames: Frame[] = [];
  for (let at = from; at < lines.length && frames.length < 2 * MOST_FRAMES; at++) {
    const [, number, text] = FRAME.exec(lines[at] ?? '') ?? [];
    if (frames.length > 0 && (number === '0' || lines[at] === '')) break;
    if (text !== undefined && (frames.length > 0 || number === '0')) frames.push(frameFrom(text));
  }
  const reporter = frames.slice(0, 16).findLastIndex((frame) => REPORTS_A_FAULT.test(frame.function ?? ''));
  const own = frames.slice(reporter + 1);
  return own.filter((frame) => frame.function ?? frame.file).slice(0, MOST_FRAMES);
}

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
  const stack = [{ function: groups.function, ...place }, ...callers.slice(callers.findIndex(isSamePlace) + 1)];
  // `llvm_unreachable` prints its reason on the line before.
  const message = line.startsWith('UNREACHABLE') ? `${lines[at - 1] ?? ''} ${line}`.trim() : line;
  return { message, at, locations: [place], stack };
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
  const [top] = stack;
  const found = { at, locations: placesOf(stack.slice(0, 1)), stack, isOwnMessage: !fatal };
  if (fatal)
    return { ...found, message: fatal.line + (lines[at + 1]?.startsWith('what():') ? ` ${lines[at + 1]}` : '') };
  const place = trusted(top?.file ? say`, at ${`${top.file}:${top.line ?? 0}`}` : '');
  if (top?.function) return { ...found, message: say`the program crashed in ${top.function}${place}` };
  const activity = lines.slice(at, at + 12).findLast((line) => /^\d{1,2}\.\s/.test(line));
  const doing = trusted(activity ? say` during ${activity.replace(/^\d+\.\s+/, '')}` : '');
  return { ...found, message: say`the program crashed${doing}` };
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

export const SANITIZER_REPORT =
  /^(?:==\d{1,9}== ?)?(?:ERROR|WARNING): \w{1,30}Sanitizer: |^\S{1,500}:\d{1,9}(?::\d{1,9})?: runtime error: /;
const IN_THE_SANITIZER = /libsanitizer\/|compiler-rt\/lib\/|sanitizer_common/;
/** A fault in the standard library is its caller's. */
const IN_THE_SYSTEM = /^\/usr\/include\/|\/include\/(?:[\w-]{1,40}\/)?c\+\+\/|(?:^|\/)sysdeps\//;

/** The reports of ASan, TSan, MSan, LSan and UBSan. */
export const explainSanitizer: Explainer = (lines) => {
  const report = findLine(lines, SANITIZER_REPORT);
  if (!report) return undefined;
  const end = findLine(lines, SANITIZER_REPORT, report.at + 1)?.at;
  const frames = nativeStack(lines.slice(report.at, end), 0).filter(
    (frame) =>
      !IN_THE_SANITIZER.test(frame.file ?? '') && !/^__(?:interceptor|[a-z]{1,3}san)_/.test(frame.function ?? ''),
  );
  // UBSan prints no stack unless it is asked to.
  const stack = frames.length > 0 ? frames : firstPlaceIn(report.line);
  const placed = stack.filter((frame) => frame.file && frame.line);
  const top = placed.find(({ file = '' }) => !IN_THE_SYSTEM.test(file)) ?? placed[0];
  const message = report.line.replace(/^==\d+== ?/, '').replace(/ at pc 0x.*| \(pc 0x.*| \(pid=\d+\)$/, '');
  return { message, at: report.at, locations: placeOf(top?.file, top?.line), stack };
};
