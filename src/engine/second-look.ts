import type { ExamItem, Opportunity, Rubric } from './exam';
import type { Span } from './excerpt';
import type { Game } from './game';
import { stream } from './random';
import { playPerfectly } from './round';
import { ANY_SITUATION } from './rubric';

const LOOK_KIND = 'look';
const MOST_DEALS = 150;

/** A criterion that an examiner wants to test again. */
export interface DoubtfulCriterion {
  readonly criterion: string;
  readonly situation: string;
  /** What was due when the slip was made. */
  readonly duty: string | undefined;
  /** The item in which it came up. */
  readonly origin: ExamItem;
}

/** What is due before each action of a perfect dealer. */
type PerfectRun = readonly { readonly duty: string; readonly step: string; readonly open: readonly Opportunity[] }[];

function perfectRunOf(
  game: Game,
  rubric: Rubric,
  house: unknown,
  { scenario, seed }: Omit<ExamItem, 'kind'>,
): PerfectRun {
  const run: PerfectRun[number][] = [];
  playPerfectly(game, game.start(house, scenario, seed), (_, state) => {
    const advice = game.advise(state);
    run.push({ duty: advice.id, step: advice.step, open: rubric.opportunitiesAt(state, advice) });
    return false;
  });
  return run;
}

/**
 * The span of the criterion's duties around `target`. It also covers the moment of a slip that was made out of turn.
 */
function spanAround(run: PerfectRun, target: number, during: readonly string[], slippedAt: string | undefined): Span {
  const duties = run.map(({ duty }) => duty);
  const [nearest = target] = duties
    .flatMap((duty, at) => (duty === slippedAt && !during.includes(duty) ? [at] : []))
    .sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
  let after = Math.min(target, nearest);
  const through = new Set([...during, ...duties.slice(after, Math.max(target, nearest) + 1)]);
  const leadIn = [...during, duties[after]];
  while (after > 0 && leadIn.includes(duties[after - 1])) after--;
  return {
    from: duties[after] ?? '',
    after,
    through: [...through],
    reaching: duties[target] ?? '',
    ...(nearest !== target && { once: true }),
  };
}

/** A short item that puts a dealer in the same situation again, with other cards or dice. */
export function secondLook(
  game: Game,
  rubric: Rubric,
  house: unknown,
  doubtful: DoubtfulCriterion,
  seed: string,
): ExamItem {
  const { criterion, situation, duty, origin } = doubtful;
  const lookAt = (round: Omit<ExamItem, 'kind'>, run: PerfectRun, target: number): ExamItem => {
    const span = spanAround(run, target, rubric.criteria[criterion]?.during ?? [], duty);
    const start = span.after ?? 0;
    const follows = run.slice(0, start).findLast(({ step }) => step !== run[start]?.step)?.step;
    return {
      kind: LOOK_KIND,
      seed: round.seed,
      scenario: round.scenario,
      span,
      look: criterion,
      ...(follows && { follows }),
    };
  };
  const find = (run: PerfectRun): number =>
    run.findIndex(({ open }) =>
      open.some((each) => each.criterion === criterion && [each.situation, ANY_SITUATION].includes(situation)),
    );

  const scenario = rubric.scenarioFor(situation, origin.scenario, house, stream(seed, 'exercise'));
  for (let deal = 0; deal < (situation === ANY_SITUATION ? 1 : MOST_DEALS); deal++) {
    const round = { scenario, seed: `${seed}.${deal}` };
    const run = perfectRunOf(game, rubric, house, round);
    const target = find(run);
    if (target >= 0) return lookAt(round, run, target);
  }
  // The situation is too rare to find with a new seed, so the original deal is used again.
  const run = perfectRunOf(game, rubric, house, origin);
  const target = [find(run), run.findIndex((each) => each.duty === duty)].find((at) => at >= 0);
  return lookAt(origin, run, target ?? 0);
}
