// Errors in the build scripts of Meson and Bazel.
import { readerOf, type Row } from './diagnostic.ts';

const BAZEL_ERROR = /^ERROR: (?<file>\S{0,1000}(?:BUILD|WORKSPACE|\.bazel|\.bzl)):(?<line>\d{1,9}):\d{1,9}: /;
/** A command that Bazel ran. What the command printed follows, and says more. */
const FAILED_ACTION = / failed: (?:\(|error executing)| failed \(Exit /;
const FAILED_DOWNLOAD = /[Ee]rror downloading|fetching \w+ rule|during the fetch/;
const LABEL = /\(from (?:\w{1,40} rule )?target (\S{1,500}?)\)| of rule '(\S{1,500})'/;

/** The target whose command failed, if the line reports one. */
export function failedBazelTarget(line: string): string | undefined {
  if (!BAZEL_ERROR.test(line) || !FAILED_ACTION.test(line)) return undefined;
  return LABEL.exec(line)?.slice(1).find(Boolean) ?? '';
}

const ROWS: Row[] = [
  {
    detail: { type: 'build-script-error', tool: 'Meson' },
    words: [': ERROR: '],
    pattern: /^(?<file>\S{0,1000}meson(?:\.build|_options\.txt|\.options)):(?<line>\d{1,9}):\d{1,9}: ERROR: /,
  },
  {
    detail: { type: 'build-script-error', tool: 'Bazel' },
    words: ['/BUILD:', '/WORKSPACE:', '.bazel:', '.bzl:'],
    pattern: BAZEL_ERROR,
    when: (lines, at) => ![FAILED_ACTION, FAILED_DOWNLOAD].some((pattern) => pattern.test(lines[at] ?? '')),
  },
];

export const BUILD_SYSTEMS = ROWS.map(readerOf);
