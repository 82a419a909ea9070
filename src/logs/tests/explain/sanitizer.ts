import { firstPlaceIn } from '../../places.ts';
import { type Explainer, findLine } from './explanation.ts';
import { nativeStack } from './native-stack.ts';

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
  return {
    message: report.line.replace(/^==\d+== ?/, '').replace(/ at pc 0x.*| \(pc 0x.*| \(pid=\d+\)$/, ''),
    at: report.at,
    locations: top?.file ? [{ file: top.file, line: top.line }] : [],
    stack,
  };
};
