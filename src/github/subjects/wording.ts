import type { Finding } from '../../model/finding.ts';
import { say, trusted } from '../../model/text/prose.ts';

export const shortId = (commit: string): string => commit.slice(0, 7);

export const theFailures = (findings: Finding[]): ReturnType<typeof trusted> =>
  trusted(findings.length === 1 ? say`the failure` : say`the failures`);
