import { backArt, CARD_SHAPE, pileArt } from '../../../../../felt/art/card';
import { boxAt, centre, shift, type Box, type Point } from '../../../../../felt/geometry';
import { carry, type Intent } from '../../../../../felt/gestures/carry';
import { heading, isFlick, travel, type Stroke } from '../../../../../felt/gestures/stroke';
import { combine, EMPTY_LAYER, type Interactive, type Layer } from '../../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../../felt/picture';
import { formatCard } from '../../../rules/cards';
import { faceUp } from '../../../table/art/cards';
import { CARD, deckBox } from '../../../table/layout/positions';
import type { Job, OpenDeck } from '../../procedure/state';
import { bagArt, blemishArt } from '../art/fittings';
import { movable } from '../movable';
import { around, spotsOf } from '../spots';
import { choice, word, type Choice, type ShiftView } from '../view';

const WIDTH = 72;
const IN_A_ROW = 18;
const PITCH = 39;
/** A stroke that sweeps this much, and ends near where it began, is a circle. */
const LEAST_CIRCLE = 2000;

type Moves = Readonly<Record<'faces' | 'backs' | 'wash' | 'stack', Choice>>;

function movesOf(view: ShiftView): Moves {
  return {
    faces: choice(view, 'faces', { type: 'spread-deck', side: 'faces' }),
    backs: choice(view, 'backs', { type: 'spread-deck', side: 'backs' }),
    wash: choice(view, 'wash', { type: 'wash-deck' }),
    stack: choice(view, 'stack', { type: 'stack-deck' }),
  };
}

/** The ribbon is laid in three rows, so that every index is large enough to read. */
function inRibbon(desk: Box, index: number): Point {
  const [column, row] = [index % IN_A_ROW, Math.floor(index / IN_A_ROW)];
  return shift(centre(desk), (column - (IN_A_ROW - 1) / 2) * PITCH, (row - 1) * (WIDTH * CARD_SHAPE + 6));
}

/** The part of a card that shows in the ribbon. */
export function shownInRibbon(desk: Box, index: number): Box {
  return boxAt(shift(inRibbon(desk, index), (PITCH - WIDTH) / 2, 0), PITCH, WIDTH * CARD_SHAPE);
}

function inWash(desk: Box, index: number): Point & { angle: number } {
  const [turn, far] = [index * 2.4, Math.sqrt((index + 1) / 54)];
  return {
    ...shift(centre(desk), Math.cos(turn) * far * 230, Math.sin(turn) * far * 95),
    angle: (turn * 1.7) % Math.PI,
  };
}

function spreadSprites({ state }: ShiftView, { cards, badBack, lying }: OpenDeck, desk: Box): Sprite[] {
  return cards.flatMap((card, index) => {
    const at = lying === 'washed' ? inWash(desk, index) : inRibbon(desk, index);
    const place = { depth: DEPTH.cards + index, ...at };
    if (lying === 'faces')
      return [{ ...faceUp(state, card, WIDTH), id: `face-${index}`, from: `back-${index}`, ...place }];
    const back = { id: `back-${index}`, art: backArt(WIDTH), from: `face-${index}`, ...place };
    if (index !== badBack || lying !== 'backs') return [back];
    return [back, { id: 'blemish', art: blemishArt, depth: back.depth + 0.5, ...shift(at, -19, -28) }];
  });
}

function describe({ cards, badBack, lying }: OpenDeck): string {
  if (lying === 'faces') return word('thing.deck', { case: lying, cards: cards.map(formatCard) });
  const marked = lying === 'backs' && badBack !== null;
  return word('thing.deck', { case: marked ? 'marked' : lying, number: (badBack ?? 0) + 1 });
}

/** A swipe along the cards turns them over, a circle washes them, and a swipe down stacks them. */
function spread(view: ShiftView, deck: OpenDeck): Layer {
  const { desk } = spotsOf(view.layout);
  const moves = movesOf(view);
  const read = (stroke: Stroke): Intent | undefined => {
    if (Math.abs(stroke.area) > Math.max(LEAST_CIRCLE, travel(stroke) ** 2 * 0.45)) return moves.wash;
    if (!isFlick(stroke) || travel(stroke) < 60 || heading(stroke) === 'up') return undefined;
    return heading(stroke) === 'down' ? moves.stack : deck.lying === 'faces' ? moves.backs : moves.faces;
  };
  const thing: Interactive = {
    id: 'new-deck',
    label: describe(deck),
    title: word('name.deck'),
    box: desk,
    tap: Object.values(moves),
    drag: (from) => carry('none', from, read),
  };
  return { sprites: spreadSprites(view, deck, desk), things: [thing] };
}

function bag(view: ShiftView, { papers, deck }: Job): Layer {
  const box = spotsOf(view.layout).bag;
  const sealed = papers.some(({ id, signed }) => id === 'label' && signed.includes('dealer'));
  const art = bagArt(box.width, box.height, sealed, word('print.usedCards'));
  const label = word('thing.bag', { case: sealed ? 'sealed' : deck?.lying === 'bagged' ? 'full' : 'empty' });
  return {
    sprites: [{ id: 'bag', art, depth: DEPTH.cards + 5, ...centre(box) }],
    things: [{ id: 'bag', label, box, tap: () => undefined }],
  };
}

/** A new deck to check, or the used one with its bag. */
export function newDeck(view: ShiftView, job: Job): Layer {
  const { deck } = job;
  if (!deck) return EMPTY_LAYER;
  if (deck.lying !== 'stacked' && deck.lying !== 'bagged') return spread(view, deck);
  const spots = spotsOf(view.layout);
  const pile = { id: 'new-deck', group: 'new-deck', art: pileArt(deck.cards.length, CARD.row), depth: DEPTH.cards };
  if (deck.lying === 'bagged') {
    const inside = { ...pile, scaleX: 0.8, scaleY: 0.8, ...shift(centre(spots.bag), 0, 12) };
    return combine([{ sprites: [inside], things: [] }, bag(view, job)]);
  }
  const used = job.kind === 'closing';
  const box = used ? boxAt(view.layout.deck, 100, deckBox(view.layout).height) : boxAt(centre(spots.left), 120, 130);
  const moves = movesOf(view);
  const intoBag = { box: around(spots.bag), choice: choice(view, 'bag-deck', { type: 'bag-deck' }) };
  const thing = { id: 'new-deck', label: word('thing.deck', { case: used ? 'used' : 'stacked' }), box };
  const spreading: Interactive = {
    ...thing,
    tap: Object.values(moves),
    drag: (from) =>
      carry('new-deck', from, (stroke) =>
        isFlick(stroke) && heading(stroke) === 'sideways' ? moves.faces : undefined,
      ),
  };
  const stacked = {
    sprites: [{ ...pile, ...centre(box) }],
    things: [used ? movable({ ...thing, drops: [intoBag] }) : spreading],
  };
  return used ? combine([stacked, bag(view, job)]) : stacked;
}
