// The places in source files that a line of any tool's output names.
import { uniqueBy } from '../model/collections.ts';
import type { LogLocation } from '../model/failure.ts';

const FILE = String.raw`(?<![^\s:([<'"\x60=,])(?<file>(?:[A-Za-z]:(?=[/\\]))?[^\s:()[\]<>'"\x60=,]{1,500}\.[A-Za-z][\w+]{0,9})`;
/** `a.c:7`, `A.java:[7,2]`, `a.c(7)`, `A.java[7]`, `"a.py", line 7`, `a.pl line 7`, `a.php on line 7` and `a.css 7:2`. */
const FILE_THEN_LINE = String.raw`${FILE}['"]?(?::\[(?:lines? )?|:|(?<bracket>[([])|[,:]? (?:on |at )?line:? |:line | @ | (?=\d{1,9}:\d{1,9}(?: {2}|$)))(?<line>\d{1,9})\b`;
const LINE_THEN_FILE = String.raw`\bline:? (?<line>\d{1,9})(?::\d{1,9}|,? col\w{0,3} \d{1,9})? (?:of |in |(?<=: \d{1,9} ))['"]?${FILE}`;
const FORMS = [FILE_THEN_LINE, LINE_THEN_FILE].map((source) => new RegExp(source, 'g'));

/** Before a bracket, only these tell a file such as `a.c(7)` from a call such as `list.at(7)`. */
const SURELY_A_FILE =
  /[/\\]|\.(?:[ch](?:pp|xx|\+\+)?|cc|hh|cu|mm?|cs|fs|vb|d|pas|[jt]sx?|java|kt|py|rs|inc|inl|f\d*)$/i;
const HOST = /^\/\/[^/]|^[^/\\]*\.(?:com|org|net|io|dev|local|internal)$/;
const LIBRARY =
  /(?:^|[/\\])(?:(?:site|dist)-packages|node_modules|gems|vendor|\.rvm|\.cargo|_actions|pkg[/\\]mod|lib[/\\](?:python[\d.]{0,9}|ruby))[/\\]|^\/(?:usr\/(?:lib|include|share)|rustc)\//;

/** In the order of the line. */
export function placesIn(line: string): LogLocation[] {
  const text = line.slice(0, 1000).replaceAll('file://', ' ');
  return FORMS.flatMap((form) => [...text.matchAll(form)]).flatMap(({ groups: { file = '', line, bracket } = {} }) =>
    HOST.test(file) || (bracket && !SURELY_A_FILE.test(file)) ? [] : [{ file, line: Number(line) || undefined }],
  );
}

/** The first place in a line, as a list of one or none. */
export const firstPlaceIn = (line: string): LogLocation[] => placesIn(line).slice(0, 1);

/** The places in these lines, without those in installed libraries. */
export const projectPlacesIn = (lines: readonly string[]): LogLocation[] =>
  lines.flatMap(placesIn).filter(({ file }) => !LIBRARY.test(file));

export const isStackFrame = (line: string): boolean =>
  /^(?:at |from |#\d|File "|[Ss]tack ?trace|\[C\])|:\d{1,9}:in [`'][^']{0,300}'$/.test(line);

export const withoutPlaces = (line: string): string =>
  FORMS.reduce((text, form) => text.replace(form, ''), line.slice(0, 1000));

/** A list of one place, or of none. */
export const placeOf = (file: string | undefined, line?: string | number): LogLocation[] =>
  file ? [{ file, line: Number(line) || undefined }] : [];

/** The places alone, of frames or findings. */
export const placesOf = (items: readonly Partial<LogLocation>[]): LogLocation[] =>
  items.flatMap(({ file, line }) => (file ? [{ file, line }] : []));

export const distinctPlaces = (places: LogLocation[], most: number): LogLocation[] =>
  uniqueBy(places, ({ file, line }) => `${file}:${line}`).slice(0, most);
