import type { TeachingPoint } from '../../../engine/course';
import type { Facts } from '../../../engine/phrase';
import { countTo } from '../procedure/count';
import type { House } from '../procedure/house';
import { DEALER } from '../procedure/state';
import { ACE, cardOf, formatCard, RANKS, type Card } from '../rules/cards';
import { hasMadeHand } from '../rules/hand-setting';
import { listOf } from '../rules/house-way';
import { CELLS, cellsUsed, keepsWithoutAce, type Cell } from '../rules/house-way-grid';
import { mixOf, pairClassesOf, squaresOf, type Square } from '../rules/pair-classes';
import { cellFacts } from '../rules/rule-phrases';
import { shapeOf } from '../rules/shape';
import { usualSwitches } from '../rules/usual-wording';
import { classFacts, commissionWorking, countFromLandmark, isTenthAndHalf } from './coach/working';

// The short cuts that dealers use. Each is taught only in a house where it gives that house's answer.

const EVEN_WIN = 4000;
/** In dollars. The first of them whose commission needs rounding is the example. */
const ODD_WINS = [17, 37, 63, 117, 317];

function point(name: string, facts: Facts = {}): TeachingPoint {
  return { key: `paiGow.method.${name}`, facts };
}

/** 5% as a tenth, and then half. */
export function commissionMethod(house: House): TeachingPoint[] {
  if (!isTenthAndHalf(house)) return [];
  const even = commissionWorking(EVEN_WIN, house);
  const odd = ODD_WINS.map((dollars) => commissionWorking(dollars * 100, house)).find(({ rounded }) => rounded);
  return [point('tenth', even), point('half', even), ...(odd ? [point('round', odd)] : []), point('pay', odd ?? even)];
}

/** 1, 8 and 15 as landmarks. There are always seven places, so this holds in every house. */
export function countMethod({ count: direction }: House): TeachingPoint[] {
  const worked = (number: number): Facts => ({
    number,
    direction,
    ...countFromLandmark(number),
    place: countTo(number, DEALER, direction),
  });
  return [point('landmarks'), point('countOn', worked(10)), point('countBack', worked(14))];
}

/** Two pairs with three singles that make no straight or flush. The best single is the one that the square asks for. */
function handOf({ higher, lower, cell }: Square): Card[] | undefined {
  const free = RANKS.filter((rank) => rank !== higher && rank !== lower).toReversed();
  const [top = ACE, ...others] =
    cell !== CELLS.split && !keepsWithoutAce(cell) ? free : free.filter((rank) => rank !== ACE);
  const pairs = [cardOf(higher, 3), cardOf(higher, 2), cardOf(lower, 1), cardOf(lower, 0)];
  return others
    .flatMap((second, index) =>
      others.slice(index + 1).map((third) => [...pairs, cardOf(top, 0), cardOf(second, 1), cardOf(third, 2)]),
    )
    .find((cards) => !hasMadeHand(shapeOf(cards)));
}

function pictured(square: Square | undefined): Facts {
  const cards = square && handOf(square);
  return cards ? { example: cards.map(formatCard) } : {};
}

/** Low, middle and high pairs, in place of the grid's 78 squares. */
export function twoPairMethod({ way }: House): TeachingPoint[] {
  const classes = pairClassesOf(way);
  if (!classes) return [];
  const { twoPair } = listOf(way);
  const squares = squaresOf(twoPair);
  const rule = (cell: Cell): TeachingPoint[] => {
    const mixes = [...classes.table].flatMap(([mix, each]) => (each === cell ? [mix] : []));
    const fitting = squares.filter((square) => square.cell === cell && mixes.includes(mixOf(square, classes)));
    return mixes.length > 0
      ? [point('mixes', { mixes, ...cellFacts(cell), ...pictured(fitting[fitting.length >> 1]) })]
      : [];
  };
  const madeComesUp =
    usualSwitches(way, 'two-pair-made')?.madeOverTwoPair && squares.some(({ cell }) => keepsWithoutAce(cell));
  return [
    point('classes', classFacts(classes)),
    ...cellsUsed(twoPair).flatMap(rule),
    ...classes.odd.map((square) => point('odd', { ...square, ...cellFacts(square.cell), ...pictured(square) })),
    ...(madeComesUp ? [point('made')] : []),
  ];
}
