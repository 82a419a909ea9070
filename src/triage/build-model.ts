import type { Finding } from '../model/finding.ts';
import type { BuildFacts } from './facts/build.ts';
import type { Facts } from './facts/facts.ts';
import type { Rule } from './rule.ts';

/** All that the core knows of a build system. The entry points choose one, and hand it to `triage`. */
export interface BuildModel {
  /** The rules that need this model. One with the id of a rule of the core replaces that rule. */
  rules: readonly Rule[];
  /** The answers about one change's build. */
  read(facts: Facts): BuildFacts;
  /** Writes the patches that must suit all the findings together. */
  withPatches(facts: Facts, findings: Finding[]): Finding[];
}
