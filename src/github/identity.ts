/** Whose comments count, and which label marks the issues that track infrastructure failures. */
export interface Identity {
  botLogin: string;
  advisorLogin: string;
  issueLabel: string;
}

export const DEFAULT_IDENTITY: Identity = {
  botLogin: 'github-actions[bot]',
  advisorLogin: 'github-actions[bot]',
  issueLabel: 'infrastructure',
};

/** Whether the token is `GITHUB_TOKEN`, which alone writes under this name. */
export const isWorkflowToken = ({ botLogin }: Identity): boolean => botLogin === DEFAULT_IDENTITY.botLogin;

export const CHECK_NAME = 'premerge-triage';
