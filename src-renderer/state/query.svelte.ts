import { untrack } from 'svelte';
import type { CallName, Reply, Request } from '#contract/calls.ts';
import { locale } from '#contract/text.ts';
import { session } from './session.svelte.ts';
import { worker } from './worker.ts';

/** An answer later than this is visibly late. */
const LATE_MS = 120;
/** An outdated call gets this long to finish, so that a panel keeps moving during a drag instead of starting over forever. */
const GRACE_MS = 400;

/** In a gesture, a side query rests this many times as long as its last answer took. */
const REST = { factor: 3, leastMs: 60 };
/** A side query that is too slow to follow a gesture waits for the gesture to pause this long. */
const PAUSE_MS = 150;
/** At launch, side queries leave the processor to the first picture for this long. */
const LAUNCH_MS = 100;
let firstAskedAt: number | undefined;

export interface QueryOptions {
  /** For what is beside the hero: it follows a gesture at a gentler pace, and leaves the processor to the hero. */
  isAside?: boolean | (() => boolean);
}

export interface Answer<Name extends CallName> {
  request: Request<Name>;
  reply: Reply<Name>;
}

/** What a view needs to show that an answer is late or missing. */
export interface QueryStatus {
  readonly problem: string | undefined;
  readonly isUpdating: boolean;
  readonly progress: number | undefined;
}

/**
 * Keeps the worker's answer to a request that changes, for as long as the component that made it lives.
 * One call is in flight at a time, and the latest request wins. An undefined request asks nothing.
 */
export class Query<Name extends CallName> implements QueryStatus {
  /** The reply with the request that it answers, which during a drag is a moment behind. */
  answer = $state.raw<Answer<Name>>();
  readonly reply = $derived(this.answer?.reply);
  /** The reply to the call in flight as far as it has got, if it comes in parts. */
  draft = $state.raw<Reply<Name>>();
  problem = $state<string>();
  isUpdating = $state(false);
  progress = $state<number>();
  /** The answer, or the problem, belongs to the latest request. */
  isCurrent = $state(false);

  readonly #name: Name;
  readonly #isAside: () => boolean;
  #restedAt = 0;
  /** Only in a gesture: a first answer may be slow for work that the next ones reuse. */
  #lastTookMs = 0;
  #wanted: Request<Name> | undefined;
  #flight: { cancel(): void; startedAt: number } | undefined;
  #lateTimer: number | undefined;
  #sendTimer: number | undefined;

  constructor(
    name: Name,
    requestOf: () => Request<Name> | undefined,
    { isAside = false }: QueryOptions = {},
  ) {
    this.#name = name;
    this.#isAside = typeof isAside === 'function' ? isAside : () => isAside;
    const request = $derived.by(requestOf);
    const key = $derived(JSON.stringify(request));
    $effect(() => {
      void key;
      untrack(() => this.#want(request));
    });
    // A reply may hold names, and a problem is in words.
    let spoken = untrack(locale);
    $effect(() => {
      if (spoken === (spoken = locale())) return;
      untrack(() => {
        this.#dropFlight();
        this.#want(request);
      });
    });
    $effect(() => () => this.#stop());
  }

  #want(request: Request<Name> | undefined): void {
    this.#wanted = request;
    this.isCurrent = false;
    if (request === undefined) {
      this.#stop();
      this.answer = this.problem = undefined;
    } else {
      this.#sendInTurn();
    }
  }

  #sendInTurn(): void {
    const now = performance.now();
    const isYielding = session.isInGesture && this.#isAside();
    this.#lastTookMs = Math.max(this.#lastTookMs, now - (this.#flight?.startedAt ?? now));
    if (isYielding && this.#lastTookMs >= LATE_MS) {
      this.#dropFlight();
      this.isUpdating = true;
      this.#sendAfter(PAUSE_MS);
    } else if (this.#flight) {
      this.#sendAfter(this.#flight.startedAt + GRACE_MS - now);
    } else {
      const launchEnds = (firstAskedAt ??= now) + LAUNCH_MS;
      this.#sendAfter(isYielding ? this.#restedAt - now : this.#isAside() ? launchEnds - now : 0);
    }
  }

  #sendAfter(wait: number): void {
    if (wait <= 0) this.#send();
    else this.#sendTimer ??= window.setTimeout(() => this.#send(), wait);
  }

  #send(): void {
    this.#dropFlight();
    const request = this.#wanted as Request<Name>;
    this.#lateTimer ??= window.setTimeout(() => (this.isUpdating = true), LATE_MS);
    const cancel = worker.start(this.#name, request, {
      onReply: (reply) => this.#settle(request, { request, reply }, undefined),
      onRefusal: (problem) => this.#settle(request, undefined, problem),
      onProgress: (fraction, draft) => {
        this.progress = fraction;
        this.draft = draft ?? this.draft;
      },
    });
    this.#flight = { cancel, startedAt: performance.now() };
  }

  #settle(request: Request<Name>, answer: Answer<Name> | undefined, problem: string | undefined): void {
    this.answer = answer;
    this.problem = problem;
    this.isCurrent = request === this.#wanted;
    const now = performance.now();
    const took = now - (this.#flight?.startedAt ?? now);
    this.#lastTookMs = session.isInGesture ? took : 0;
    this.#restedAt = now + Math.max(REST.leastMs, REST.factor * took);
    // Following a drag closely is not being late, but a slow answer that is already outdated is.
    if (this.isCurrent || took < LATE_MS) this.#stop();
    else this.#dropFlight();
    if (!this.isCurrent) this.#sendInTurn();
  }

  #dropFlight(): void {
    this.#flight?.cancel();
    clearTimeout(this.#sendTimer);
    this.#flight = this.#sendTimer = this.progress = this.draft = undefined;
  }

  #stop(): void {
    this.#dropFlight();
    clearTimeout(this.#lateTimer);
    this.#lateTimer = undefined;
    this.isUpdating = false;
  }
}
