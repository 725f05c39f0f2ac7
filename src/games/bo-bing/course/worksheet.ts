import type { Facts, Phrase } from '../../../engine/phrase';
import type { Moment, Question } from '../../../engine/worksheet';
import type { BoBingMove } from '../procedure/phases';
import type { BoBingState } from '../procedure/state';
import { countingThrow, leadFacts } from '../procedure/zhuangyuan';
import { gradeOf, keeps, strengthOf } from '../rules/throws';

/** Throws, oldest first. Players are numbered from 1. */
export type Shown = readonly { readonly faces: readonly number[]; readonly player?: number }[];

function words(key: string, facts: Facts = {}): Phrase {
  return { key: `boBing.sheet.${key}`, facts };
}

function name({ bowl }: BoBingState, call: string): Question<Shown> {
  return {
    ask: words('name.ask'),
    shown: [{ faces: bowl?.faces ?? [] }],
    blanks: [words('name.blank')],
    answer: [{ key: `boBing.call.${call}` }],
    reasons: [words('name.why', { name: call })],
  };
}

/** Why the leader's throw is ahead of the best of the others. */
function tieBreak(state: BoBingState, leader: number): Phrase[] {
  const { house } = state;
  const faces = countingThrow(state, leader)?.faces ?? [];
  const rivals = state.players.flatMap((_, player) => (player === leader ? [] : (countingThrow(state, player) ?? [])));
  if (rivals.length === 0) return [];
  if (rivals.some((rival) => strengthOf(rival.faces, house) === strengthOf(faces, house)))
    return [words('higher.equal')];
  const grade = gradeOf(faces, house);
  if (!rivals.some((rival) => gradeOf(rival.faces, house) === grade)) return [words('higher.grade')];
  if (grade === 'five-alike' && keeps(house, 'five-by-number')) return [{ key: 'boBing.tie.five-by-number' }];
  return [words('higher.alike', { case: grade ?? '' })];
}

function higher(state: BoBingState, leader: number): Question<Shown> {
  const thrown = state.players.flatMap(({ zhuangyuans, forfeited }, at) =>
    forfeited ? [] : zhuangyuans.map((each) => ({ ...each, player: at + 1 })),
  );
  const twice = state.players.some(({ zhuangyuans }) => zhuangyuans.length > 1);
  return {
    ask: words('higher.ask', { holder: (state.holder ?? 0) + 1 }),
    shown: thrown.sort((a, b) => a.turn - b.turn).map(({ faces, player }) => ({ faces, player })),
    blanks: [words('higher.blank')],
    answer: [words('player', { player: leader + 1 })],
    reasons: [
      ...(twice ? [{ key: `boBing.second.${state.house.rules}` }] : []),
      { key: 'boBing.lead.throw', facts: leadFacts(state, leader) },
      ...tieBreak(state, leader),
    ],
  };
}

/** The question that one of a drill's exercises asks. Its answer is the move that is due. */
export function questionAt({ state, move }: Moment<BoBingState, BoBingMove>): Question<Shown> {
  if (move.type === 'call') return name(state, move.call);
  if (move.type === 'crown') return higher(state, move.player);
  throw new RangeError(`No question asks for the move "${move.type}".`);
}
