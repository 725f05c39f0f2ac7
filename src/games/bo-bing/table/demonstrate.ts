import { centre } from '../../../felt/geometry';
import type { Demonstration } from '../../../felt/ghost';
import type { Part } from '../../../felt/thing';
import type { BoBingMove } from '../procedure/moves';
import type { TableView } from './view';

/** The things that a finger passes over to make a move. One alone is a tap. */
function route(move: BoBingMove): string[] {
  if (move.type === 'wait' || move.type === 'call') return [];
  if (move.type === 'end') return ['gong'];
  const player = `player-${move.player}`;
  if (move.type === 'award') return [`prize-${move.prize}`, player];
  return {
    pass: ['bowl', player],
    crown: ['zhuangyuan', player],
    gift: ['gifts', player],
    forfeit: [player],
    register: [player],
  }[move.type];
}

export function demonstrate({ draft }: TableView, part: Part, move: BoBingMove): Demonstration | undefined {
  const ids = draft.sheetOpenAt === null ? route(move) : ['sheet'];
  const stroke = ids.flatMap((id) => part.things.filter((thing) => thing.id === id).map(({ box }) => centre(box)));
  return stroke.length > 0 ? { strokes: [stroke] } : undefined;
}
