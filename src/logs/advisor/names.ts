// How to recognise what LLVM's premerge advisor writes.
import { type Platform, platformNamed } from '../../model/platform.ts';

const MARKER = /^<!--PREMERGE ADVISOR COMMENT: (\w+)-->/;

export const ADVISOR_ARTIFACTS = 'workflow-args-*';
export const isAdvisorArtifact = (entryName: string): boolean => /(?:^|\/)comments(?:-[\w-]+)?$/.test(entryName);

/** The platform of a comment that the advisor wrote: its marker comes first. People quote it further down. */
export const advisorPlatformOf = (body: string): Platform | undefined =>
  platformNamed(MARKER.exec(body.trimStart())?.[1] ?? '');

/** A comment of LLVM's buildbot has a `<summary>` too, and a plain log under it. */
export const looksLikeAdvisorText = (text: string): boolean =>
  /<!--PREMERGE ADVISOR COMMENT: |Test Results\s*$|<summary>(?!Here is the relevant piece of the build log)/m.test(
    text.slice(0, 100_000),
  );
