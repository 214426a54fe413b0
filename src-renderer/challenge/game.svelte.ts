import type { Verdict } from '#contract/calls/challenge.ts';
import { LEVELS, type Freedom, type LevelId, type Setting } from '#contract/challenge/levels.ts';
import { bestPlay, playOf, withPlay, type Round } from '#contract/challenge/plays.ts';
import { settingOf, withSetting } from '#contract/challenge/setting.ts';
import type { ControlName } from '#contract/controls.ts';
import { HIGHEST_SEED } from '#contract/experiment.ts';
import { t } from '#contract/text.ts';
import { work } from '#renderer/files/work.svelte.ts';
import { dock } from '#renderer/lessons/dock.svelte.ts';
import { refusedEntry } from '#renderer/lessons/refused-entry.ts';
import { challenge } from '#renderer/state/challenge.svelte.ts';
import { controls } from '#renderer/state/controls.svelte.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { startTimeline } from '#renderer/state/timeline.ts';
import { worker } from '#renderer/state/worker.ts';

const CONTROLS_FOR: Record<Freedom, ControlName[]> = {
  weights: ['objective'],
  lambda: ['lambda', 'panels', 'method'],
  degree: ['degree'],
  penalty: ['penalty'],
  standardise: ['model'],
};
const TABLE_CONTROLS: ControlName[] = ['view', 'pin'];

export interface Result extends Verdict {
  /** It beats an earlier score at its level. */
  isNewBest: boolean;
  /** The commit was made on an earlier visit. */
  isReplayed: boolean;
}

/** Which round is on screen, and how it ended. While one is, free play is parked. */
class Game {
  /** The solver's objective, where weights are set by hand. */
  par = $state<number>();
  result = $state.raw<Result>();
  isScoring = $state(false);
  /** Why the commit was not taken, and the setting of which that was true. */
  refusal = $state.raw<{ text: string; of: Setting }>();

  readonly setting: Setting = $derived({
    ...settingOf(session.experiment),
    ...(challenge.weights && { weights: challenge.weights }),
  });

  /** Goes up with each change of round, so that one that is slow to open does not take the place of a later one. */
  #turn = 0;
  #isShared = false;
  /** Not state, which would still have its old value while the dock is being taken down. */
  #isPlaying = false;
  /** Rounds left before their commit, which their levels come back to. */
  #unfinished: Partial<Record<LevelId, { seed: number; isShared: boolean }>> = {};

  play(level: LevelId): Promise<void> {
    const { seed, isShared } = this.#unfinished[level] ?? { seed: freshSeed(level), isShared: false };
    return this.open({ level, seed }, isShared);
  }

  /** A round that has had its commit opens on its result. */
  open(round: Round, isShared: boolean): Promise<void> {
    return messages.attempt(t('challenge.notOpened'), async () => {
      const turn = ++this.#turn;
      const { experiment, par } = await worker.ask('challengeStart', round);
      const played = playOf(work.parts.plays ?? [], round);
      const verdict = played && (await worker.ask('challengeVerdict', { round, setting: played.setting }));
      if (turn !== this.#turn) return;

      const unfinished = this.#unfinished;
      work.returnToFreePlay();
      work.parkFreePlay();
      session.show(startTimeline(experiment));
      work.generation++;
      const { free, start, truth } = LEVELS[round.level];
      controls.only = [
        ...free.flatMap((freedom) => CONTROLS_FOR[freedom]),
        ...(truth.lab === 'table' ? TABLE_CONTROLS : []),
      ];
      Object.assign(challenge, { isOpen: true, round, weights: start.weights });
      dock.isOpen = true;
      this.par = par;
      this.#isPlaying = true;
      this.#isShared = isShared;
      this.#unfinished = verdict
        ? unfinished
        : { ...unfinished, [round.level]: { seed: round.seed, isShared } };
      if (verdict) this.#reveal({ ...verdict, isNewBest: false, isReplayed: true });
      // The search for the best setting runs while the learner chooses, so that the commit need not wait for it.
      else await worker.ask('challengeOutcomes', { round, settings: [] });
    });
  }

  /** The commit is in the saved work before anything is revealed. */
  async commit(): Promise<void> {
    const { round } = challenge;
    if (!round || this.result || this.isScoring) return;
    const [setting, untaken] = [this.setting, refusedEntry()];
    if (untaken) return void (this.refusal = { text: untaken, of: setting });
    this.isScoring = true;
    this.refusal = undefined;
    const verdict = await worker.ask('challengeVerdict', { round, setting }).catch((error: Error) => error);
    if (round !== challenge.round) return;
    this.isScoring = false;
    if (verdict instanceof Error)
      return void (this.refusal = {
        text: t('challenge.commit.refused', { cause: verdict.message }),
        of: setting,
      });

    const { plays = [] } = work.parts;
    const { score } = verdict.own;
    work.amend({ plays: withPlay(plays, { ...round, setting, score, isShared: this.#isShared }) });
    this.#unfinished[round.level] = undefined;
    this.#reveal({
      ...verdict,
      isNewBest: score > (bestPlay(plays, round.level)?.score ?? 100),
      isReplayed: false,
    });
  }

  show(setting: Setting): void {
    session.change(withSetting(session.experiment, setting));
    challenge.weights = setting.weights;
  }

  /** Back to the list of levels. */
  leave(): void {
    this.#turn++;
    if (!this.#isPlaying) return;
    challenge.round = challenge.weights = challenge.truth = this.result = this.refusal = undefined;
    this.isScoring = this.#isPlaying = false;
    controls.only = undefined;
    work.resumeFreePlay();
    work.generation++;
  }

  /** Other work is coming, which may be another learner's. */
  forget(): void {
    this.leave();
    this.#unfinished = {};
  }

  #reveal(result: Result): void {
    this.result = result;
    this.show(result.own.setting);
    // The truth is drawn on the hero, which a panel or another view may have covered.
    session.turnTo(session.experiment.lab, { panel: null });
    session.turnTo('table', { view: 'weights' });
    challenge.truth = result.truth;
  }
}

function freshSeed(level: LevelId): number {
  const seed = Math.floor(Math.random() * (HIGHEST_SEED + 1));
  return playOf(work.parts.plays ?? [], { level, seed }) ? freshSeed(level) : seed;
}

export const game = new Game();

work.beforeReplace(() => game.forget());
