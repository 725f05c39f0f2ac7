import type { Facts } from '../../../../engine/phrase';
import { backArt } from '../../../../felt/art/card';
import { boxAt, centre, QUARTER_TURN, shift } from '../../../../felt/geometry';
import type { Sprite } from '../../../../felt/picture';
import type { Showing } from '../../../../felt/showing';
import { STUB_SIZE } from '../../procedure/phases/stub';
import { SLOTS } from '../../procedure/state';
import { withBack } from '../art/backs';
import { CARD, inView, PUSH, slotAt, STACK_LENGTH } from '../layout/positions';
import { backOnFelt } from '../two-decks';
import type { TableView } from '../view';
import { boxOf, ring, ringRound, SHOWN, tag, without, words } from './figures';

// The slips between the deal and the count: the cards left over, the Head and the Tail, and the dice.

/** More cards than this are a deal that stopped short, and not a stub to count. */
const LARGEST_STUB = 7;
const STUB_PITCH = 46;

/** The cards that were left are spread, and counted one by one. */
export function showStub({ state, layout }: TableView, table: readonly Sprite[], facts: Facts): Showing | undefined {
  const count = typeof facts.left === 'number' ? facts.left : STUB_SIZE;
  if (count < 1 || count > LARGEST_STUB || facts.case === 'left') return undefined;
  // After a void deal, a new deck already lies where these cards were.
  const rise = table.some(({ id }) => id === 'deck') ? STACK_LENGTH + 30 : 20;
  const box = inView(layout, boxAt(shift(layout.deck, 0, -rise), CARD.row + count * STUB_PITCH, 150));
  const cards = Array.from({ length: count }, (_, index) => ({
    id: `slip-stub-${index}`,
    art: withBack(backArt(CARD.row), backOnFelt(state)),
    depth: SHOWN + index,
    from: layout.deck,
    ...shift(centre(box), (index - (count - 1) / 2) * STUB_PITCH, 20),
  }));
  const numbers = cards.map((card, index) =>
    tag(layout, `stub-count-${index}`, String(index + 1), shift(card, -12, 0), 'plain'),
  );
  const right = count === STUB_SIZE;
  const verdict = tag(
    layout,
    'stub',
    words(right ? 'four' : 'notFour'),
    shift(centre(box), 0, -52),
    right ? 'right' : 'wrong',
  );
  const counted = (upTo: number): Sprite[] => [...table, ...cards, ...numbers.slice(0, upTo)];
  return {
    beats: [...cards.map((_, index) => counted(index)), counted(count), [...counted(count), verdict]],
    beatMs: 520,
    boxes: [box, boxOf(verdict)],
  };
}

/** The right stacks light up, and are pushed and turned. The marks that the trainee made stand, so they come back. */
export function showHeadAndTail(
  { layout, options }: TableView,
  table: readonly Sprite[],
  facts: Facts,
): Showing | undefined {
  const { head, tail } = facts;
  if (typeof head !== 'number' || typeof tail !== 'number' || facts.case === 'early') return undefined;
  const felt = without(table, /^(mark|lit|name)-/);
  const marked = felt.map((sprite) => {
    if (!sprite.id.startsWith('stack-')) return sprite;
    const slot = Number(sprite.id.slice('stack-'.length));
    return {
      ...sprite,
      ...shift(slotAt(layout, slot), 0, slot === head ? -PUSH : 0),
      angle: slot === tail ? QUARTER_TURN : 0,
    };
  });
  // Where the two lie close together, the Head's tag goes above the row.
  const drop = Math.abs(head - tail) > 2 ? 72 : -PUSH - 72;
  const tags = [
    tag(layout, 'head', words('head'), shift(slotAt(layout, head), 0, drop), 'right'),
    tag(layout, 'tail', words('tail'), shift(slotAt(layout, tail), 0, 72), 'right'),
  ];
  const lit = (sprites: readonly Sprite[]): Sprite[] => [
    ...sprites,
    ...sprites
      .filter(({ id }) => [`stack-${head}`, `stack-${tail}`].includes(id))
      .map((stack) => ringRound(stack, 'right')),
    ...tags,
  ];
  return {
    beats: [lit(felt), lit(marked), ...(options.interactive ? [lit(marked), lit(felt)] : [])],
    beatMs: 1000,
    boxes: [
      ...tags.map(boxOf),
      ...SLOTS.map((slot) => boxAt(slotAt(layout, slot), STACK_LENGTH, STACK_LENGTH + 2 * PUSH)),
    ],
  };
}

/** The dice light up, with what there is to see in them. */
export function showDice({ state, layout }: TableView, table: readonly Sprite[], facts: Facts): Showing | undefined {
  const dice = table.find(({ id }) => id === 'dice');
  if (!dice) return undefined;
  const { faces, lie } = state.cup.dice;
  const sum = `${faces.join(' + ')} = ${String(facts.number)}`;
  const text = lie === 'flat' && 'number' in facts ? sum : words('dice', { case: lie });
  const tone = lie === 'flat' ? 'right' : 'wrong';
  const lights = [
    ring('dice', boxOf(dice), tone),
    tag(layout, 'dice', text, shift(dice, 0, -dice.art.height / 2 - 10), tone),
  ];
  return { beats: [[...table, ...lights]], beatMs: 0, boxes: lights.map(boxOf) };
}
