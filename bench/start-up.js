import { measure, measureCli, measureTriage, show } from './measure.js';

const EXAMPLE = ['--log', 'examples/missing-library/build.log', '--diff', 'examples/missing-library/pr.diff'];

export function benchStartUp() {
  const node = measure(process.execPath, ['-e', '0']);
  show('--help', measureCli(['--help']), node, 'Node alone');
  show(
    'a short log and a diff',
    measureTriage(EXAMPLE, ({ verdict }) => verdict === 'related'),
    node,
    'Node alone',
  );
}
