import { type Failure, type LogLocation, newFailure } from '../../model/failure.ts';
import { unique, uniqueBy } from '../../text/collections.ts';
import { detached } from '../../text/plain.ts';
import { excerptOf, messageFrom } from '../assemble.ts';

type Framework = string;

/** Lines that say how a test failed. */
const TELLING =
  /\b(?:error|Error|ERROR|Failure|FAILED|[Aa]ssert\w*|[Ee]xpected|Actual|Which is|Value of|Segmentation fault|Exception|fatal|panic\w*|SUMMARY|CHECK)\b|\w(?:Error|Exception)\b/;
/** Lines that any failing test prints. */
const GENERIC =
  /^(?:# )?(?:error: )?command failed with exit status|^Exit Code:|^(?:# )?(?:RUN:|executed command)|^\+ |^\[ {1,8}(?:FAILED|RUN|PASSED) |^\d+ FAILED TESTS?$|^Errors while running CTest|^(?:Test )?(?:failed|FAILED|Failed)\.?$|(?:exit(?:ed with)? (?:code|status)|returned):? -?\d+\.?$/i;
const PLACE = /(?:^|\s)((?:[A-Za-z]:)?[^\s:()'"]{1,500}\.\w{1,8})(?::(\d{1,9})|\((\d{1,9})\))/;
const MOST_TELLING_LINES = 6;

export function testFailure(framework: Framework, name: string, status: string, output: readonly string[]): Failure {
  const lines = output.map((line) =>
    line
      .slice(0, 1000)
      .trim()
      .replace(/^# \| ?/, ''),
  );
  const isTelling = (line = ''): boolean => TELLING.test(line) && !GENERIC.test(line);
  // The line after `file:12: Failure`, or after a bare "Expected…:", holds the substance.
  const telling = lines.filter(
    (line, index) => isTelling(line) || (line !== '' && /(?:Failure|values:)$/.test(lines[index - 1] ?? '')),
  );
  const locations = telling.flatMap((line): LogLocation[] => {
    const place = PLACE.exec(line);
    return place ? [{ file: detached(place[1] ?? ''), line: Number(place[2] ?? place[3]) }] : [];
  });
  const cases = lines.flatMap(
    (line) =>
      /--gtest_filter=([\w./]+)|^\[ {2}FAILED {2}\] (\w[\w/]*\.[\w/]+)/.exec(line)?.slice(1).filter(Boolean) ?? [],
  );
  const start = Math.max(0, lines.findIndex(isTelling) - 10);
  return newFailure(
    { type: 'test', framework, status, cases: unique(cases).slice(0, 20).map(detached) },
    messageFrom(telling.slice(0, MOST_TELLING_LINES).join('\n')),
    {
      target: messageFrom(name),
      locations: uniqueBy(locations, ({ file }) => file).slice(0, 10),
      excerpt: excerptOf(output.slice(start)),
    },
  );
}
