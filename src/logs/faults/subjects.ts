import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';

const ADDRESS = /\b(?:https?|ftp|git|ssh):\/\/(?:[^\s/@]{1,200}@)?([\w.-]{1,200})[^\s'"`<>()[\]]{0,500}/g;
const NAMED = [
  /(?:resolve host(?: name)?:?|host address|host=|resolving|ENOTFOUND|EAI_AGAIN|lookup|[Cc]onnect(?:ing|ion)? to(?: host)?|ECONN[A-Z]{5,7}|ETIMEDOUT|dial tcp|(?:list|index) from) ?['‘"]?([\w-]{1,100}(?:\.[\w-]{1,100}){1,9})/g,
  /\/([\w.+-]{1,100}?)_([\w.+~%:-]{1,100}?)_\w{1,20}\.deb\b/g,
  /docker(?:\.exe)? pull (\S{1,300})|download action(?: repository)? '([^']{1,300})'|load metadata for (\S{1,300})/g,
  /^(?:Collecting|Building|Installing \d{1,5}\/\d{1,5}) ([\w.-]{1,100})(?::[\w-]{1,60})?(?:(?:==|@)([\w.]{1,40}\w))?/g,
  /\bresolve [\w.-]{1,200}:([\w.-]{1,200}):(\d[\w.-]{0,40}\w)/g,
];
/** Links to manuals, which tools add to their errors. */
const HELP = /\b(?:[Ss]ee|[Vv]isit|details|information|upgrading)\b:?[^:]{0,60}https?:/;
const MOST_SUBJECTS = 40;

/** The addresses, hosts, packages and versions that these lines name. */
export function downloadsNamedIn(lines: readonly string[]): string[] {
  const named = lines.flatMap((line) => [
    ...(HELP.test(line) ? [] : [...line.matchAll(ADDRESS)]).flatMap(([address, host]) => [
      address.replace(/[.,:;]{1,3}$/, ''),
      host ?? '',
    ]),
    ...NAMED.flatMap((pattern) => [...line.matchAll(pattern)].flatMap((match) => match.slice(1))),
  ]);
  return unique(named.filter(Boolean)).slice(0, MOST_SUBJECTS);
}

/** Adds to a failed download what it was a download of. */
export function withSubjects(failure: Failure): Failure {
  const { detail, message, excerpt, step } = failure;
  if (detail.type !== 'runner-fault' || detail.fault.sensitiveTo !== 'downloads') return failure;
  const named = [...(detail.subjects ?? []), ...downloadsNamedIn([message, ...excerpt, ...(step?.script ?? [])])];
  return { ...failure, detail: { ...detail, subjects: unique(named) } };
}
