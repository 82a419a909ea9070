import type { Frame } from '../../../model/test-detail.ts';

/** As LLVM, the sanitizers and gdb print a frame. ThreadSanitizer leaves out the address. */
const FRAME = /^#(\d{1,4}) +(?:0x[\da-fA-F]{1,16} +(?:in )?)?(.*)/;
const MODULE = / ?\((?:BuildId: \w{1,64}|[^()]{1,500}\+0x[\da-fA-F]{1,16}|<unknown module>)\)$/;
const SOURCE = /^(.{1,500}?):(\d{1,9})(?::\d{1,9})?$/;
/** The code that catches and reports a fault, which stands above the code that has it. */
const REPORTS_A_FAULT =
  /^(?:llvm::sys::(?:PrintStackTrace|RunSignalHandlers|CleanupOnSignal)|(?:\(anonymous namespace\)::)?(?:CrashRecovery(?:SignalHandler|ContextImpl)|(?:PrintStackTrace)?SignalHandler|HandleAbort)|llvm::(?:llvm_unreachable_internal|report_fatal_error|reportFatal\w{1,20})|_{0,4}(?:GI_{1,3})?(?:restore_rt|sigtramp|sigaction|pthread_kill\w{0,20}|raise|gsignal|abort|assert_fail\w{0,10}|assert_rtn|wassert))\b/;
const MOST_FRAMES = 40;

function frameFrom(text: string): Frame {
  const bare = text.replace(MODULE, '').replace(MODULE, '');
  const space = bare.lastIndexOf(' ');
  const last = bare.slice(space + 1);
  const [, file = /^\S*[/\\][^)]*\.\w{1,8}$/.test(last) ? last : undefined, line] = SOURCE.exec(last) ?? [];
  const name = file || last === '<null>' ? bare.slice(0, Math.max(space, 0)).replace(/ at$/, '') : bare;
  return { function: name || undefined, file, line: Number(line) || undefined };
}

/** The first stack at or after a line, innermost first. */
export function nativeStack(lines: readonly string[], from: number): Frame[] {
  const frames: Frame[] = [];
  for (let at = from; at < lines.length && frames.length < 2 * MOST_FRAMES; at++) {
    const [, number, text] = FRAME.exec(lines[at] ?? '') ?? [];
    if (frames.length > 0 && (number === '0' || lines[at] === '')) break;
    if (text !== undefined && (frames.length > 0 || number === '0')) frames.push(frameFrom(text));
  }
  const own = frames.slice(
    frames.slice(0, 16).findLastIndex((frame) => REPORTS_A_FAULT.test(frame.function ?? '')) + 1,
  );
  return own.filter((frame) => frame.function ?? frame.file).slice(0, MOST_FRAMES);
}
