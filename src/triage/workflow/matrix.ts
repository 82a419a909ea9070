// The rows of a job's matrix, and the names that GitHub shows for them.
import { type Fields, fieldsOf, isFields, listOf, without } from './documents.ts';

/** GitHub's own limit is 256, after the excluded rows are gone. */
const MOST_ROWS = 4096;
const EXPRESSION = /\$\{\{(.{0,400}?)\}\}/g;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const fits = (pattern: unknown, value: unknown): boolean =>
  isFields(pattern) && isFields(value)
    ? Object.entries(pattern).every(([name, inner]) => fits(inner, value[name]))
    : same(pattern, value);

/** Undefined where an expression decides which rows there are. A job without a matrix has one empty row. */
export function rowsOf(matrix: unknown): Fields[] | undefined {
  if (matrix === undefined) return [{}];
  if (!isFields(matrix) || !Object.values(matrix).every(Array.isArray)) return undefined;
  const axes = without(matrix, 'include', 'exclude');
  const [included, excluded] = [listOf(matrix.include), listOf(matrix.exclude)];
  const size = Object.values(axes).reduce((product: number, values) => product * listOf(values).length, 1);
  if (size * (1 + included.length + excluded.length) > MOST_ROWS * 64 || size > MOST_ROWS) return undefined;
  if (![...included, ...excluded].every(isFields)) return undefined;

  let rows: Fields[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [name, values] of Object.entries(axes))
    rows = rows.flatMap((row) => (values as unknown[]).map((value) => ({ ...row, [name]: value })));
  rows = rows.filter((row) => !excluded.some((pattern) => fits(pattern, row)));
  const added: Fields[] = [];
  for (const extra of included.map(fieldsOf)) {
    const takes = (row: Fields): boolean =>
      Object.keys(extra).every((name) => !Object.hasOwn(axes, name) || same(extra[name], row[name]));
    if (rows.some(takes)) rows = rows.map((row) => (takes(row) ? { ...row, ...extra } : row));
    else added.push(extra);
  }
  return [...rows, ...added];
}

/** Fills in plain references such as `${{ matrix.os }}`. Any other expression becomes `otherwise`. */
export function filledIn(text: string, contexts: Fields, otherwise: string): string {
  return text.replace(EXPRESSION, (_, expression: string) => {
    const [context = '', ...path] = expression.trim().split('.');
    if (!/^[\w.-]+$/.test(expression.trim()) || !isFields(contexts[context])) return otherwise;
    const value = path.reduce((inner: unknown, name) => fieldsOf(inner)[name], contexts[context]);
    if (value === undefined && context === 'matrix') return '';
    return value === undefined || typeof value === 'object' || String(value).includes('${{')
      ? otherwise
      : String(value);
  });
}

const valuesIn = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(valuesIn) : [String(value ?? '')];

const ANYTHING = '\0';

function matches(pattern: string, name: string): boolean {
  const [first = '', ...parts] = pattern.split(ANYTHING).map((part) => part.replace(/\s/g, ''));
  const text = name.replace(/\s/g, '');
  // GitHub cuts a long name short.
  if (text.endsWith('...') && first.startsWith(text.slice(0, -3))) return true;
  const last = parts.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of parts) if (at >= 0) at = text.includes(part, at) ? text.indexOf(part, at) + part.length : -1;
  return at >= 0 && text.slice(at).endsWith(last);
}

/** Whether GitHub may show this name for a row of a job whose `name`, or else id, is `title`. */
export function mayBeNamed(title: string, row: Fields | undefined, name: string): boolean {
  const pattern = filledIn(title, { matrix: row }, ANYTHING);
  if (matches(pattern, name)) return true;
  if (!row) return matches(`${pattern} (${ANYTHING}`, name);
  // The values that `include` adds to a row may be left out of its name.
  const values = valuesIn(row)
    .filter(Boolean)
    .map((value) => filledIn(value, {}, ANYTHING));
  return values.slice(0, 50).some((_, at) => matches(`${pattern} (${values.slice(0, at + 1).join(', ')})`, name));
}
