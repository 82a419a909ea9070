// Triages a past failure as the command line does, and keeps the features that the rules reported.
import { triageLocal } from '../../src/cli/local.ts';
import { cppModel } from '../../src/cpp/build-model.ts';
import { compare } from '../../src/triage/lean/compare.ts';

/** These follow from the weights, so they are worked out again for each fit. */
const DERIVED = ['baseCommits', 'otherFailures', 'sameAsBlamed', 'sameAsExcused', 'besideBlamed'];

const plain = (features) =>
  features.filter(({ feature }) => !DERIVED.includes(feature)).map(({ feature, degree = 1 }) => ({ feature, degree }));

const rivals = new WeakMap();
const watcher = {
  id: 'bench',
  stage: 'lean',
  appliesTo: 'any',
  claims(failure, facts) {
    if (facts.files.length > 0 && !['runner-fault', 'unread'].includes(failure.detail.type))
      rivals.set(
        failure,
        compare(facts, failure).rivals.map(({ commit, features }) => ({
          commit: commit.id,
          features: plain(features),
        })),
      );
    return [];
  },
};
cppModel.rules = [...cppModel.rules, watcher];

export async function observe({ log, comment, diff, repo, base, head }) {
  const flags = { log: log && [log], comment: comment && [comment], diff: diff && [diff], repo, base, head };
  const call = { flags: JSON.parse(JSON.stringify(flags)), settings: { options: {} } };
  const report = await triageLocal(call);
  const { findings } = report;
  return findings.map(({ failure, cause, features = [], culprit }) => {
    const { detail, message, isOwnMessage, locations } = failure;
    return {
      failure: {
        detail: { type: detail.type },
        message,
        isOwnMessage,
        target: null,
        locations: locations.slice(0, 1),
        jobs: [],
      },
      cause,
      named: culprit?.commit,
      features: plain(features),
      isCompared: features.some(({ feature }) => feature === 'baseCommits'),
      rivals: rivals.get(failure) ?? [],
    };
  });
}
