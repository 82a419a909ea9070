type Operation = (left: bigint, right: bigint) => bigint;

/** From the loosest binding to the tightest. */
const LEVELS: Record<string, Operation>[] = [
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '<<': (a, b) => a << (b & 63n), '>>': (a, b) => a >> (b & 63n) },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => a / b, '%': (a, b) => a % b },
];
const LONGEST_EXPRESSION = 500;

/** The expression of `math(EXPR)`, in 64 bits. Undefined where it is not one. */
export function evaluateArithmetic(expression: string): string | undefined {
  if (expression.length > LONGEST_EXPRESSION) return undefined;
  const tokens = expression.match(/0x[\da-f]+|\d+|<<|>>|\S/gi) ?? [];
  let at = 0;
  const primary = (): bigint => {
    const token = tokens[at++] ?? '?';
    if (token === '-') return -primary();
    if (token === '+') return primary();
    if (token === '~') return ~primary();
    if (token !== '(') return BigInt(token);
    const inner = level(0);
    at++;
    return inner;
  };
  const level = (depth: number): bigint => {
    const operations = LEVELS[depth];
    if (!operations) return primary();
    let value = level(depth + 1);
    for (let operation; (operation = operations[tokens[at] ?? '']);) {
      at++;
      value = BigInt.asIntN(64, operation(value, level(depth + 1)));
    }
    return value;
  };
  try {
    const value = level(0);
    return at === tokens.length ? String(value) : undefined;
  } catch {
    // A word that is no number, or a division by zero.
    return undefined;
  }
}
