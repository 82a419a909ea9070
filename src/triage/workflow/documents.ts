// Reads the JSON and YAML files that describe a job.
import { parseDocument } from 'yaml';
import { cached } from '../../model/collections.ts';
import { LIMITS } from '../../model/limits.ts';
import { decodeText } from '../../model/text/encoding.ts';
import type { Tree } from '../../model/tree.ts';

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
export const ACTION = /(?:^|\/)action\.ya?ml$/;

export type Fields = Record<string, unknown>;

/** For each file, the part of it that one job uses, as text that can be compared between commits. */
export type UsedParts = Map<string, string>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** Many fields take one value or a list of them. */
export const listOf = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());

export const without = (fields: Fields, ...names: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

const documents = new WeakMap<Tree, Map<string, Fields | undefined>>();

function parse(path: string, text: string): unknown {
  try {
    if (path.endsWith('.json')) return JSON.parse(text);
    const document = parseDocument(text, { merge: true });
    // Through JSON, which refuses an alias that holds itself.
    return document.errors.length > 0 ? undefined : JSON.parse(JSON.stringify(document.toJS()));
  } catch {
    return undefined;
  }
}

/** Undefined where the file is absent, too large or not well formed. */
export function documentAt(tree: Tree, path: string): Fields | undefined {
  if (!documents.has(tree)) documents.set(tree, new Map());
  return cached(documents.get(tree) as Map<string, Fields | undefined>, path, () => {
    const [[, content] = []] = tree.files.has(path) ? tree.read([path]) : [];
    const value = content && content.length <= LIMITS.configBytes ? parse(path, decodeText(content)) : undefined;
    return isFields(value) ? value : undefined;
  });
}

/** A field that should be a word or a number. Anything else is empty. */
export const wordOf = (value: unknown): string => (typeof value === 'object' ? '' : String(value ?? ''));
