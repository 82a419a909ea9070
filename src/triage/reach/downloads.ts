// Whether a changed file can be behind a dependency that could not be installed.
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../facts/facts.ts';
import { cannot, unknown } from './answers.ts';
import { unlessStepWentOn } from './earlier-commands.ts';
import { reachOf, type ReachOf } from './reach.ts';

const INSTALLS =
  /^\s*(?:#|$|(?:sudo )?(?:apt(?:-get)?|brew|(?:python3? -m )?pip3?|npm (?:ci|install)|(?:micro)?mamba|conda|vcpkg|conan install|docker pull|git|curl|wget|cd|set)\b)/;

/** The project's own programs can print the same complaints as a package manager. CMake's downloads have a location. */
function runsNoProjectCode({ step, locations }: Failure): boolean {
  if (locations.length > 0 || (step !== undefined && step.runs !== 'script')) return true;
  const commands = step?.script
    .join('\n')
    .replaceAll('\\\n', ' ')
    .split(/\n|&&|\|\|?|;/);
  return commands?.every((command) => INSTALLS.test(command)) ?? false;
}

function reachOfFile(facts: Facts, failure: Failure, file: ChangedFile): Reach {
  const role = facts.roleOf(file);
  if (role === 'docs' || facts.isIgnored(file)) return reachOf(facts, { kind: 'other', failure })(file);
  // A script may read a version from a header, so only sources are safe.
  return role === 'source' && runsNoProjectCode(failure)
    ? cannot('source-downloads-nothing', say`A source file does not choose what is downloaded.`)
    : unknown(
        'decides-downloads',
        file,
        say`${TheChange} changes ${file.path}, which may decide what the job downloads.`,
      );
}

export const reachOfDownload = (facts: Facts, failure: Failure): ReachOf =>
  unlessStepWentOn(facts, failure, (file) => reachOfFile(facts, failure, file));
