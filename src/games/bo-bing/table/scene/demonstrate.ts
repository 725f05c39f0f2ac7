import { centre } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import type { Demonstration } from '../../../../felt/table-definition';
import type { BoBingMove } from '../../procedure/phases';
import { routeOf } from '../instruction';
import type { TableView } from '../view';

export function demonstrate({ draft }: TableView, layer: Layer, move: BoBingMove): Demonstration | undefined {
  const ids = draft.sheetOpenAt === null ? routeOf(move) : ['sheet'];
  const stroke = ids.flatMap((id) => layer.things.filter((thing) => thing.id === id).map(({ box }) => centre(box)));
  return stroke.length > 0 ? { strokes: [stroke] } : undefined;
}
