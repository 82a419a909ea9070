import type { Frame } from '../../../model/test-detail.ts';
import { type Explanation, labelledSides, locationsOf } from './explanation.ts';

/** `at f (a.js:1:2)` of Node, `❯ f a.js:1:2` of Vitest, and `at a.B.f(B.java:1)`. */
const FRAME =
  /^(?:at|❯) (?:(?:async )?([^(]{1,300}?)(?: ?\(| ))??(?:file:\/\/)?((?:[A-Za-z]:|node:)?[^\s():]{1,500}):(\d{1,9})(?::\d{1,9})?\)?$/;
const LIBRARY_FILE = /^(?:node:|internal\/)|node_modules[/\\]/;
const LIBRARY_CLASS =
  /^(?:app\/\/)?(?:java|javax|jdk|sun|junit|kotlin|org\.(?:junit|opentest4j|gradle|assertj|hamcrest|testng|apache\.maven))\./;
const JUNIT_SIDES = /expected: ?<(.{0,500}?)> but was: ?<(.{0,500})>/;

/** An exception in JavaScript or on the JVM: its message, then its frames. */
export function explainThrown(output: readonly string[]): Explanation {
  const lines = output.map((line) => line.slice(0, 1000).trim());
  const at = Math.max(0, lines.findIndex(Boolean));
  const stack = lines.flatMap((text): Frame[] => {
    const [, name, file = '', line] = FRAME.exec(text) ?? [];
    return line && !LIBRARY_FILE.test(file) && !LIBRARY_CLASS.test(name ?? '')
      ? [{ function: name, file, line: Number(line) }]
      : [];
  });
  const message = lines[at] ?? '';
  const [, expected, actual] = JUNIT_SIDES.exec(message) ?? [];
  return {
    message,
    at,
    stack,
    locations: locationsOf(stack),
    ...(expected === undefined ? labelledSides(lines) : { expected, actual }),
  };
}
