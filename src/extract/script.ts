// What the script of a step does when one of its commands fails.
const KEEPS_A_STATUS = /\|\| {0,9}\{? {0,9}\w{1,40}=|^\s{0,40}set \+\w{0,9}e|\w=\$\?|\bexit "?\$\{?[A-Za-z]/;
const DROPS_A_STATUS = /\|\| {0,9}(?:true|:|echo)(?:\s|;|$)/;

/** As with `check || status=$?`. How such a step ended does not show that its earlier commands passed. */
export const goesOnAfterFailure = (script: readonly string[]): boolean =>
  script.some((line) => KEEPS_A_STATUS.test(line));

/** It goes on after a failure, and it runs no command only for advice. */
export const countsEveryFailure = (script: readonly string[]): boolean =>
  goesOnAfterFailure(script) && !script.some((line) => DROPS_A_STATUS.test(line));
