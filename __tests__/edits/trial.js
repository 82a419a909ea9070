// Breaks generated projects, and asks the product whose fault it is.
import { cppModel } from '../../src/cpp/build-model.ts';
import { parseDiff } from '../../src/git/parse-diff.ts';
import { Repository } from '../../src/git/repository.ts';
import { EMPTY_CONFIG } from '../../src/model/config.ts';
import { renderJson } from '../../src/report/json.ts';
import { triage } from '../../src/triage/triage.ts';
import { generate, WORKFLOW } from './generate.js';
import { Random } from './project.js';

const MOST_EDITS_OF_A_PROJECT = 4;
/** With only a diff, the product takes these for documentation and says so. */
const DOCUMENT = /\.(?:md|rst)$|^(?:README|CHANGELOG|LICENSE|AUTHORS)|^docs\/.*\.(?:txt|html|svg)$/;

async function verdictOn(log, change, snapshots) {
  async function* chunks() {
    yield Buffer.from(log);
  }
  const job = { name: 'build', workflowPath: WORKFLOW };
  const report = await triage({
    model: cppModel,
    jobs: [
      {
        job,
        platform: 'linux',
        outcome: 'failed',
        log: { name: 'log', format: 'log', open: async () => chunks() },
        attachments: [],
      },
    ],
    change,
    config: EMPTY_CONFIG,
    settings: { options: {} },
    openRepository: snapshots && (async () => snapshots),
  });
  return JSON.parse(renderJson(report));
}

/** The edits of one project, each built for real. One that turns out to break nothing is left out. */
export function* editsOf(workshop, seed) {
  const project = generate(seed);
  const random = new Random(`${seed} edits`);
  const run = (thrown) =>
    workshop.run(
      project.filesWith(thrown),
      project.script.map((line) => project.render(line, thrown)),
    );
  const start = run([]);
  if (!start.passed) throw new Error(`Project ${seed} fails before any edit:\n${start.log}`);

  const indexes = (isHarmless) =>
    [...project.switches.keys()].filter((at) => project.switches[at].isHarmless === isHarmless);
  for (const breaking of random.shuffled(indexes(false)).slice(0, MOST_EDITS_OF_A_PROJECT)) {
    const harmless = random.pick(indexes(true));
    const isMixed = random.oneIn(3);
    const { passed, log } = run([breaking, harmless]);
    if (passed) continue;
    yield {
      name: `${seed}/${breaking}`,
      kind: project.switches[breaking].kind,
      harmlessKind: project.switches[harmless].kind,
      log,
      // Both histories end in the files that were built.
      guilty: [isMixed ? [] : [harmless], [breaking, harmless]].map((thrown) => project.filesWith(thrown)),
      innocent: [[], [breaking], [breaking, harmless]].map((thrown) => project.filesWith(thrown)),
    };
  }
}

/** The product's results for the change that broke the project, for its diff alone, and for a harmless later change. */
export async function judge(workshop, { log, guilty, innocent }) {
  const withRepository = (commits) => {
    const snapshots = new Repository(workshop.repository).snapshots(...commits.slice(-2));
    return verdictOn(log, snapshots.change, snapshots);
  };
  const commits = workshop.commit(guilty);
  const diff = workshop.git(['diff', ...commits]);
  const change = parseDiff(diff);
  return {
    diff,
    guilty: await withRepository(commits),
    diffOnly: change.files.some(({ path }) => DOCUMENT.test(path) && !path.startsWith('docs/guide-'))
      ? undefined
      : await verdictOn(log, change),
    innocent: await withRepository(workshop.commit(innocent)),
  };
}

/** What a result is worth, given the verdict that would be right. */
export function outcomeOf({ verdict, leans }, right) {
  if (verdict === right) return 'proved';
  if (verdict !== 'unknown') return right === 'related' ? 'excused' : 'blamed';
  return leans === right ? 'leaned' : leans ? 'misled' : 'open';
}
