import { describe, expect, it } from 'vitest';
import { replaceCommentsAndLiterals } from '../../src/model/text/c-lexer.ts';

const marked = (text, language) =>
  replaceCommentsAndLiterals(text, (_, isComment) => (isComment ? '<c>' : '<s>'), language);

describe('the lexer for comments and literals', () => {
  it.each([
    ['a comment marker in a string', 'f("a // b"); // c', 'f(<s>); <c>'],
    ['a quote in a comment', 'a /* " */ b', 'a <c> b'],
    ['an escaped quote', String.raw`"a\"b" '\'' c`, '<s> <s> c'],
    ['a raw string with a delimiter', 'R"x(a )" /* b\n)x" c', 'R<s> c'],
    ['digit separators', "1'000'0 + 0xF'F // a", "1'000'0 + 0xF'F <c>"],
    ['a prefixed character', `u8'"' // a`, 'u8<s> <c>'],
    ['a line comment that a backslash continues', '// a \\\r\nb\r\nc', '<c>\nc'],
    ['a string that a backslash continues', '"a \\\r\n// b" c', '<s> c'],
    ['a quote that is never closed', "#error don't\nint a;", '#error don<s>\nint a;'],
    ["TableGen's code block", 'code a = [{ // b\n}];', 'code a = <s>;'],
  ])('reads %s', (_, text, code) => expect(marked(text)).toEqual({ code, isOpen: false }));

  it.each(['a /* b', 'R"(a', '// a \\', '"a \\'])('says that %s is still open', (text) =>
    expect(marked(text).isOpen).toBe(true),
  );

  it("reads backticks, and not Rust's lifetimes, in other languages", () =>
    expect(marked("fn f<'a>(x: &'a T) { `}` '}' [{", 'any with braces').code).toBe("fn f<'a>(x: &'a T) { <s> <s> [{"));
});
