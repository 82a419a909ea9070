import picomatch from 'picomatch';

/** Whether a linker's version script keeps a symbol out of a library. Undefined where that cannot be told. */
export function hidesSymbol(script: string, symbol: string): boolean | undefined {
  const words =
    script
      .replace(/\/\*[^]{0,5000}?\*\/|#.*/g, ' ')
      .match(/"[^"\n]{0,2000}"|(?:global|local)\s{0,9}:|[{}]|[^\s;{}"]+/g) ?? [];
  const matched = new Set<string>();
  let [depth, scope] = [0, 'global'];
  for (const word of words) {
    if (word === '{' || word === '}') depth += word === '{' ? 1 : -1;
    if (depth === 0) scope = 'global';
    else if (/^(?:global|local)\s*:$/.test(word)) scope = word.replace(/\W/g, '');
    // A pattern for mangled names cannot be tried on a demangled one.
    else if (scope === 'global' && symbol.includes('(') && /^\*?_Z|^\*\w/.test(word)) return undefined;
    else if (matches(word, symbol)) matched.add(scope);
  }
  return matched.has('local') && !matched.has('global');
}

const MOST_WILDCARDS = 4;

function matches(pattern: string, symbol: string): boolean {
  if (pattern.startsWith('"') || !/[*?[]/.test(pattern)) return pattern.replaceAll('"', '') === symbol;
  return (
    pattern.split('*').length > MOST_WILDCARDS ||
    picomatch.isMatch(symbol.replaceAll('/', '|'), pattern, { dot: true, noextglob: true })
  );
}
