import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from '../../git/repository.ts';
import { isLockFile } from '../../model/file-roles.ts';
import { baseName } from '../../model/text/paths.ts';
import { escaped } from '../narrow/arguments.ts';
import { statOf } from './files.ts';

const NOTICE = /@generated|\bdo not (?:edit|modify)\b|\b(?:auto-?|automatically )generated\b/i;
const NOTICE_WITHIN = 500;

/** Whether a tracked file is one that a build keeps up to date, and that a person does not edit. */
export function isGenerated(clone: Repository, name: string): boolean {
  const file = path.join(clone.directory, name);
  if (!statOf(file)?.isFile()) return false;
  if (isLockFile(name) || NOTICE.test(fs.readFileSync(file).toString('latin1', 0, NOTICE_WITHIN))) return true;
  // A rule with no recipe only says what a source includes.
  const rules = ['grep', '-hE', '-A1', '-e', `^([^[:space:]:=#]*/)?${escaped(baseName(name))} *:([^=]|$)`];
  return /^\t/m.test(clone.answer([...rules, '--', '*[Mm]akefile', '*.mk']) ?? '');
}
