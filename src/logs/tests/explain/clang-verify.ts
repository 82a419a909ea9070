import { type Explainer, findLine, linesWhile } from './explanation.ts';

const MISSING = /^error: '[\w-]{1,100}' diagnostics (?:with .{1,40} )?expected but not seen:/;
const UNEXPECTED = /^error: (?:'[\w-]{1,100}' diagnostics|diagnostics with .{1,40}) seen but not expected:/;
const ENTRY = /^(?:File (.{1,500}?) )?(?:Line (\d{1,9}|\*)|\(frontend\))(?: \(directive at [^)]{1,500}\))?: (.*)/;

/** Clang's `-verify`, which compares its diagnostics with the `expected-…` comments of a test. */
export const explainClangVerify: Explainer = (lines) => {
  const [missing, unexpected] = [MISSING, UNEXPECTED].map((heading) =>
    lines.flatMap((line, at) =>
      heading.test(line)
        ? linesWhile(lines, at + 1, (entry) => ENTRY.test(entry)).map((entry) => ENTRY.exec(entry))
        : [],
    ),
  );
  const heading = findLine(lines, MISSING) ?? findLine(lines, UNEXPECTED);
  if (!heading || !missing || !unexpected) return undefined;
  const texts = (entries: typeof missing): string | undefined =>
    entries.map((entry) => entry?.[3]).join('\n') || undefined;
  return {
    message: `${heading.line} ${lines[heading.at + 1] ?? ''}`.trim(),
    at: heading.at,
    locations: [...missing, ...unexpected].flatMap((entry) =>
      entry?.[1] && entry[1] !== '*' ? [{ file: entry[1], line: Number(entry[2]) || undefined }] : [],
    ),
    expected: texts(missing),
    actual: texts(unexpected),
  };
};
