import { LIMITS } from '../../../model/limits.ts';
import { COMPARISONS } from '../language/conditions.ts';
import { all, any, isFalseConstant, isUnknown, not, type Truth, UNKNOWN } from '../language/value.ts';

/** Leads an element that an undecided condition yields. */
export const POSSIBLY = '\ue001';
/** Leads the name in `$<TARGET_OBJECTS:name>`. */
export const OBJECTS_OF = '\ue002';

export interface ExpressionFacts {
  variable(name: string): string;
  hasTarget(name: string): boolean;
}

const toText = (truth: Truth): string => (truth === undefined ? UNKNOWN : truth ? '1' : '0');
const toTruth = (text = ''): Truth => (isUnknown(text) || text.includes(POSSIBLY) ? undefined : !isFalseConstant(text));
const possibly = (text = ''): string =>
  text
    .split(';')
    .filter(Boolean)
    .map((part) => POSSIBLY + part)
    .join(';');

const VARIABLE_OF = new Map([
  ['PLATFORM_ID', 'CMAKE_SYSTEM_NAME'],
  ['CONFIG', 'CMAKE_BUILD_TYPE'],
  ['C_COMPILER_ID', 'CMAKE_C_COMPILER_ID'],
  ['CXX_COMPILER_ID', 'CMAKE_CXX_COMPILER_ID'],
]);

function apply(name: string, args: string[] | undefined, facts: ExpressionFacts): string {
  const whole = args?.join(',') ?? '';
  const [first = '', second = '', third] = args ?? [];
  const variable = VARIABLE_OF.get(name);
  if (isUnknown(name)) return possibly(whole);
  if (variable) {
    const value = facts.variable(variable);
    return args && !isUnknown(value) ? toText(args.some((arg) => arg.toLowerCase() === value.toLowerCase())) : value;
  }
  if (COMPARISONS.has(name)) return isUnknown(whole) ? UNKNOWN : toText(COMPARISONS.get(name)?.(first, second));
  switch (name) {
    case '1':
    case 'BUILD_INTERFACE':
    case 'BUILD_LOCAL_INTERFACE':
    case 'LINK_ONLY':
    case 'TARGET_NAME':
    case 'TARGET_FILE':
    case 'TARGET_LINKER_FILE':
      return whole;
    case '0':
    case 'INSTALL_INTERFACE':
    case 'COMPILE_ONLY':
      return '';
    case 'BOOL':
      return toText(toTruth(whole));
    case 'NOT':
      return toText(not(toTruth(whole)));
    case 'AND':
    case 'OR':
      return toText((name === 'AND' ? all : any)((args ?? []).map(toTruth)));
    case 'IF':
      return toTruth(first) === undefined
        ? `${possibly(second)};${possibly(third)}`
        : toTruth(first)
          ? second
          : (third ?? '');
    case 'IN_LIST':
      return isUnknown(whole) ? UNKNOWN : toText(second.split(';').includes(first));
    case 'TARGET_EXISTS':
      return toText(facts.hasTarget(whole));
    case 'TARGET_NAME_IF_EXISTS':
      return facts.hasTarget(whole) ? whole : '';
    case 'TARGET_OBJECTS':
      return OBJECTS_OF + whole;
    case 'LINK_LIBRARY':
    case 'LINK_GROUP':
      return (args ?? []).slice(1).join(';');
    case 'LOWER_CASE':
      return whole.toLowerCase();
    case 'UPPER_CASE':
      return whole.toUpperCase();
    default:
      return UNKNOWN + name;
  }
}

/** Evaluates the `$<…>` expressions in a list. */
export function evaluateExpressions(text: string, facts: ExpressionFacts): string {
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
      append(apply(inner.name, inner.args, facts));
    } else if (inner && piece === ':' && !inner.args) inner.args = [''];
    else if (inner?.args && piece === ',') inner.args.push('');
    else append(piece);
  }
  return open.length > 0 ? UNKNOWN : output;
}
