import { gameForItem, type ExamItem, type MissedOpportunity, type Opportunity, type Rubric } from './exam';
import type { Action, Game, RoundState } from './game';
import { checkMarkCount } from './limits';
import { playPerfectly } from './round';

/** The situation of a slip that was made with no opportunity open, such as a prize for a throw that won none. */
export const ANY_SITUATION = '';

/** How one item went at one criterion, in one situation. */
export interface CriterionTally {
  readonly competence: string;
  readonly criterion: string;
  readonly situation: string;
  /** 0 when the item should have given a chance, but the dealer's own mistake voided that deal. */
  readonly chances: number;
  /** How many of the chances the dealer did not complete. */
  readonly unreached: number;
  /** Each slip's place among the item's marks, and what was due when it was made. */
  readonly slips: readonly { readonly mark: number; readonly duty: string }[];
}

function nameOf({ criterion, key }: MissedOpportunity): string {
  return `${criterion} ${key}`;
}

/** The opportunities that are open in a state, or that a perfect dealer would go on to meet. */
function opportunitiesFrom(game: Game, rubric: Rubric, from: RoundState): Map<string, Opportunity> {
  const ahead = new Map<string, Opportunity>();
  playPerfectly(game, from, (_, state) => {
    for (const each of rubric.opportunitiesAt(state, game.advise(state)))
      if (!ahead.has(nameOf(each))) ahead.set(nameOf(each), each);
    return false;
  });
  return ahead;
}

/** The opportunities of one item, in the order in which they opened. */
class OpenedOpportunities {
  readonly byName = new Map<string, Opportunity>();
  readonly first = new Map<string, Opportunity>();
  readonly latest = new Map<string, Opportunity>();

  add(each: Opportunity): void {
    const name = nameOf(each);
    if (this.byName.has(name)) return;
    this.byName.set(name, each);
    this.latest.set(each.criterion, each);
    if (!this.first.has(each.criterion)) this.first.set(each.criterion, each);
  }
}

interface RecordedSlip {
  readonly by: MissedOpportunity;
  readonly duty: string;
  /** The criterion's latest opportunity when the mark was given. */
  readonly latest: Opportunity | undefined;
}

/** Some slips are noticed after their opportunity, such as a wrong shuffle, and some are made before it. */
function situationOf({ by, latest }: RecordedSlip, opened: OpenedOpportunities): string {
  const nearest = by.key === undefined ? (latest ?? opened.first.get(by.criterion)) : opened.byName.get(nameOf(by));
  return nearest?.situation ?? ANY_SITUATION;
}

/** Replays one item of an exam, and counts its chances and slips. */
export function tallyItem(
  whole: Game,
  rubric: Rubric,
  house: unknown,
  item: ExamItem,
  actions: readonly Action[],
): { state: RoundState; tallies: CriterionTally[] } {
  return tallyRound(gameForItem(whole, item), rubric, house, item, actions);
}

/** Replays a round in the game that it was dealt in, and counts its chances and slips. */
export function tallyRound(
  game: Game,
  rubric: Rubric,
  house: unknown,
  item: ExamItem,
  actions: readonly Action[],
): { state: RoundState; tallies: CriterionTally[] } {
  const first = game.start(house, item.scenario, item.seed);
  const opened = new OpenedOpportunities();
  const spoiled = new Map<number, RecordedSlip | null>();
  let state = first;
  for (const [index, action] of actions.entries()) {
    if (state.complete) break;
    const before = state;
    const advice = game.advise(before);
    for (const each of rubric.opportunitiesAt(before, advice)) opened.add(each);
    state = game.step(before, action);
    checkMarkCount(state.marks.length);
    // A new mark may take the place of the last one.
    for (let at = Math.max(0, before.marks.length - 1); at < state.marks.length; at++) {
      const mark = state.marks[at];
      if (mark?.action !== index) continue;
      const by = rubric.missedBy(mark, before, item);
      spoiled.set(at, by && { by, duty: advice.id, latest: opened.latest.get(by.criterion) });
    }
  }
  const unreached = opportunitiesFrom(game, rubric, state);
  for (const each of unreached.values()) opened.add(each);

  type Counting = Omit<CriterionTally, 'chances' | 'unreached' | 'slips'> & {
    chances: number;
    unreached: number;
    slips: CriterionTally['slips'][number][];
  };
  const tallies = new Map<string, Counting>();
  const tallyOf = (criterion: string, situation: string): Counting => {
    const competence = rubric.criteria[criterion]?.competence ?? '';
    const name = `${criterion} ${situation}`;
    const tally = tallies.get(name) ?? { competence, criterion, situation, chances: 0, unreached: 0, slips: [] };
    tallies.set(name, tally);
    return tally;
  };
  for (const [name, { criterion, situation }] of opened.byName) {
    const tally = tallyOf(criterion, situation);
    tally.chances += 1;
    if (unreached.has(name)) tally.unreached += 1;
  }
  for (const mark of state.marks.keys()) {
    const slipped = spoiled.get(mark);
    if (!slipped) continue;
    const tally = tallyOf(slipped.by.criterion, situationOf(slipped, opened));
    tally.slips.push({ mark, duty: slipped.duty });
    tally.chances = Math.max(tally.chances, tally.slips.length);
  }
  const met = (id: string): boolean => [...tallies.values()].some(({ criterion }) => criterion === id);
  if (item.look !== undefined && !met(item.look))
    Object.assign(tallyOf(item.look, ANY_SITUATION), { chances: 1, unreached: Number(!state.complete) });
  // A dealer must not escape a test, such as a wrong stub or a push, by voiding the deal that held it.
  if (state.marks.length > 0 && item.look === undefined) {
    for (const { criterion, situation } of opportunitiesFrom(game, rubric, first).values())
      if (!met(criterion)) tallyOf(criterion, situation);
  }
  return { state, tallies: [...tallies.values()] };
}
