// The rounds that a class was set, ranked. No score in a file is read.
import { group, rank } from 'd3-array';
import type { Reply, Request } from '#contract/calls.ts';
import type { Outcome } from '#contract/calls/challenge.ts';
import { LEVEL_IDS } from '#contract/challenge/levels.ts';
import { playOf, type Round } from '#contract/challenge/plays.ts';
import { roundCode } from '#contract/setup-code/round.ts';
import { t } from '#contract/text.ts';
import type { Learner } from '#renderer/lessons/teacher/hand-ins.ts';
import { levelTitle } from './text.ts';

export type Judge = (request: Request<'challengeOutcomes'>) => Promise<Reply<'challengeOutcomes'>>;

export interface Standing {
  learner: Learner;
  /** Undefined if they did not play, and null if their file holds a setting that the round does not offer. */
  outcome?: (Outcome & { rank: number }) | null;
}

export interface ClassRound extends Round {
  code: string;
  /** Best first. */
  standings: Standing[];
}

/** Each takes a search, so a file of made-up rounds could otherwise hold the table up for minutes. */
const MOST_ROUNDS = 40;

export const roundName = ({ code, level }: ClassRound): string =>
  t('challenge.class.round', { code, title: levelTitle(level) });

/** Those that somebody opened by a code, the most played first. */
export async function rankRounds(learners: Learner[], judge: Judge): Promise<ClassRound[]> {
  const shared = [
    ...group(
      learners.flatMap(({ plays }) => plays),
      roundCode,
    ),
  ]
    .filter(([, plays]) => plays.some(({ isShared }) => isShared))
    .sort(
      ([, a], [, b]) => b.length - a.length || LEVEL_IDS.indexOf(a[0].level) - LEVEL_IDS.indexOf(b[0].level),
    );
  const rounds: ClassRound[] = [];
  for (const [code, [{ level, seed }]] of shared.slice(0, MOST_ROUNDS))
    rounds.push({ level, seed, code, standings: await standingsIn({ level, seed }, learners, judge) });
  return rounds;
}

async function standingsIn(round: Round, learners: Learner[], judge: Judge): Promise<Standing[]> {
  const entries = learners.flatMap((learner) => {
    const play = playOf(learner.plays, round);
    return play ? [{ learner, setting: play.setting }] : [];
  });
  const outcomes = await judge({ round, settings: entries.map(({ setting }) => setting) });
  // By the error, which tells apart scores that round to the same. Its last digits depend on the order of the fits.
  const ranks = rank(outcomes.map((outcome) => (outcome ? Number(outcome.error.toPrecision(6)) : NaN)));
  const played = entries.map(({ learner }, place): Standing => {
    const outcome = outcomes[place];
    return { learner, outcome: outcome && { ...outcome, rank: ranks[place] + 1 } };
  });
  const last = learners.length + 1;
  return [
    ...played.sort((a, b) => (a.outcome?.rank ?? last) - (b.outcome?.rank ?? last)),
    ...learners.filter(({ plays }) => !playOf(plays, round)).map((learner) => ({ learner })),
  ];
}

export const roundHeadings = (round: ClassRound): string[] => [
  t('challenge.class.csv.score', { round: roundName(round) }),
  t('challenge.class.csv.rank', { round: roundName(round) }),
];

export function roundCells({ standings }: ClassRound, learner: Learner): (string | number)[] {
  const outcome = standings.find((standing) => standing.learner === learner)?.outcome;
  return outcome
    ? [outcome.score, outcome.rank]
    : [outcome === null ? t('challenge.class.impossible') : '', ''];
}
