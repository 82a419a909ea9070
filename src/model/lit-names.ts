/** Lit prints `Suite :: dir/file`. Its JUnit report, and so the advisor, has `Suite.dir/file`, with dots changed. */
export function parseLitName(name: string): { suite: string; path: string } | undefined {
  const printed = name.indexOf(' :: ');
  if (printed >= 0) return { suite: name.slice(0, printed), path: name.slice(printed + 4) };
  const dot = name.indexOf('.');
  if (dot < 0 || !name.includes('/', dot)) return undefined;
  const [suite, path] = [name.slice(0, dot), name.slice(dot + 1)];
  return { suite, path: path.startsWith(`${suite}/`) ? path.slice(suite.length + 1) : path };
}

/** A JUnit report changes the dots and spaces in a name. */
export const flattened = (text: string): string => text.replace(/[._ -]/g, '_');

/** The same for every spelling of one test's name. */
export function litTestKey(name: string): string {
  const parsed = parseLitName(name);
  return parsed ? flattened(`${parsed.suite}/${parsed.path}`) : name;
}
