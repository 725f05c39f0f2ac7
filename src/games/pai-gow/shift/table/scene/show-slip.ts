import type { Mark } from '../../../../../engine/mark';
import { plateArt } from '../../../../../felt/art/controls';
import { GOLD } from '../../../../../felt/art/pen';
import { boxAt, centre, shift, type Box } from '../../../../../felt/geometry';
import { spotlight } from '../../../../../felt/layers/spotlight';
import { DEPTH, type Sprite } from '../../../../../felt/picture';
import type { Showing } from '../../../../../felt/showing';
import { NEW_DECK } from '../../procedure/new-deck';
import type { Job } from '../../procedure/state';
import { FORM, lineOf } from '../art/paper';
import { paperInFront } from '../draft';
import { spotsOf } from '../spots';
import { shownInRibbon } from '../things/new-deck';
import { word, type ShiftView } from '../view';

interface Flaw {
  readonly box: Box;
  readonly name: string;
}

function wrongLine(view: ShiftView, job: Job, { facts }: Mark): Flaw | undefined {
  const { lines } = paperInFront(job, view.draft) ?? {};
  if (!lines || lines.length === 0) return undefined;
  // The table's number is the first line, and the total is the last.
  const colour = lines.findIndex(({ chip }) => chip === facts.chip);
  const row = facts.error === 'table' ? 0 : 1 + (colour < 0 ? lines.length : colour);
  const { y, pitch } = lineOf(row, lines.length + 2);
  return {
    box: boxAt(shift(centre(spotsOf(view.layout).middle), 0, y), FORM.width, pitch),
    name: word(facts.error === 'table' ? 'shown.table' : 'shown.sum', facts),
  };
}

function badCard({ layout }: ShiftView, { deck }: Job, { facts: { flaw } }: Mark): Flaw | undefined {
  if (!deck || (flaw !== 'missing' && flaw !== 'twice' && flaw !== 'back')) return undefined;
  const index = flaw === 'back' ? deck.badBack : NEW_DECK.cards.findIndex((card, at) => deck.cards[at] !== card);
  return { box: shownInRibbon(spotsOf(layout).desk, index ?? 0), name: word(`shown.${flaw}`) };
}

/** Points out what the dealer did not see: the wrong line of a slip, or the bad card. */
export function showSlip(view: ShiftView, table: readonly Sprite[], mark: Mark): Showing | undefined {
  const { job } = view.state.shift;
  const find = mark.id === 'signed-wrong' ? wrongLine : mark.id === 'bad-card-missed' ? badCard : undefined;
  const flaw = job && find?.(view, job, mark);
  if (!flaw) return undefined;
  const { box, name } = flaw;
  const art = plateArt(name, 19, GOLD);
  // Above a line of a slip, the words would seem to belong to the line before.
  const at =
    find === wrongLine
      ? shift(centre(box), (box.width + art.width) / 2 + 6, 0)
      : shift(centre(box), 0, -box.height / 2 - 14);
  const plate = { id: 'flaw-name', art, depth: DEPTH.controls, ...at };
  return { beats: [[...table, ...spotlight('flaw', box), plate]], beatMs: 600, boxes: [box] };
}
