import { fingerprintOf, fingerprintsOf } from '../../logs/fingerprint.ts';
import { isKnownByRecord } from '../../logs/same-failure.ts';
import { cached, uniqueBy } from '../../model/collections.ts';
import { type Failure, kindOf } from '../../model/failure.ts';
import { VERDICT_OF } from '../../model/finding.ts';
import type { BotComment, HistorySource, PullRequestFacts } from '../../model/history.ts';
import { isSightingOf, outputOf, titleOf } from './record.ts';
import { type SightingOnPullRequest, sightingsIn } from './sightings.ts';
import { areIndependent, INDEPENDENT_SIGHTINGS_NEEDED } from './independence.ts';

/** `isSameCheck` says that the record holds enough of the failure's text to be proof. */
type Match = SightingOnPullRequest & { isSameCheck: boolean };

export interface SeenElsewhere {
  /** The same failure on other pull requests, except on those that caused it. */
  sightings: Match[];
  /** Those of them that share no author or commit with this pull request, or with each other. */
  independent: Match[];
}

/** A sighting that matches by its title alone is proof only if that title is all that the failure says. */
function showsSameCheck(sighting: SightingOnPullRequest, failure: Failure): boolean {
  const { detail, message, locations } = failure;
  if (detail.type === 'unrecognised') return sighting.output === outputOf(failure);
  if (!isKnownByRecord(failure)) return false;
  if (sighting.fingerprint === fingerprintOf(failure)) return true;
  const saysMore = detail.type === 'test' && (detail.cases.length > 1 || !message.includes(detail.expected ?? ''));
  const isCut = [sighting.title, titleOf(failure)].some((title) => title.endsWith('…'));
  return !saysMore && !isCut && !message.includes('\n') && locations.length <= 1;
}

/** Reads the repository's recent comments, a page at a time and only as far as is needed. */
export class OtherPullRequests {
  readonly #sightings: SightingOnPullRequest[] = [];
  readonly #facts = new Map<number, Promise<PullRequestFacts>>();
  readonly #seen = new Map<Failure, Promise<SeenElsewhere>>();
  #pages: AsyncIterator<BotComment[]> | undefined;
  #isAtEnd = false;

  constructor(
    private readonly source: HistorySource,
    private readonly onError: (error: unknown) => void,
  ) {}

  seen(failure: Failure): Promise<SeenElsewhere> {
    return cached(this.#seen, failure, async () => {
      const found: SeenElsewhere = { sightings: [], independent: [] };
      if (!fingerprintsOf(failure).distinctive && !outputOf(failure)) return found;
      try {
        do {
          found.sightings = this.#sightingsOf(failure);
          found.independent = await this.#independentAmong(found.sightings);
        } while (found.independent.length < INDEPENDENT_SIGHTINGS_NEEDED && (await this.#readPage()));
      } catch (error) {
        this.onError(error);
      }
      return found;
    });
  }

  /** A link flake is settled already, and is not worth more than one page. */
  async ofFamily(family: string): Promise<SightingOnPullRequest[]> {
    if (!this.#pages) await this.#readPage().catch(this.onError);
    return uniqueBy(
      this.#sightings.filter((each) => each.family === family),
      ({ pullRequest }) => pullRequest,
    );
  }

  #sightingsOf(failure: Failure): Match[] {
    const current = {
      fingerprint: fingerprintOf(failure),
      title: titleOf(failure),
      kind: kindOf(failure),
      platform: failure.platform,
      output: outputOf(failure),
    };
    const same = this.#sightings.filter((each) => isSightingOf(each, current));
    const guilty = new Set(
      same.filter(({ cause }) => VERDICT_OF[cause] === 'related').map(({ pullRequest }) => pullRequest),
    );
    return same
      .filter(({ pullRequest }) => !guilty.has(pullRequest))
      .map((each) => ({ ...each, isSameCheck: showsSameCheck(each, failure) }));
  }

  async #independentAmong(sightings: Match[]): Promise<Match[]> {
    const candidates = uniqueBy(sightings, ({ pullRequest }) => pullRequest);
    const independent = new Map<Match, PullRequestFacts>();
    for (const sighting of candidates.length >= INDEPENDENT_SIGHTINGS_NEEDED ? candidates : []) {
      const facts = await cached(this.#facts, sighting.pullRequest, () =>
        this.source.pullRequest(sighting.pullRequest),
      );
      if ([await this.source.own(), ...independent.values()].every((other) => areIndependent(other, facts)))
        independent.set(sighting, facts);
      if (independent.size === INDEPENDENT_SIGHTINGS_NEEDED) break;
    }
    return [...independent.keys()];
  }

  /** Returns whether there was one. */
  async #readPage(): Promise<boolean> {
    if (this.#isAtEnd) return false;
    this.#pages ??= this.source.recentComments()[Symbol.asyncIterator]();
    // It stays so if a request fails.
    this.#isAtEnd = true;
    const { number } = await this.source.own();
    const page = await this.#pages.next();
    if (page.done) return false;
    for (const comment of page.value.filter(({ pullRequest }) => pullRequest !== number))
      this.#sightings.push(...(await sightingsIn(comment, this.source.since)));
    this.#isAtEnd = false;
    return true;
  }
}
