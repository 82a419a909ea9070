import type { Failure } from '../../../model/failure.ts';
import { rule } from '../../../triage/rule.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { compileStep } from '../../project/build.ts';

const COMPILED = /\.(?:o|obj|lo|bc|[gp]ch|pcm|vcxproj)$/;
const COMPILERS_WORDS =
  /^ {0,9}\d{1,9} \| |^ {0,999}~{0,999}\^~{0,999}$|: In (?:\w{1,20} ){1,3}|^In file included from |\[-W|\berror C\d{4}:|errors? generated\.|compilation terminated/;

/** Any program can print `file.c:3: error:`, and what a program does depends on all that it links. */
const isFromACompiler = ({ target, excerpt }: Failure): boolean =>
  COMPILED.test(target ?? '') || excerpt.some((line) => COMPILERS_WORDS.test(line));

export const untouchedCompile = rule({
  id: 'compile/untouched',
  stage: 'change',
  appliesTo: ['compile-error'],
  claims: (failure, facts) => [
    outOfReach(facts, isFromACompiler(failure) ? compileStep(facts, failure) : { kind: 'other', failure }),
  ],
});
