// Maven's Surefire, and Gradle.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { gradleFilterOf, mavenSelectorOf } from '../../../model/test-selectors.ts';
import { escaped, without, words } from '../words.ts';
import { hasLine, isTestOf, nameOf, type Runner } from '../runner.ts';

const selectorOf = (test: Failure): string => mavenSelectorOf(nameOf(test));

export const maven: Runner = {
  handles: isTestOf('maven'),
  isStartedBy: (name) => /^mvn[wd]?$/.test(name),
  narrow: (args, tests) => [
    ...without(args, ['-Dtest'], ['-q', '--quiet']),
    // Without the last two, every module that lacks the test fails.
    ...words(`-Dtest=${unique(tests.map(selectorOf)).join(',')}`),
    ...words('-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'),
  ],
  // It names only the class, so the count must show that every method which was asked for ran.
  showsPass({ output }, test, asked) {
    const [holder = ''] = selectorOf(test).split('#');
    const methods = unique(asked.map(selectorOf)).filter((selector) => selector.startsWith(`${holder}#`));
    const totals = new RegExp(String.raw`Tests run: (\d+), .*Skipped: 0, .* in ${escaped(holder)}$`, 'm').exec(output);
    return Number(totals?.[1]) >= methods.length;
  },
};

/** `--tests` must follow a test task, which `gradle check` lacks. Gradle would also reuse a pass, and not print it. */
const INIT_SCRIPT = `allprojects {
  tasks.withType(Test) { task ->
    System.getenv('PREMERGE_TRIAGE_TESTS').split('\\n').each { task.filter.includeTestsMatching(it) }
    task.filter.failOnNoMatchingTests = false
    task.outputs.upToDateWhen { false }
    task.outputs.cacheIf { false }
    task.doFirst { task.testLogging.events('passed', 'failed') }
  }
}
`;

export const gradle: Runner = {
  handles: isTestOf('gradle'),
  isStartedBy: (name) => /^gradlew?$/.test(name),
  narrow(args, _, { scratch }) {
    const script = path.join(scratch, 'tests.gradle');
    writeFileSync(script, INIT_SCRIPT);
    // A daemon that is running already would run the tests out of our sight.
    return [
      ...without(args, [], ['-q', '--quiet', '--fail-fast', '--daemon']),
      ...words('--no-daemon', '--continue', '--init-script', script),
    ];
  },
  variables: (tests) => ({ PREMERGE_TRIAGE_TESTS: unique(tests.map(nameOf).map(gradleFilterOf)).join('\n') }),
  showsPass: ({ output }, test) => hasLine(output, `${escaped(nameOf(test))} PASSED$`),
};
