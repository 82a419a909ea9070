import { code, type Phrase, type Prose, trusted } from './text/prose.ts';

/** A fault in what the user gave us. Its message is shown as it is, with no stack. */
export class InputError extends Error {}

/** A problem that we foresee, and that a report may explain. Its message is written with `say`. */
export class ExplainedError extends Error {
  constructor(message: Prose, options?: ErrorOptions) {
    super(message, options);
  }
}

/** Input went past one of LIMITS. What was not read makes the verdict unknown. */
export class LimitError extends ExplainedError {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** An error's message as part of a sentence, with no full stop. Only another program's message is quoted as code. */
export const reasonOf = (error: unknown): Phrase =>
  trusted(error instanceof ExplainedError ? error.message.replace(/\.$/, '') : code(messageOf(error)));

/** Undefined where the attempt meets a limit. */
export function withinLimits<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** Undefined where it throws. It is for what may well be absent or malformed, such as a file that another program owns. */
export function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
