import type { Reader } from './diagnostic.ts';

const ERROR = /^ERROR: (\S{0,1000}(?:BUILD|WORKSPACE|\.bazel|\.bzl)):(\d{1,9}):\d{1,9}: /;
/** A command that Bazel ran. What the command printed follows, and says more. */
const FAILED_ACTION = / failed: (?:\(|error executing)| failed \(Exit /;
const LABEL = /\(from (?:\w{1,40} rule )?target (\S{1,500}?)\)| of rule '(\S{1,500})'/;

/** The target whose command failed, if the line reports one. */
export function failedBazelTarget(line: string): string | undefined {
  if (!ERROR.test(line) || !FAILED_ACTION.test(line)) return undefined;
  return LABEL.exec(line)?.slice(1).find(Boolean) ?? '';
}

export const bazel: Reader = {
  words: ['/BUILD:', '/WORKSPACE:', '.bazel:', '.bzl:'],
  recognise(lines, at) {
    const text = lines[at] ?? '';
    const [, file, line] = ERROR.exec(text) ?? [];
    if (!file || FAILED_ACTION.test(text) || /[Ee]rror downloading|fetching \w+ rule|during the fetch/.test(text))
      return undefined;
    return { detail: { type: 'build-script-error', tool: 'Bazel' }, locations: [{ file, line: Number(line) }] };
  },
};
