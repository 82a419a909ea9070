import { firstPlaceIn } from '../../places.ts';
import { type Explainer, type Explanation, findLine, linesWhile } from './explanation.ts';

/** The second form is Windows', and the third is the one in gtest's own reports, which lit repeats. */
const FAILURE =
  /^(?:\S.{0,500}:\d{1,9}|unknown file): Failure$|^(?:\S.{0,500}\(\d{1,9}\)|unknown file): error: (?!C\d{4})(.*)/;
const BARE_PLACE = /^\S{1,500}\.\w{1,8}:\d{1,9}$/;
const FIRST_WORDS = /^(?:Expected(?: equality|:)|Value of:|Failed$|The difference between|Death test:)/;
const NEXT_EVENT = /^\[[ =-][ A-Z=-]{9}\]|^(?:Google Test|Stack) trace:/;

export const explainGtest: Explainer = (lines) => {
  const isBare = (line: string, at: number): boolean => BARE_PLACE.test(line) && FIRST_WORDS.test(lines[at + 1] ?? '');
  const at = findLine(lines, FAILURE)?.at ?? lines.findIndex(isBare);
  if (at < 0) return undefined;
  const belongs = (line: string): boolean =>
    line !== '' && !FAILURE.test(line) && !BARE_PLACE.test(line) && !NEXT_EVENT.test(line);
  const body = [FAILURE.exec(lines[at] ?? '')?.[1] ?? [], linesWhile(lines, at + 1, belongs, 12)].flat();
  return {
    at,
    locations: lines.filter((line, index) => FAILURE.test(line) || isBare(line, index)).flatMap(firstPlaceIn),
    message: body.slice(0, 6).join(' ') || (lines[at] ?? ''),
    ...comparedValues(body),
  };
};

function comparedValues(body: string[]): Partial<Explanation> {
  const labelled = (label: string): string | undefined => {
    const at = body.findIndex((line) => line.startsWith(label));
    // A matcher's description may run over several lines, up to the actual value.
    const end = Math.max(at + 1, label === 'Expected: ' ? body.findIndex((line) => line.startsWith('Actual: ')) : 0);
    return at < 0 ? undefined : body.slice(at, end).join(' ').slice(label.length);
  };
  if (!body[0]?.startsWith('Expected equality'))
    return { expected: labelled('Expected: '), actual: labelled('Actual: ') };
  const operands: { code: string; value: string }[] = [];
  for (const line of body.slice(1)) {
    const last = operands.at(-1);
    if (last && line.startsWith('Which is: ')) last.value = line.slice('Which is: '.length);
    else operands.push({ code: line, value: line });
  }
  // Projects write the two in either order. The literal, or the one that is called so, is the expected one.
  const isExpected = (code = ''): boolean => /^(?:[-\d"']|R"|true$|false$|nullptr$)|expect|want/i.test(code);
  const [first, second] = operands;
  const [expected, actual] = isExpected(second?.code) && !isExpected(first?.code) ? [second, first] : [first, second];
  const shown = operands.slice(0, 2).map(({ code, value }) => (code === value ? code : `${code} (which is ${value})`));
  return { message: `${body[0]} ${shown.join(' and ')}`, expected: expected?.value, actual: actual?.value };
}
