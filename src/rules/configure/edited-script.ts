import { citeEdit, citeFile, editWithin } from '../../facts/evidence.ts';
import type { Claim } from '../../model/claim.ts';
import { baseName } from '../../text/paths.ts';
import { own, say } from '../../text/prose.ts';
import { rule } from '../rule.ts';

const BUILD_SCRIPT =
  /(?:^|\/)(?:meson(?:\.build|_options\.txt|\.options)|BUILD|WORKSPACE|\.bazelrc)$|\.(?:bazel|bzl|wrap)$/;
const WEIGHT = 1.2;

/** For Meson and Bazel, whose scripts we do not evaluate. */
export const editedScript = rule({
  id: 'configure/edited-script',
  stage: 'change',
  appliesTo: ['build-script-error'],
  claims({ detail, locations: [place], message }, facts): Claim[] {
    const file = place && facts.changedFile(place.file);
    const edit = file && place.line !== undefined ? editWithin(facts, 'head', file.path, place.line) : undefined;
    const nextStep = say`Fix the error that ${own(detail.tool)} reports.`;
    if (edit) {
      const evidence = [
        citeEdit(edit, say`This PR wrote line ${edit.line.newLine} of ${edit.file.path}, where the error is.`),
      ];
      return [{ type: 'blame', cause: 'cmake-error', evidence, nextStep }];
    }
    const isNamed = ({ oldPath }: { oldPath: string }): boolean => message.includes(baseName(oldPath));
    const near =
      file ?? facts.files.find((each) => BUILD_SCRIPT.test(each.path) || (each.status !== 'modified' && isNamed(each)));
    if (!near) return [];
    return [
      {
        type: 'hint',
        weight: WEIGHT,
        evidence: [citeFile(near, say`This PR changes ${near.path}, which ${own(detail.tool)} reads.`)],
        nextStep,
      },
    ];
  },
});
