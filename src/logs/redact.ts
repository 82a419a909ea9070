// Text from a log is masked as it enters, because a secret that has been cut in two can no longer be found.

/** Anything shorter is a placeholder, and masking it would mangle ordinary words. */
const SHORTEST_SECRET = 12;
/** The start of a word, also after `_` and after an escape such as `%3D`, `\n` or `\u003d`. */
const WORD_START = String.raw`(?:^|[^A-Za-z\d]|%(?:25)?[\dA-Fa-f]{2}|\\(?:[a-z]|[ux][\dA-Fa-f]{2,4}|\d{3})|\[[\d;]{0,20}m)`;
const GITHUB_TOKEN = new RegExp(
  [
    // An app's token: its id and a JSON web token.
    String.raw`ghs_\d{1,20}_eyJ[\w.-]*[\w-]`,
    // Inside a word, only the exact length counts, because `Highs_getNumPrimalInfeasibilities` is a function.
    String.raw`gh[pousr]_(?:(?<=${WORD_START}gh._)(?:[A-Za-z\d]{20,}|\d{1,20}_[\w.-]{19,}[\w-])|(?=[A-Za-z]{0,35}\d)[A-Za-z\d]{36}(?!\w))`,
    String.raw`github_pat_\w{20,}`,
    // Git's header, which holds `x-access-token:TOKEN` in base64.
    String.raw`eC1hY2Nlc3MtdG9rZW46[A-Za-z\d+/]+=*`,
  ].join('|'),
  'g',
);

const SECRET_NAME = /(?:TOKEN|SECRET|PASSWORD|PASSWD|(?:API|ACCESS|SECRET|PRIVATE)[_-]?KEY)$/i;

/** Longest first, because one may hold another. */
let secrets: string[] = [];

/** From now on, these are masked in everything that this process reads. */
export function addSecrets(values: readonly (string | undefined)[]): void {
  const added = values.flatMap((value) => value?.split(/[\r\n]/) ?? []).map((line) => line.trim());
  secrets = [...new Set([...secrets, ...added.filter(({ length }) => length >= SHORTEST_SECRET)])];
  secrets.sort((one, other) => other.length - one.length);
}

/** The values of the variables that are named like secrets. An action's input `token` is one of them. */
export const secretsIn = (variables: Record<string, string | undefined>): (string | undefined)[] =>
  Object.entries(variables).flatMap(([name, value]) => (SECRET_NAME.test(name) ? [value] : []));

/** Masks the known secrets, and anything shaped like a GitHub token. Remove colours first, as they can split one. */
export function masked(text: string): string {
  let rest = text;
  for (const secret of secrets) if (rest.includes(secret)) rest = rest.replaceAll(secret, '***');
  return rest.replace(GITHUB_TOKEN, '***');
}
