import type { Report, Verdict } from '../model/finding.ts';
import { withoutWorkflowCommands } from '../text/plain.ts';
import { headlineOf, type Problem, problemsOf, sentenceOf } from './problems.ts';

const COLOURS: Record<Verdict, string> = { related: '1;31', unknown: '1;33', infrastructure: '1;32', passed: '1;32' };

/** Each piece of text is made safe before any colour is put around it. */
export function renderText(report: Report, isColoured = false): string {
  const paint = (style: string, text: string): string =>
    isColoured ? `\x1b[${style}m${withoutWorkflowCommands(text)}\x1b[0m` : withoutWorkflowCommands(text);
  const plain = withoutWorkflowCommands;
  const describe = (problem: Problem): string => {
    const { cause, fix, issue } = problem.first;
    return [
      `${paint(COLOURS[problem.verdict], `${problem.verdict} (${cause})`)}: ${plain(sentenceOf(problem))}`,
      ...problem.evidence.flatMap(({ text, file, line, side, url }) => {
        const place =
          url ?? (file && line ? `${file.replaceAll('\n', ' ')}:${line}${side ? ' (at the base)' : ''}` : undefined);
        return [plain(`  - ${text}`), ...(place ? [paint('2', `    ${place}`)] : [])];
      }),
      plain(`  Next: ${problem.nextStep}`),
      ...(issue ? [plain(`  Tracked in ${issue.url}`)] : []),
      ...(fix?.patch ? ['', plain(fix.patch).replace(/\n$/, '')] : []),
    ].join('\n');
  };
  const problems = problemsOf(report);
  const blocks = [
    paint(COLOURS[report.verdict], headlineOf(report, problems)),
    ...problems.map(describe),
    ...report.notes.map((note) => plain(`Note: ${note}`)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
