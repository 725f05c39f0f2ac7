import { gameNamed } from '../../../src/cli/games';
import { dealExercise, exercisesOf, type MakeExercise } from '../../../src/engine/course';
import { excerpt } from '../../../src/engine/excerpt';
import type { Action, Game, RoundState } from '../../../src/engine/game';
import { perfectAction, playPerfectly } from '../../../src/engine/round';
import { writeRound } from '../../../src/formats/round-file';
import { exerciseRecordOf, type ExerciseRecord } from '../../../src/school/practice/exercise-record';
import type { PracticeRecord } from '../../../src/school/practice/routes';
import type { Evidence } from '../../../src/study/evidence';

/** Changes the perfect dealer's next action into a slip, or leaves it by giving undefined. It is used once. */
export type Slip = (next: Action & Record<string, unknown>) => object | undefined;

/** Says that a stack, or a pay, is a dollar more than it is. */
export const aDollarOver: Slip = (next) =>
  typeof next.sum === 'number'
    ? { ...next, sum: next.sum + 100 }
    : typeof next.amount === 'number'
      ? { ...next, amount: next.amount + 100 }
      : undefined;

interface Options {
  readonly id: string;
  readonly at: number;
  readonly game?: string;
  readonly house?: unknown;
  readonly seed?: string;
  readonly slip?: Slip;
}

function defaultHouse(game = 'pai-gow'): unknown {
  return Object.values(gameNamed(game).houses.builtIn)[0];
}

function play(game: Game, first: RoundState, slip?: Slip, stopsAtSlip = false) {
  const actions: Action[] = [];
  let state = first;
  for (let next = perfectAction(game, state); slip && next; next = perfectAction(game, state)) {
    const wrong = slip({ ...next }) as Action | undefined;
    actions.push(wrong ?? next);
    state = game.step(state, wrong ?? next);
    if (wrong) break;
  }
  if (stopsAtSlip && state.slips.some(({ then }) => then !== 'stands')) return { actions, state };
  const rest = playPerfectly(game, state);
  return { actions: [...actions, ...rest.actions], state: rest.state };
}

/** A finished round, as a tablet keeps it. It is dealt perfectly, but for `slip`. */
export function roundRecord(options: Options & { scenario?: object; settings?: Record<string, string> }) {
  const { id, at, game: name = 'pai-gow', house = defaultHouse(name), seed = id, slip } = options;
  const { game } = gameNamed(name);
  const scenario = {
    ...(name === 'pai-gow' && { shuffle: 'hand' }),
    extent: 'full',
    events: 'quiet',
    ...options.scenario,
  };
  const { actions, state } = play(game, game.start(house, scenario, seed), slip);
  const record = {
    ...{ version: 1, id, learner: '', number: 1, link: `seed=${seed}`, draft: null },
    settings: { house: 'default', mode: 'practice', extent: scenario.extent, ...options.settings },
    ...{ startedAt: at - state.clock, finishedAt: at, elapsed: state.clock },
    file: writeRound(game, { seed, house, scenario, actions }, state.marks),
  };
  return { kind: 'round', id, record } satisfies PracticeRecord;
}

function exercise(
  options: Options,
  make: MakeExercise<unknown, unknown>,
  source: ExerciseRecord['source'],
  skill?: string,
) {
  const { id, at, game: name = 'pai-gow', house = defaultHouse(name), seed = id, slip } = options;
  const { game } = gameNamed(name);
  const dealt = dealExercise(game, house, make, seed);
  if (!dealt) return null;
  const played = excerpt(dealt.game ?? game, dealt.span);
  const { actions } = play(
    played,
    played.start(dealt.house, dealt.scenario, dealt.seed),
    slip,
    source.kind === 'drill',
  );
  const record = exerciseRecordOf(
    { id, at, source, skill, span: dealt.span, help: [] },
    game,
    { ...dealt, actions },
    house,
  );
  return { kind: 'exercise', id, record } satisfies PracticeRecord;
}

/** One item of a drill, which is that of the skill itself unless `drill` is given. Null if the house has no use for it. */
export function drillItem(options: Options & { skill: string; drill?: string }) {
  const { game = 'pai-gow', skill, drill = `skill/${skill}` } = options;
  const { exercise: make } = gameNamed(game).course.skills.find(({ id }) => id === skill)!;
  return exercise(options, make, { kind: 'drill', drill }, skill);
}

/** One exercise of a lesson, which is its last unless `item` is given. Null if the house has no use for it. */
export function lessonItem(options: Options & { lesson: string; item?: number; last?: boolean }) {
  const makes = exercisesOf(
    gameNamed(options.game ?? 'pai-gow').course.lessons.find(({ id }) => id === options.lesson)!,
  );
  const { lesson, item = makes.length - 1, last = item === makes.length - 1 } = options;
  return exercise(options, makes[item]!, { kind: 'lesson', lesson, item, last });
}

/** What a tablet reports. Nothing in it can be checked. */
export function evidenceRecord(given: Pick<Evidence, 'id' | 'at' | 'source'> & Partial<Evidence>) {
  const record: Evidence = { version: 1, learner: '', game: 'pai-gow', coached: false, uses: [], ...given };
  return { kind: 'evidence', id: given.id, record } satisfies PracticeRecord;
}
