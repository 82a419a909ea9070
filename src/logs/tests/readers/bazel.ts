import { block, matching, type TestReader } from '../reader.ts';

const LABEL = String.raw`(@{0,2}[\w.+~-]{0,200}//\S{1,500}?)`;
const OUTPUT = new RegExp(String.raw`^={20} Test output for ${LABEL}(?: \(.{1,60}\))?:$`);
const ATTEMPT = new RegExp(String.raw`^(FAIL|TIMEOUT|FLAKY): ${LABEL} \(`);
const SUMMARY = new RegExp(String.raw`^${LABEL} {1,200}(?:\(.{1,20}\) )?(FAILED|TIMEOUT|FLAKY),? (?:failed )?in \d`);

export const bazel: TestReader = {
  words: ['Test output for ', 'FAIL: ', 'FAILED', 'TIMEOUT', 'FLAKY:', 'FLAKY,'],
  open(text, { results }) {
    if (!text.includes('//')) return undefined;
    const printed = OUTPUT.exec(text)?.[1];
    if (printed)
      return block({ endsWith: matching(/^={80}$/) }, (output) => {
        // With `--test_output=all`, Bazel prints the output of the tests that passed too.
        const status = results.mentionOf(printed)?.status;
        if (status) results.addProgramOrCases({ framework: 'bazel', name: printed, status, output });
      });
    const [status, name] = ATTEMPT.exec(text)?.slice(1) ?? SUMMARY.exec(text)?.slice(1).reverse() ?? [];
    if (!name || !status) return undefined;
    if (status === 'FLAKY') results.forget(name);
    else results.add({ framework: 'bazel', name, status, output: [], resultLine: text });
    return true;
  },
};
