import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Prose } from '../../model/text/prose.ts';
import { citeFile } from '../facts/evidence.ts';

export const reaches = (reason: string, file: ChangedFile, text: Prose): Reach => ({
  answer: 'reaches',
  reason,
  why: citeFile(file, text),
});

export const unknown = (reason: string, file: ChangedFile, text: Prose): Reach => ({
  answer: 'unknown',
  reason,
  why: citeFile(file, text),
});

export const cannot = (reason: string, text: Prose): Reach => ({ answer: 'cannot', reason, why: { text } });

export const probablyCannot = (reason: string, text: Prose): Reach => ({ ...cannot(reason, text), isAssumed: true });
