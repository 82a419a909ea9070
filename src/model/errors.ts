/** A fault in what the user gave us. Its message is shown as it is, with no stack. */
export class InputError extends Error {}

/** Input went past one of LIMITS. What was not read makes the verdict unknown. */
export class LimitError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
