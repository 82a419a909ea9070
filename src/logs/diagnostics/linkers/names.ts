// Finds the names of objects and symbols in a linker's text.

const OBJECT_END = /\.(?:o|obj|lo|bc)(?:\)|(?=$|[:\s]))|\.(?:so(?:\.\w{1,20}){0,4}|dylib|DLL\))(?=$|:)/;

/** The object, or `archive(member)`, with which a linker's text begins. */
export function leadingObject(text: string): string | undefined {
  const end = OBJECT_END.exec(text);
  if (!end) return undefined;
  const object = text.slice(0, end.index + end[0].length);
  // Apple's newer linker numbers the members: libfoo.a[3](bar.o).
  return object
    .slice(object.lastIndexOf(': ') + 1)
    .trim()
    .replace(/\[\w{1,10}\](?=[[(])/g, '');
}

const MOST_WRAPPED_LINES = 6;

/** How many brackets a C++ name leaves open. The brackets of an operator's name do not count. */
function openBrackets(text: string): number {
  const plain = text.replace(/operator ?(?:<=>|<<=?|>>=?|->\*?|[<>]=?)|->/g, '');
  return (plain.match(/[(<]/g)?.length ?? 0) - (plain.match(/[)>]/g)?.length ?? 0);
}

/** Joins the lines onto which a mail or a terminal has wrapped `text`, which ends `lines[at]`. */
export function unwrapped(text: string, lines: readonly string[], at: number): { text: string; last: number } {
  let joined = text;
  for (let last = at; last <= at + MOST_WRAPPED_LINES && last < lines.length; joined += ` ${lines[++last]}`) {
    if (last > at && /^>>>|: (?:fatal )?error\b/.test(lines[last] ?? '')) break;
    if (openBrackets(joined) <= 0) return { text: joined, last };
  }
  return { text, last: at };
}

/** The same, for a quoted symbol that ends on `lines[at]` and starts on a line above. */
export function unwrappedUpwards(lines: readonly string[], at: number): { text: string; first: number } {
  const text = lines[at] ?? '';
  if (/^["']/.test(text) || !text.includes('"')) return { text, first: at };
  const above = lines.slice(Math.max(0, at - MOST_WRAPPED_LINES), at);
  const start = above.findLastIndex((line) => line.includes('"'));
  const isOpening = /^"[^"]*$/.test(above[start] ?? '');
  return isOpening
    ? { text: [...above.slice(start), text].join(' '), first: at - above.length + start }
    : { text, first: at };
}
