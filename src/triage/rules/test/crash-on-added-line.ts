import type { Claim } from '../../../model/claim.ts';
import type { Frame } from '../../../model/test-detail.ts';
import { withSlashes } from '../../../model/text/paths.ts';
import { say, trusted } from '../../../model/text/prose.ts';
import { theChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { isRewritten } from '../../facts/rewrites.ts';
import { rule } from '../../rule.ts';
import { blameTest, hint } from '../claims.ts';
import { codeLinesOf, isRealChange } from './edits.ts';
import { areMoved } from './renames.ts';

/** The system's code and that of packages, where no repository is at hand to say so. */
const NOT_THE_PROJECT =
  /^\/(?:usr|lib\w*|opt|rustc|Applications|Library)\/|^\.{1,2}\/(?:\.\.\/)*(?:sysdeps|nptl|stdlib|signal|assert|malloc|csu|string|libio|src\/lib\w+)\/|\/(?:Program Files|_deps|site-packages|node_modules|compiler-rt\/lib|libsanitizer|include\/c\+\+)\b|^</;

export const crashOnAddedLine = rule({
  id: 'test/crash-on-added-line',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const top = failure.detail.stack?.find((frame) => isOwn(facts, frame));
    const file = top?.file === undefined ? undefined : facts.changedFile(top.file);
    const edits = file ? codeLinesOf(facts, file) : [];
    const line = edits.find(({ kind, newLine }) => kind === '+' && newLine === top?.line);
    if (!file || !line) return [];
    const place = `${file.path}:${line.newLine}`;
    // A line that was only moved, reformatted or given the test's new name crashed before too, unless something around it changed.
    const isOld = !isRealChange(edits) || isRewritten(file, line) || areMoved(facts, failure, file, [line]);
    const text = say`The test stops at ${place}, a line that ${theChange} ${trusted(isOld ? 'moves' : 'adds')}.`;
    const evidence = citeEdit({ file, line }, text);
    if (isOld) return isRealChange(edits) ? [hint('editsFailingCase', evidence)] : [];
    return [{ ...blameTest(evidence, say`Fix the code at that line.`), group: `crash at ${place}` }];
  },
});

function isOwn({ repository }: Facts, { file, line }: Frame): boolean {
  if (file === undefined || line === undefined) return false;
  return repository ? repository.fileNamed(file) !== undefined : !NOT_THE_PROJECT.test(withSlashes(file));
}
