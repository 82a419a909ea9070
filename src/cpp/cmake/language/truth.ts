// What CMake takes for true and false, and how to reason with a condition that cannot be decided.
import { isSure, textOf, type Value } from './value.ts';

/** True, false, or undefined for "cannot be decided". */
export type Truth = boolean | undefined;

const FALSE_CONSTANT = /^(?:|0|off|no|false|n|ignore|notfound)$|-NOTFOUND$/i;
export const isFalseConstant = (text: string): boolean => FALSE_CONSTANT.test(text);

export function truthOf(value: Value | undefined): Truth {
  if (!value || value.length === 0) return false;
  if (value.some((item) => isSure(item) && !isFalseConstant(item.text))) return true;
  if (value.every(isSure)) return !isFalseConstant(textOf(value));
  return value.every((item) => isFalseConstant(item.text)) ? false : undefined;
}

export const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);
export const all = (truths: Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;
export const any = (truths: Truth[]): Truth => not(all(truths.map(not)));
