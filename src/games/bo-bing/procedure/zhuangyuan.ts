import type { Facts } from '../../../engine/phrase';
import { gradeOf, keeps, strengthOf, type Customs } from '../rules/throws';
import { isTournament } from './house';
import type { BoBingState, Player } from './state';

type Thrown = Player['zhuangyuans'][number];

/** The zhuangyuan that counts for a player: their best, or in a tournament their last, even when it is lower. */
export function countingThrow(state: BoBingState, at: number): Thrown | undefined {
  const player = state.players[at];
  if (!player || player.forfeited) return undefined;
  if (isTournament(state.house)) return player.zhuangyuans.at(-1);
  return player.zhuangyuans.toSorted((a, b) => strengthOf(b.faces, state.house) - strengthOf(a.faces, state.house))[0];
}

/** Who should hold the zhuangyuan. An equal throw never takes it over; otherwise the earlier of equals has it. */
export function leader(state: BoBingState): number | null {
  const contenders = state.players.flatMap((_, player) => {
    const thrown = countingThrow(state, player);
    return thrown
      ? [
          {
            player,
            strength: strengthOf(thrown.faces, state.house),
            since: player === state.holder ? -Infinity : thrown.turn,
          },
        ]
      : [];
  });
  return contenders.sort((a, b) => b.strength - a.strength || a.since - b.since)[0]?.player ?? null;
}

export function giveZhuangyuan(state: BoBingState, player: number | null): void {
  state.holder = player;
  state.heldBy = player === null ? null : (countingThrow(state, player)?.turn ?? null);
}

/** For a sentence on how a tie is broken, in a house whose customs change that. Other houses have none. */
export function tieFacts(house: Customs): Facts {
  const [byNumber, equal] = [keeps(house, 'five-by-number'), keeps(house, 'sixes-equal')];
  if (!byNumber && !equal) return {};
  return { case: 'customs', five: byNumber ? 'five-by-number' : 'five', six: equal ? 'sixes-equal' : 'six' };
}

export function leadFacts(state: BoBingState, player: number): Facts {
  const faces = countingThrow(state, player)?.faces ?? [];
  return {
    leader: player + 1,
    leadFaces: faces.toSorted(),
    grade: (faces.length > 0 && gradeOf(faces, state.house)) || 'none',
    rules: state.house.rules,
  };
}
