import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Prose } from '../../model/text/prose.ts';
import { citeFile } from '../facts/evidence.ts';

export const reaches = (file: ChangedFile, text: Prose): Reach => ({ answer: 'reaches', why: citeFile(file, text) });

export const unknown = (file: ChangedFile, text: Prose): Reach => ({ answer: 'unknown', why: citeFile(file, text) });

export const cannot = (text: Prose): Reach => ({ answer: 'cannot', why: { text } });

export const probablyCannot = (text: Prose): Reach => ({ ...cannot(text), isAssumed: true });
