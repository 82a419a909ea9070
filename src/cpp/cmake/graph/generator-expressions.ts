import { LIMITS } from '../../../model/limits.ts';
import { COMPARISONS } from '../language/conditions.ts';
import { all, any, isFalseConstant, not, type Truth } from '../language/truth.ts';
import { isUnknown, UNKNOWN } from '../language/unknown.ts';

/** Leads an element that an undecided condition yields. */
export const POSSIBLY = '\ue001';
/** Leads the name in `$<TARGET_OBJECTS:name>`. */
export const OBJECTS_OF = '\ue002';

export interface ExpressionContext {
  variable(name: string): string;
  hasTarget(name: string): boolean;
}

const toText = (truth: Truth): string => (truth === undefined ? UNKNOWN : truth ? '1' : '0');
const toTruth = (text = ''): Truth => (isUnknown(text) || text.includes(POSSIBLY) ? undefined : !isFalseConstant(text));
const possibly = (text = ''): string => (text.match(/[^;]+/g) ?? []).map((part) => POSSIBLY + part).join(';');

const VARIABLE_OF = new Map([
  ['PLATFORM_ID', 'CMAKE_SYSTEM_NAME'],
  ['CONFIG', 'CMAKE_BUILD_TYPE'],
  ['C_COMPILER_ID', 'CMAKE_C_COMPILER_ID'],
  ['CXX_COMPILER_ID', 'CMAKE_CXX_COMPILER_ID'],
]);

/** `whole` is the arguments as they were written, with their commas. */
type Expression = (whole: string, args: string[], context: ExpressionContext) => string;

const EXPRESSIONS = new Map<string, Expression>(
  Object.entries<Expression>({
    BOOL: (whole) => toText(toTruth(whole)),
    NOT: (whole) => toText(not(toTruth(whole))),
    AND: (_, args) => toText(all(args.map(toTruth))),
    OR: (_, args) => toText(any(args.map(toTruth))),
    IF: (_, [condition, yes = '', no = '']) =>
      toTruth(condition) === undefined ? `${possibly(yes)};${possibly(no)}` : toTruth(condition) ? yes : no,
    IN_LIST: (whole, [item = '', list = '']) => (isUnknown(whole) ? UNKNOWN : toText(list.split(';').includes(item))),
    TARGET_EXISTS: (name, _, context) => toText(context.hasTarget(name)),
    TARGET_NAME_IF_EXISTS: (name, _, context) => (context.hasTarget(name) ? name : ''),
    TARGET_OBJECTS: (name) => OBJECTS_OF + name,
    LINK_LIBRARY: (_, args) => args.slice(1).join(';'),
    LINK_GROUP: (_, args) => args.slice(1).join(';'),
    LOWER_CASE: (whole) => whole.toLowerCase(),
    UPPER_CASE: (whole) => whole.toUpperCase(),
  }),
);
const KEEPS_ITS_TEXT = /^(?:1|BUILD_(?:LOCAL_)?INTERFACE|LINK_ONLY|TARGET_(?:NAME|FILE|LINKER_FILE))$/;
const DROPS_ITS_TEXT = /^(?:0|INSTALL_INTERFACE|COMPILE_ONLY)$/;

function apply(name: string, args: string[] | undefined, context: ExpressionContext): string {
  const whole = args?.join(',') ?? '';
  const [first = '', second = ''] = args ?? [];
  const variable = VARIABLE_OF.get(name);
  if (isUnknown(name)) return possibly(whole);
  if (variable) {
    const value = context.variable(variable);
    return args && !isUnknown(value) ? toText(args.some((arg) => arg.toLowerCase() === value.toLowerCase())) : value;
  }
  if (COMPARISONS.has(name)) return isUnknown(whole) ? UNKNOWN : toText(COMPARISONS.get(name)?.(first, second));
  if (KEEPS_ITS_TEXT.test(name)) return whole;
  return DROPS_ITS_TEXT.test(name) ? '' : (EXPRESSIONS.get(name)?.(whole, args ?? [], context) ?? UNKNOWN + name);
}

/** Evaluates the `$<…>` expressions in a list. */
export function evaluateExpressions(text: string, context: ExpressionContext): string {
  let output = '';
  const open: { name: string; args?: string[] }[] = [];
  const append = (part: string): void => {
    const inner = open.at(-1);
    if (!inner) output += part;
    else if (inner.args) inner.args.push((inner.args.pop() ?? '') + part);
    else inner.name += part;
  };
  for (const [piece] of text.matchAll(/\$<|[>:,$]|[^>:,$]+/g)) {
    const inner = open.at(-1);
    if (piece === '$<') {
      if (open.push({ name: '' }) > LIMITS.nesting) return UNKNOWN;
    } else if (inner && piece === '>') {
      open.pop();
      append(apply(inner.name, inner.args, context));
    } else if (inner && piece === ':' && !inner.args) inner.args = [''];
    else if (inner?.args && piece === ',') inner.args.push('');
    else append(piece);
  }
  return open.length > 0 ? UNKNOWN : output;
}
