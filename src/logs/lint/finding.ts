import type { Recognised } from '../diagnostics/diagnostic.ts';

export interface Tool {
  tool: string;
  /** The command that mends its findings. `{files}` stands for the files that have them. */
  mend?: string;
}

/** One finding of a formatter or linter. */
export function finding(tool: Tool, file: string | undefined, line?: string | number): Recognised {
  return {
    detail: { type: 'lint', ...tool, findings: [] },
    locations: file ? [{ file, line: Number(line) || undefined }] : [],
  };
}

/** The lines under a finding in which a tool quotes the source and marks a place in it. */
export const quotesSource = (line: string): boolean =>
  /^(?:\d{0,9} {0,9}[|+-](?: |$)|[\^~ ]+$|= |help: |\.\.\.$)/.test(line);
