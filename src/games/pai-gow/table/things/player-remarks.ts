import { bubbleArt } from '../../../../felt/art/notes';
import { boxAt, centre, QUARTER_TURN, shift } from '../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import { tableWords } from '../../../../i18n/table-language';
import { chairAt } from '../layout/chairs';
import { inView, inwards, isEndSeat } from '../layout/positions';
import type { Reaction } from '../reactions';
import { placeName, type TableView } from '../view';

/** A neck that is higher on the screen than this has no face in view, and no room beside it. */
const HIGHEST_NECK = 50;

/** A player's words, and then their meaning for a reader of another language. */
function linesOf({ remark, wording }: NonNullable<Reaction['says']>): string[] {
  const { text, meaning } = tableWords({ key: `paiGow.room.says.${remark}.${wording}` });
  return meaning === undefined ? [text] : [text, meaning];
}

/** The bubble hangs in the room, beside the head or above it, where it covers no cards and no chips. */
export function remarkBubble({ layout }: TableView, place: number, lines: readonly string[]): Layer {
  if (chairAt(layout, 3).y < HIGHEST_NECK) return EMPTY_LAYER;
  const neck = chairAt(layout, place);
  const atEnd = isEndSeat(place);
  const art = bubbleArt(lines, atEnd ? Math.PI + inwards(place) * 0.5 : -inwards(place) * (QUARTER_TURN + 0.25));
  const at = atEnd ? shift(neck, 0, -58 - art.height / 2) : shift(neck, inwards(place) * (20 + art.width / 2), -52);
  // The art has a margin all round for its tail, and that may leave the screen.
  const box = inView(layout, boxAt(at, art.width - 30, art.height - 30));
  const id = `remark-${place}`;
  // The bubble has no moves. It is a thing so that a screen reader is told of it.
  const label = t('paiGow.room.saying', { name: placeName(place), words: lines.join(' ') });
  return {
    sprites: [{ id, art, depth: DEPTH.props + 20, ...centre(box) }],
    things: [{ id, label, box, tap: () => undefined }],
  };
}

export function remark(view: TableView, place: number, reaction: Reaction | undefined): Layer {
  return reaction?.says ? remarkBubble(view, place, linesOf(reaction.says)) : EMPTY_LAYER;
}
