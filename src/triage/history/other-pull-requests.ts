import { fingerprintsOf, identityOf } from '../../logs/fingerprint.ts';
import { addTo, cached, uniqueBy } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { VERDICT_OF } from '../../model/finding.ts';
import type { BotComment, HistorySource, PullRequestFacts } from '../../model/history.ts';
import { type SightingOnPullRequest, sightingsIn } from './sightings.ts';
import { areIndependent, WITNESSES_NEEDED } from './witnesses.ts';

export interface SeenElsewhere {
  /** The same failure on other pull requests, except on those that caused it. */
  sightings: SightingOnPullRequest[];
  /** Those of them that share no author or commit with this pull request, or with each other. */
  witnesses: SightingOnPullRequest[];
}

/** Reads the repository's recent comments, a page at a time and only as far as is needed. */
export class OtherPullRequests {
  readonly #byKey = new Map<string, SightingOnPullRequest[]>();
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
      const found: SeenElsewhere = { sightings: [], witnesses: [] };
      if (!fingerprintsOf(failure).distinctive) return found;
      try {
        do {
          found.sightings = this.#sightingsOf(failure);
          found.witnesses = await this.#witnessesAmong(found.sightings);
        } while (found.witnesses.length < WITNESSES_NEEDED && (await this.#readPage()));
      } catch (error) {
        this.onError(error);
      }
      return found;
    });
  }

  /** A link flake is settled already, and is not worth more than one page. */
  async ofFamily(family: string): Promise<SightingOnPullRequest[]> {
    if (!this.#pages) await this.#readPage().catch(this.onError);
    return uniqueBy(this.#byKey.get(`family ${family}`) ?? [], ({ pullRequest }) => pullRequest);
  }

  #sightingsOf(failure: Failure): SightingOnPullRequest[] {
    const { detail } = failure;
    // A record of an earlier release does not say which of a program's cases failed.
    const isOneCase = detail.type !== 'test' || detail.cases.length <= 1;
    const same = [
      ...(this.#byKey.get(`identity ${identityOf(failure)}`) ?? []),
      ...((isOneCase && this.#byKey.get(`fingerprint ${fingerprintsOf(failure).fingerprint}`)) || []),
    ];
    const guilty = new Set(
      same.filter(({ cause }) => VERDICT_OF[cause] === 'related').map(({ pullRequest }) => pullRequest),
    );
    return same.filter(({ pullRequest }) => !guilty.has(pullRequest));
  }

  async #witnessesAmong(sightings: SightingOnPullRequest[]): Promise<SightingOnPullRequest[]> {
    const candidates = uniqueBy(sightings, ({ pullRequest }) => pullRequest);
    const witnesses = new Map<SightingOnPullRequest, PullRequestFacts>();
    for (const sighting of candidates.length >= WITNESSES_NEEDED ? candidates : []) {
      const facts = await cached(this.#facts, sighting.pullRequest, () =>
        this.source.pullRequest(sighting.pullRequest),
      );
      if ([await this.source.own(), ...witnesses.values()].every((other) => areIndependent(other, facts)))
        witnesses.set(sighting, facts);
      if (witnesses.size === WITNESSES_NEEDED) break;
    }
    return [...witnesses.keys()];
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
    for (const comment of page.value.filter(({ pullRequest }) => pullRequest !== number)) {
      for (const sighting of await sightingsIn(comment, this.source.since)) {
        const { identity, fingerprint, family } = sighting;
        addTo(this.#byKey, identity ? `identity ${identity}` : `fingerprint ${fingerprint}`, sighting);
        if (family) addTo(this.#byKey, `family ${family}`, sighting);
      }
    }
    this.#isAtEnd = false;
    return true;
  }
}
