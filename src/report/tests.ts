// How a failing test is told: what it expected, and what it got.
import { shownMessage } from '../model/failure.ts';
import type { Finding } from '../model/finding.ts';
import { howItFailed, type TestDetail } from '../model/test-detail.ts';
import { shorten } from '../model/text/plain.ts';
import { type Prose, say, trusted } from '../model/text/prose.ts';

const LONGEST_INLINE = 100;
const MOST_COMPARED_LINES = 12;

export const testOf = ({ failure: { detail } }: Finding): TestDetail | undefined =>
  detail.type === 'test' ? detail : undefined;

const fitsInline = (text: string | undefined): boolean =>
  text === undefined || (text.length <= LONGEST_INLINE && !text.trim().includes('\n'));

/** A code span would hide a difference that lies only in the spacing. */
const differOnlyInSpacing = ({ expected, actual }: TestDetail): boolean =>
  expected !== undefined && expected.replace(/\s/g, '') === actual?.replace(/\s/g, '');

const isInline = (test: TestDetail): boolean =>
  fitsInline(test.expected) && fitsInline(test.actual) && !differOnlyInSpacing(test);

/** What follows the test's name in a sentence. */
export function outcomeOf(finding: Finding): Prose {
  const test = testOf(finding);
  if (!test) return say`failed`;
  const { expected, actual } = test;
  const failed = howItFailed(test);
  if (isInline(test) && expected !== undefined)
    return actual === undefined
      ? say`expected ${expected} and did not get it`
      : say`expected ${expected} and got ${actual}`;
  if (isInline(test) && actual !== undefined) return say`got ${actual}, which it did not expect`;
  const saysNothing = test.isSilent ?? comparisonOf(finding).length > 0;
  return saysNothing ? failed.prose : say`${failed}: ${shownMessage(finding.failure)}`;
}

/** `isApposition` is for a sentence that has already begun, as in "The first of them, NAME, failed." */
export function testSentence(finding: Finding, isApposition = false): Prose {
  const name = finding.failure.target ?? trusted('with no name');
  const outcome = trusted(outcomeOf(finding));
  return isApposition ? say`${name}, ${outcome}.` : say`The test ${name} ${outcome}.`;
}

/** The expected and the actual text, where they are too long for a sentence. */
export function comparisonOf(finding: Finding): { label: Prose; text: string }[] {
  const test = testOf(finding);
  if (!test || isInline(test)) return [];
  const shown = (label: Prose, text: string | undefined): { label: Prose; text: string }[] => {
    const lines = text?.split('\n').map((line) => shorten(line, 300)) ?? [];
    const kept = lines.length > MOST_COMPARED_LINES ? [...lines.slice(0, MOST_COMPARED_LINES), '…'] : lines;
    return kept.length > 0 ? [{ label, text: kept.join('\n') }] : [];
  };
  return [...shown(say`It expected`, test.expected), ...shown(say`It got`, test.actual)];
}
