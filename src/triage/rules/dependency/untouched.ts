import { editedLines, textsOfKind } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import type { DependencyDetail } from '../../../model/failure.ts';
import { type Prose, say } from '../../../model/text/prose.ts';
import { RunAgain, theBase, theChange, TheChange } from '../../../model/text/subject.ts';
import { citeFile } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { reachOfDownload } from '../../reach/downloads.ts';
import { type FailureOf, rule } from '../../rule.ts';
import { assumptions, changeSummary } from '../out-of-reach.ts';
import { filesThatMayAsk, isManifestOf } from './manifests.ts';
import { mayBeAnOutage } from './wording.ts';

function adviceFor({ detail, step }: FailureOf<'dependency'>): Prose {
  if (mayBeAnOutage(detail))
    return say`${RunAgain} The package index may have been down. If it fails again, the package may have been removed.`;
  const skipsUpdate =
    detail.manager === 'apt' &&
    step !== undefined &&
    !step.script.some((line) => /\bapt(?:-get)? .{0,40}update/.test(line));
  return skipsUpdate
    ? say`The runner's list of packages may be out of date. Run ${'sudo apt-get update'} in the workflow before it installs packages.`
    : say`A re-run is unlikely to help. The dependency may have been removed or moved, so ${theBase} probably needs a fix too.`;
}

function onlyChangesVersion(facts: Facts, detail: DependencyDetail): boolean {
  const lines = filesThatMayAsk(facts, detail.manager).flatMap(editedLines);
  const withoutVersions = (kind: '+' | '-'): string =>
    textsOfKind(lines, kind)
      .filter((text) => !text.startsWith('#'))
      .map((text) => text.replace(/==[\w.]{1,40}/, ''))
      .join('\n');
  return mayBeAnOutage(detail) && lines.length > 0 && withoutVersions('+') === withoutVersions('-');
}

export const untouchedDependency = rule({
  id: 'dependency/untouched',
  stage: 'change',
  appliesTo: ['dependency'],
  claims(failure, facts): Claim[] {
    const { manager } = failure.detail;
    // Another job of the same run makes an artifact, and any change can stop it from doing so.
    if (/\bArtifact not found/.test(failure.message)) return [];
    const manifest = facts.files.find((file) => isManifestOf(manager, file));
    if (manifest && onlyChangesVersion(facts, failure.detail)) {
      const text = say`The index lists no version of this package at all, and ${theChange} asks for the same packages as before.`;
      return [{ type: 'hint', feature: 'outOfReach', evidence: [citeFile(manifest, text)] }];
    }
    if (manifest) {
      const evidence = [citeFile(manifest, say`${TheChange} changes ${manifest.path}, which says what is installed.`)];
      return [{ type: 'hint', feature: 'editsInput', evidence }];
    }
    if (facts.change.gap || filesThatMayAsk(facts, manager).length > 0) return [];
    const evidence = [
      changeSummary(facts, say`That does not affect which dependencies are installed.`),
      ...assumptions(facts),
    ];
    const nextStep = adviceFor(failure);
    const basis = reachOfDownload(facts, failure);
    return [
      { type: 'excuse', cause: 'out-of-reach', basis, evidence, nextStep },
      { type: 'hint', feature: 'outOfReach', evidence, nextStep },
    ];
  },
});
