/** What any failure may say, and the names that any helper gives to the values that it compares. */
const GENERIC = new Set(
  `a abort aborted actual address an and are assert assertion assertionerror assertionfailederror at b be but by called
  case cases check checks child code command condition core crash crashed ctest died dumped duration eq equal equals err
  error errors evaluated exception exit exited expect expected expression fail failed failure failures false falsy fatal
  for from got id in is it java junit lang left lhs line main nil no non none not null of ok on opentest4j org panicked
  process program rc received res result results ret returned rhs right run running sec should signal some status
  subprocess temporary test tests the thread time to tobe tobetruthy true truthy undefined value values want wanted was
  which with x y zero
  bus deep deeply due equality err_assertion fault illegal instruction killed object python segmentation sigabrt sigsegv
  strictly violation`.split(/\s+/),
);

/** Files, exit codes, and counts of tests. */
const NOT_A_VALUE =
  /[^\s'"`(),=]{0,500}\.(?:[ch](?:c|h|pp|xx)?|py|rs|go|java|kt|cs|rb|sh|[cm]?[jt]sx?|exe)\b(?::\d{1,9}){0,2}|\b(?:code|status|signal|returned|exit|line|error):? -?\d{1,10}|\b\d{1,9}(?:(?: out)? of \d{1,9}|\/\d{1,9})?%? (?:tests?|checks?|cases?|assertions?|errors?|failures?|failed|passed)\b/gi;

/** The words and numbers of a text. */
export const wordsOf = (text: string): string[] => text.toLowerCase().match(/\d+(?:\.\d+)*\b|[\p{L}\d_]+/gu) ?? [];

/** The words and numbers that say something about this failure in particular. */
export const specificWords = (text: string): string[] =>
  wordsOf(text.replace(NOT_A_VALUE, ' ')).filter((word) => !GENERIC.has(word));
