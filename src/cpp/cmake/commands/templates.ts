import { truthOf, UNKNOWN } from '../language/value.ts';
import type { Evaluation } from './evaluation.ts';

const DEFINITION = /#([ \t]{0,20})cmakedefine(01)?[ \t]{1,20}(\w{1,200})(.*)/g;
const REFERENCE = /@([\w./+-]{1,200})@|\$\{(\w{1,200})\}/g;

/** Substitutes `@VAR@`, `${VAR}` and `#cmakedefine`, as `configure_file` does. */
export function configured(cmake: Evaluation, template: string, isAtOnly: boolean): string {
  cmake.spend(template.length);
  const define = (_: string, indent: string, isNumeric: string | undefined, name: string, rest: string): string => {
    const isOn = cmake.isDoubted(name) ? undefined : truthOf(cmake.get(name));
    if (isOn === undefined) return `#${indent}define ${name}${rest} ${UNKNOWN}${cmake.text(name)}`;
    if (isNumeric) return `#${indent}define ${name}${rest} ${Number(isOn)}`;
    return isOn ? `#${indent}define ${name}${rest}` : `/* #undef ${name} */`;
  };
  return template.replace(DEFINITION, define).replace(REFERENCE, (whole, at?: string, braced?: string) => {
    if (isAtOnly && !at) return whole;
    const text = cmake.text(at ?? braced ?? '');
    cmake.spend(text.length);
    return text;
  });
}
