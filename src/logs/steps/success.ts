// Whether output with no word from a CI system shows that all went well.

const SUCCESS =
  /^\[(\d+)\/\1\] |^ninja: no work to do|^\[100%\] Built target|^100% tests passed|^Build succeeded\.|^\[ {2}PASSED {2}\]|^Passed {0,20}: {1,9}\d|^\*\* BUILD SUCCEEDED|^(?:\[INFO\] )?BUILD SUCCESS|^INFO: Build completed successfully|^=* ?\d{1,9} passed(?:, \d{1,9} (?:skipped|xfailed|deselected|warnings?)){0,4} in [\d.]{1,12}s/;

/** What tools print after they have succeeded. Anything else may be the next command failing. */
const EPILOGUE = new RegExp(
  [
    /^\S{0,100}(?:make(?:\[\d{1,3}\])?|ninja): (?:Leaving|Entering|Nothing to be done)|^-- (?:Install|Up-to-date|Set (?:non-toolchain portion of )?runtime path)|^Install the project/,
    /^(?:Total Test time|Label Time Summary|Testing Time|Total Discovered Tests|Time Elapsed|real\s|user\s|sys\s)|sec\*proc \(\d|^\d{1,9} Warning\(s\)|^0 Error\(s\)/,
    /^(?:Skipped|Unsupported|Excluded|Expectedly Failed|Passed With Retry) {0,20}: {1,9}\d|^The following tests did not run|\((?:Skipped|Disabled)\)$|^YOU HAVE \d{1,9} DISABLED|^\[ {2}SKIPPED \]/,
    /^\[INFO\] |^\d{1,9} actionable tasks?|\bwarning: |^\d{1,9} warnings? generated|: note: |^\d{0,9} {0,9}\||^In file included from |: In (?:member )?function /,
    /^[-=*`\s]*$|^\S{0,200}[$#%>]$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

export const showsSuccess = (line: string): boolean => SUCCESS.test(line);

export function endsInSuccess(lines: readonly string[]): boolean {
  const sign = lines.findLastIndex(showsSuccess);
  return sign >= 0 && lines.slice(sign + 1).every((line) => EPILOGUE.test(line));
}
