// Text that depends on the machine that configures the project.

/** Stands inside a string for text that only a real configure run could know. */
export const UNKNOWN = '\ue000';

/** Begins an unknown text that was found on the machine, so that it is no path in the repository. */
export const FROM_MACHINE = `${UNKNOWN}@`;

/** Any other unknown text, with the digest of what it was computed from. */
export const NOT_FROM_MACHINE = /\ue000(?!@)[0-9a-z]{0,40}/g;

export const UNKNOWN_VALUE: readonly { text: string }[] = [{ text: UNKNOWN }];

export const isUnknown = (text: string): boolean => text.includes(UNKNOWN);

/** The known end of a word that is partly unknown, and not from the machine. Undefined for any other word. */
export function openEndingOf(word: string): string | undefined {
  const parts = word.split(NOT_FROM_MACHINE);
  return parts.length > 1 ? parts.at(-1)?.replace(/\?\w*$|\ue000.*/, '') : undefined;
}

export function digestOf(text: string): string {
  let digest = 0;
  for (let at = 0; at < text.length; at++) digest = (Math.imul(digest, 31) + text.charCodeAt(at)) | 0;
  return (digest >>> 0).toString(36);
}
