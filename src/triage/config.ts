import picomatch from 'picomatch';
import { RE2JS } from 're2js';
import { parse } from 'yaml';
import * as z from 'zod/mini';
import { type Config, EMPTY_CONFIG } from '../model/config.ts';
import { InputError, messageOf } from '../model/errors.ts';
import { inMiB, LIMITS } from '../model/limits.ts';
import { decodeText } from '../model/text/encoding.ts';

const text = z
  .string({ error: 'must be text, in quotes if it looks like a number' })
  .check(z.minLength(1, 'must not be empty'));
const list = <T extends z.ZodMiniType>(item: T): z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniArray<T>>> =>
  z.nullish(z.array(item, { error: 'must be a list' }));
const mapping = {
  error: (issue: { code?: string; keys?: string[] }) =>
    issue.keys ? `has an unknown key: ${issue.keys.join(', ')}` : 'must be a mapping of keys to values',
};
/** In quotes, a number or `true` is text, although it looks right to the person who typed it. */
const unquoted = (message: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) =>
    typeof input === 'string' && /^(?:\d+|true|false)$/.test(input) ? `${message}, without quotes` : message,
});

const SCHEMA = z.strictObject(
  {
    version: z.optional(z.literal(1, unquoted('must be 1'))),
    'runner-faults': list(
      z.strictObject(
        { name: text, pattern: text, rerun: z.optional(z.boolean(unquoted('must be true or false'))) },
        mapping,
      ),
    ),
    'ignore-paths': list(text),
    'known-issues': list(
      z.strictObject(
        {
          issue: z.int(unquoted('must be an issue number')).check(z.positive('must be an issue number')),
          pattern: z.optional(text),
          fingerprint: z.optional(text),
        },
        mapping,
      ),
    ),
  },
  mapping,
);

/** Names what pasted text brings along. The parser's own message points to another line, or to no cause. */
function pastingMistake(source: string): string | undefined {
  for (const [index, line] of source.split('\n').entries()) {
    if (line.startsWith('```')) return `line ${index + 1} is a Markdown code fence, so remove it`;
    if (/^ *(?:- )?(?:[\w-]+:|-)?\u00a0/.test(line))
      return `line ${index + 1} has a no-break space, so type an ordinary space there`;
  }
  return undefined;
}

/** `name` is how the user knows the file, for error messages. */
export function parseConfig(content: Uint8Array, name: string): Config {
  const fail = (problem: string): never => {
    throw new InputError(`The config file ${name} is not valid: ${problem}`);
  };
  // Logs are untrusted, so even a maintainer's pattern runs in linear time.
  const compile = (pattern: string, where: string): RE2JS => {
    try {
      return RE2JS.compile(pattern);
    } catch (error) {
      return fail(`${where}.pattern is not a regular expression (${messageOf(error)})`);
    }
  };
  if (content.length > LIMITS.configBytes) fail(`it is over the limit of ${inMiB(LIMITS.configBytes)}`);
  const source = decodeText(content);
  let document: unknown;
  try {
    document = parse(source, { logLevel: 'error' });
  } catch (error) {
    fail(pastingMistake(source) ?? messageOf(error).split('\n')[0]?.replace(/:$/, '') ?? '');
  }
  if (document === null) return EMPTY_CONFIG;
  const { data, error } = SCHEMA.safeParse(document);
  if (!data)
    return fail(
      pastingMistake(source) ??
        error.issues.map((issue) => `${issue.path.join('.') || 'it'} ${issue.message}`).join('; '),
    );

  const ignored = data['ignore-paths'] ?? [];
  const negated = ignored.find((glob) => glob.startsWith('!'));
  if (negated) fail(`ignore-paths has "${negated}", and a negated glob would ignore nearly every file`);
  return {
    runnerFaults: (data['runner-faults'] ?? []).map(({ name, pattern, rerun = true }, index) => ({
      name,
      pattern: compile(pattern, `runner-faults.${index}`),
      sensitiveTo: 'nothing',
      curedByRerun: rerun,
    })),
    isIgnored:
      ignored.length > 0
        ? picomatch(
            ignored.map((glob) => glob.replace(/\/$/, '/**')),
            { dot: true, windows: false },
          )
        : EMPTY_CONFIG.isIgnored,
    knownIssues: (data['known-issues'] ?? []).map(({ issue, pattern, fingerprint }, index) => {
      if (!pattern && !fingerprint) fail(`known-issues.${index} needs a pattern or a fingerprint`);
      return {
        issue,
        fingerprint,
        pattern: pattern === undefined ? undefined : compile(pattern, `known-issues.${index}`),
      };
    }),
  };
}
