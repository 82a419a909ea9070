import { leavesOldPath } from '../../model/change.ts';
import type { Claim } from '../../model/claim.ts';
import { baseName } from '../../model/text/paths.ts';
import { say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import { addedLineAt, citeEdit, citeFile } from '../facts/evidence.ts';
import type { Facts } from '../facts/facts.ts';
import { rule } from '../rule.ts';

/** `objects` is how the paths of that tool's object files look in a log. */
const SCRIPTS = [
  { tool: 'Meson', path: /(?:^|\/)meson(?:\.build|_options\.txt|\.options)$|\.wrap$/, objects: /\.p[/\\]\S{1,500}\.o/ },
  { tool: 'Bazel', path: /(?:^|\/)(?:BUILD|WORKSPACE|\.bazelrc)$|\.(?:bazel|bzl)$/, objects: /\bbazel-out[/\\]/ },
];

/** For Meson and Bazel, whose scripts we do not evaluate. */
export const editedScript = rule({
  id: 'configure/edited-script',
  stage: 'change',
  appliesTo: ['build-script-error', 'undefined-symbols', 'duplicate-symbols', 'library-not-found'],
  claims({ detail, locations: [place], message, excerpt }, facts): Claim[] {
    if (detail.type !== 'build-script-error') return hintOnLink(facts, excerpt.join('\n'));
    const file = place && facts.changedFile(place.file);
    const edit = place && addedLineAt(facts, place);
    const nextStep = say`Fix the error that ${trusted(detail.tool)} reports.`;
    if (edit) {
      const evidence = [
        citeEdit(edit, say`${TheChange} wrote line ${edit.line.newLine} of ${edit.file.path}, where the error is.`),
      ];
      return [{ type: 'blame', cause: 'cmake-error', evidence, nextStep }];
    }
    const isNamed = ({ oldPath }: { oldPath: string }): boolean => message.includes(baseName(oldPath));
    const gone = facts.files.find((each) => leavesOldPath(each) && isNamed(each));
    if (gone) {
      const text = say`${TheChange} removes or renames ${gone.oldPath}, which the error names.`;
      return [
        { type: 'hint', feature: 'editsInput', evidence: [{ text, file: gone.oldPath, side: 'base' }], nextStep },
      ];
    }
    const near =
      file ??
      facts.files.find(
        (each) => SCRIPTS.some(({ path }) => path.test(each.path)) || (each.status === 'added' && isNamed(each)),
      );
    if (!near) return [];
    return [
      {
        type: 'hint',
        feature: 'editsInput',
        evidence: [citeFile(near, say`${TheChange} changes ${near.path}, which ${trusted(detail.tool)} reads.`)],
        nextStep,
      },
    ];
  },
});

function hintOnLink(facts: Facts, output: string): Claim[] {
  const build = SCRIPTS.find(({ objects }) => objects.test(output));
  const script = build && facts.files.find(({ path }) => build.path.test(path));
  if (!script) return [];
  const text = say`${TheChange} changes ${script.path}, which tells ${trusted(build.tool)} what to link.`;
  return [{ type: 'hint', feature: 'editsInput', evidence: [citeFile(script, text)] }];
}
