import { dealExercise, type Course } from './course';
import type { Blueprint, ExamItem } from './exam';
import type { Game, Move, RoundState } from './game';
import { InputError } from './input-error';
import { shuffled, stream } from './random';

const MOST_DEALS = 2000;

/** The kinds of a blueprint's rounds, one for each round, shuffled by the seed. */
export function roundKindsOf(blueprint: Blueprint, kinds: readonly string[], seed: string): string[] {
  const rounds = kinds.flatMap((kind) => new Array<string>(blueprint.counts[kind] ?? 0).fill(kind));
  return shuffled(stream(seed, 'rounds'), rounds);
}

/** Gives each incident to the round with the fewest incidents, among those that `suits` allows. */
export function distributeIncidents<Incident extends string>(
  incidents: readonly Incident[],
  rounds: readonly string[],
  seed: string,
  suits: (incident: Incident, kind: string, already: readonly Incident[]) => boolean,
): Incident[][] {
  const shares = rounds.map((): Incident[] => []);
  const options = (incident: Incident): number => rounds.filter((kind) => suits(incident, kind, [])).length;
  // Those that suit the fewest rounds go first, so that whether a blueprint can be met does not depend on the seed.
  for (const incident of shuffled(stream(seed, 'incidents'), incidents).sort((a, b) => options(a) - options(b))) {
    const [share] = shares
      .filter((each, i) => suits(incident, rounds[i] ?? '', each))
      .sort((a, b) => a.length - b.length);
    if (!share) throw new InputError('noRoomForIncident', { incident });
    share.push(incident);
  }
  return shares;
}

/** Tries seeds until the deal is `fair`, so that every sitting of an exam is equally hard. */
export function fairRound<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  house: H,
  item: ExamItem<C>,
  fair: (state: S) => boolean,
): ExamItem<C> {
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const seed = `${item.seed}.${deal}`;
    if (fair(game.start(house, item.scenario, seed))) return { ...item, seed };
  }
  return item;
}

/** A scenario with the chips of a blueprint, or of another scenario. */
export function withChipsOf<C extends object>(source: object, scenario: C): C {
  return 'chips' in source && source.chips === 'real' ? { ...scenario, chips: 'real' } : scenario;
}

/** Real chips change no card, die or bet, so a paper is the same with them as with labels. */
export function paperWithChips<C extends object>(blueprint: Blueprint, items: readonly ExamItem<C>[]): ExamItem<C>[] {
  return items.map((item) => ({ ...item, scenario: withChipsOf(blueprint, item.scenario) }));
}

/** A blueprint's quick items of one kind: its topics in turn, skipping any that this house does not use. */
export function quickItems<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  course: Course<H, C>,
  house: H,
  { kind, count, topics }: { kind: string; count: number; topics: readonly string[] },
  seed: string,
): ExamItem<C>[] {
  const skills = topics.flatMap((topic) =>
    course.skills.filter(({ id, exercise }) => id === topic && exercise(house, stream('usable'))),
  );
  const items = Array.from({ length: count }, (_, i): ExamItem<C> => {
    const skill = skills[i % skills.length];
    const dealt = skill && dealExercise(game, house, skill.exercise, `${seed}/${kind}/${i}`);
    if (!dealt) throw new InputError('noTopics');
    return { kind, seed: dealt.seed, scenario: dealt.scenario, span: dealt.span };
  });
  return shuffled(stream(seed, 'order', kind), items);
}
