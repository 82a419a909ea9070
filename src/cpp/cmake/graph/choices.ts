// What an unknown part of a word may stand for. Most are only a choice among known values, made by an undecided condition.
import { cached } from '../../../model/collections.ts';
import { FROM_MACHINE, isUnknown, NOT_FROM_MACHINE, UNKNOWN } from '../language/unknown.ts';
import { textOf, type Value } from '../language/value.ts';

const SEPARATOR = /[\s;"']+/;
/** The environment is part of the machine, though it may tell where the repository is. */
const FROM_ENVIRONMENT = /\ue000ENV \w*(\/?)/g;
const MOST_WORDS = 2000;
const LONGEST_DIGEST = 7;

export class Choices {
  readonly #pending = new Set<Value>();
  readonly #values = new Map<string, Value>();
  readonly #spellings = new Map<string, string[]>();

  /** Notes a value that may have been joined into a text. `text` is what it became, where that is at hand. */
  note(value: Value | undefined, text?: string): void {
    if (!value?.some((item) => item.possible)) return;
    if (text === undefined) this.#pending.add(value);
    else this.#values.set(text, value);
  }

  /** The words that a text may hold, whichever way its conditions go. What is still unknown in them may be anything. */
  wordsOf(text: string): string[] {
    if (!isUnknown(text)) return [text];
    for (const value of this.#pending) this.#values.set(textOf(value), value);
    this.#pending.clear();
    return cached(this.#spellings, text, () => this.#spellOut(text));
  }

  #spellOut(text: string): string[] {
    const split = (whole: string): string[] =>
      whole.replace(FROM_ENVIRONMENT, (_, slash) => (slash ? `${UNKNOWN}/` : FROM_MACHINE)).split(SEPARATOR);
    const words = new Set(split(text));
    const finished: string[] = [];
    for (const word of words) {
      if (words.size > MOST_WORDS) return [UNKNOWN];
      const choice = this.#choiceIn(word);
      if (!choice && word !== '') finished.push(word);
      if (!choice) continue;
      const { before, value, after } = choice;
      for (const each of [before + after, ...value.flatMap((item) => split(before + item.text + after))])
        words.add(each);
      // An element in the middle of a list stands alone.
      if (value.some((item) => !item.possible))
        for (const each of value.flatMap((item) => split(item.text))) words.add(each);
    }
    return finished;
  }

  #choiceIn(word: string): { before: string; value: Value; after: string } | undefined {
    for (const { 0: mark, index } of word.matchAll(NOT_FROM_MACHINE))
      for (let length = Math.min(mark.length, 1 + LONGEST_DIGEST); length > 1; length--) {
        const value = this.#values.get(mark.slice(0, length));
        if (value) return { before: word.slice(0, index), value, after: word.slice(index + length) };
      }
    return undefined;
  }
}
