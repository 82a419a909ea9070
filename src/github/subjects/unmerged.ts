import type { Finding } from '../../model/finding.ts';

/**
 * For a base that holds other pull requests, as in a queue or a stack. A fault of such a base may never be merged, so it
 * needs no tracking issue, and says nothing about other pull requests.
 */
export const asPerhapsUnmerged = (finding: Finding): Finding =>
  finding.cause === 'broken-base' || finding.cause === 'out-of-reach' ? { ...finding, distinctive: false } : finding;
