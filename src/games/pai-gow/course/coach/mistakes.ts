import type { LikelyMistake } from '../../../../engine/hint';
import type { Mark } from '../../../../engine/mark';
import type { Facts } from '../../../../engine/phrase';
import { countTo, stepRound } from '../../procedure/count';
import { commissionOf, type Direction, type House } from '../../procedure/house';
import { isDead } from '../../procedure/players';
import { settingIn } from '../../procedure/setting-in-facts';
import { DEALER, type PaiGowState } from '../../procedure/state';
import { ACE, DECK, JOKER, rankOf, type Card } from '../../rules/cards';
import { commissionOn, ROUNDINGS } from '../../rules/commission';
import { compare, type Comparison } from '../../rules/compare-hands';
import { fortuneHand } from '../../rules/fortune';
import { hasMadeHand, sameStrength, type Setting } from '../../rules/hand-setting';
import { isRuleList, listOf, setHand, type HouseWay } from '../../rules/house-way';
import { CELLS, gridCell } from '../../rules/house-way-grid';
import { highest, lowest, withoutHighest, type RankSet } from '../../rules/rank-set';
import { categoryOf, highStrength, lowOfRanks, lowStrength } from '../../rules/ranking';
import { shapeOf } from '../../rules/shape';
import { usualSwitches } from '../../rules/usual-wording';

/** Common mistakes, the likeliest first, each with whether it would lead to what the trainee did. */
type Guesses = Readonly<Record<string, boolean>>;

/** These leave only one thing to do. The others name a fault in the method, and the trainee still has to work it out. */
const REVEALING = [
  'copy',
  'foul',
  'fourThree',
  'pushHand',
  'wildResult',
  'wheel',
  'onlyHigh',
  'asSet',
  'missedSingle',
  'keptPairs',
  'splitPairs',
  'wrongPair',
  'topTwo',
  'noCommission',
  'deliveredBackwards',
  'skippedPlace',
];

function otherWay(direction: Direction): Direction {
  return direction === 'clockwise' ? 'counter-clockwise' : 'clockwise';
}

/** Where a count ends if it passes over some places without counting them. */
function countSkipping(number: number, from: number, direction: Direction, skips: (place: number) => boolean): number {
  let place = from;
  for (let said = 1; said < number; said += Number(!skips(place))) place = stepRound(place, 1, direction);
  return place;
}

function countGuesses(facts: Facts, { count: direction }: House, state: PaiGowState | undefined): Guesses {
  const number = Number(facts.number);
  const banker = stepRound(Number(facts.due), 1 - number, direction);
  return {
    fromYourself: facts.place === countTo(number, DEALER, direction),
    fromZero: facts.place === countTo(number + 1, banker, direction),
    wrongWay: facts.place === countTo(number, banker, otherWay(direction)),
    skippedEmpty: !!state && facts.place === countSkipping(number, banker, direction, (at) => isDead(state, at)),
    skippedYourself: facts.place === countSkipping(number, banker, direction, (at) => at === DEALER),
  };
}

function deliveryGuesses(facts: Facts, { delivery }: House, state: PaiGowState | undefined): Guesses {
  if (!state) return {};
  const last = stepRound(Number(facts.due), -1, delivery);
  const nextBut = (skips: (place: number) => boolean): number => countSkipping(2, last, delivery, skips);
  return {
    deliveredBackwards: state.delivered === 1 && facts.place === stepRound(last, -1, delivery),
    skippedPlace: [nextBut((at) => isDead(state, at)), nextBut((at) => at === DEALER)].includes(Number(facts.place)),
  };
}

/** The setting with the joker as each card that would match another of `beside`, as it could if it were wild. */
function withWildJoker({ high, low }: Setting, beside: readonly Card[]): Setting[] {
  if (!beside.includes(JOKER)) return [];
  const ranks = beside.map(rankOf).filter((rank) => rank !== ACE);
  return DECK.filter((card) => ranks.includes(rankOf(card)) && ![...high, ...low].includes(card)).map((wild) => {
    const swap = (card: Card): Card => (card === JOKER ? wild : card);
    return { high: high.map(swap), low: low.map(swap) };
  });
}

function twoHighest(ranks: RankSet): number {
  return lowOfRanks(highest(ranks), highest(withoutHighest(ranks)));
}

function settingGuesses(facts: Facts, { way, wheel }: House): Guesses {
  const [did, due] = [settingIn(facts, 'did'), settingIn(facts, 'due')];
  const cards = [...did.high, ...did.low];
  const rule = String(facts.rule);
  const { singles, pairs, trips } = shapeOf(cards);
  const low = lowStrength(did.low);
  const isPairOf = (rank: number): boolean => low === lowOfRanks(rank, rank);
  const [madeDue, madeDone] = [rule.endsWith('-made') && rule !== 'pair-over-made', hasMadeHand(shapeOf(did.high))];
  const threeAces = trips !== 0 && highest(trips) === ACE;
  const lowIfUnmade = twoHighest(
    rule === 'no-pair-made' ? withoutHighest(singles) : threeAces ? singles | trips : singles,
  );
  const missed = madeDue && !madeDone && low === lowIfUnmade;
  const { twoPair, rules, prefer } = listOf(way);
  const play = rules[setHand(cards, way, wheel).index]?.play;
  const byChart = rule.startsWith('two-pair') && play === 'chart';
  const byBestLow = play === 'made-best-low' || (play === 'made' && prefer.length === 0);
  const cell = byChart && gridCell(twoPair, highest(pairs), lowest(pairs));
  const splitKept = byChart && rule === 'two-pair-keep' && isPairOf(lowest(pairs));
  const isUsual = (id: 'three-pair' | 'no-pair'): boolean => rule === id && usualSwitches(way, id) !== null;
  const follows = (setting: Setting, by: HouseWay = way): boolean =>
    sameStrength(setting, setHand([...setting.high, ...setting.low], by, wheel), wheel);
  return {
    exception: rule === 'exception' && !isRuleList(way) && follows(did, { ...way, exceptions: [] }),
    missedFlush: missed && categoryOf(highStrength(due.high, wheel)) === 'flush',
    missedStraight: missed,
    bestHigh: madeDue && byBestLow && madeDone && highStrength(did.high, wheel) > highStrength(due.high, wheel),
    missedSingle: splitKept && cell !== CELLS.keep,
    splitPairs: splitKept,
    keptPairs: byChart && rule === 'two-pair-split' && low === twoHighest(singles),
    wrongPair:
      (rule === 'two-pair-split' && isPairOf(highest(pairs))) || (isUsual('three-pair') && isPairOf(lowest(pairs))),
    madeFirst: madeDone && rule !== 'exception' && !hasMadeHand(shapeOf(due.high)),
    wildJoker: withWildJoker(did, cards).some((setting) => follows(setting)),
    topTwo: isUsual('no-pair') && low === twoHighest(singles),
  };
}

function resultGuesses(facts: Facts, { wheel, variant }: House): Guesses {
  const [player, bank] = [settingIn(facts, 'player'), settingIn(facts, 'bank')];
  if (facts.wager === 'fortune') return { asSet: facts.did === 'take' && !fortuneHand(player.high) };
  if (bank.high.length === 0 || facts.case === 'side') return {};
  const handsWon = facts.did === 'pay' ? 2 : facts.did === 'tie' ? 1 : 0;
  if (player.low.length !== 2) return { fourThree: facts.reason === 'four-three' && handsWon > 0 };
  const leadsThere = ({ high, low }: Comparison, winning: readonly string[] = ['win']): boolean =>
    [high, low].filter((result) => winning.includes(result)).length === handsWon;
  const real = compare(player, bank, wheel);
  if (facts.reason === variant) return { pushHand: real.foul ? handsWon === 0 : leadsThere(real) };
  if (real.foul) return { foul: leadsThere(real) };
  const wilds = (setting: Setting): Setting[] =>
    [setting.high, setting.low].flatMap((hand) => withWildJoker(setting, hand));
  return {
    copy: leadsThere(real, ['win', 'copy']) || (facts.reason === 'copy-copy' && handsWon === 1),
    wheel: leadsThere(compare(player, bank, wheel === 'second' ? 'lowest' : 'second')),
    wildResult:
      wilds(player).some((wild) => leadsThere(compare(wild, bank, wheel))) ||
      wilds(bank).some((wild) => leadsThere(compare(player, wild, wheel))),
    onlyHigh: handsWon === (real.high === 'win' ? 2 : 0),
  };
}

/** `taken` is the commission that the trainee kept or collected on `win`. */
function commissionGuesses(taken: number, win: number, house: House): Guesses {
  const terms = commissionOf(house);
  const roundedAnyWay = (percent: number, step: number): number[] =>
    ROUNDINGS.map((rounding) => commissionOn(win, { percent, step, rounding }));
  return {
    misrounded: roundedAnyWay(terms.percent, terms.step).includes(taken),
    notHalved: terms.percent === 5 && roundedAnyWay(10, terms.step).includes(taken),
    wholeDollars: terms.step < 100 && roundedAnyWay(terms.percent, 100).includes(taken),
    added: taken === -commissionOn(win, terms),
  };
}

function payGuesses(facts: Facts, house: House): Guesses {
  const [sum, win, bet] = [Number(facts.sum), Number(facts.win), Number(facts.bet)];
  switch (facts.case) {
    case undefined:
      return { paidCommission: sum === facts.commission, ...commissionGuesses(win - sum, win, house) };
    case 'commission':
      return commissionGuesses(sum, bet, house);
    case 'net':
    case 'netUnowed':
      return {
        wholePool: Number(facts.paidIn) > 0 && sum === commissionOn(Number(facts.pool), commissionOf(house)),
        ...commissionGuesses(sum, Math.max(0, Number(facts.net)), house),
      };
    case 'missed':
    case 'netMissed':
      return { forgotCommission: true };
    case 'even':
    case 'fortune':
    case 'side':
      return {
        withStake: sum === win + bet,
        noCommission: win - sum === commissionOn(win, { ...house.commission, percent: house.commission.percent || 5 }),
      };
    default:
      return {};
  }
}

function guessesFor({ id, facts }: Mark, house: House, before: () => PaiGowState | undefined): Guesses {
  switch (id) {
    case 'wrong-seat':
      return facts.case === undefined ? countGuesses(facts, house, before()) : {};
    case 'delivery-order':
      return facts.case === undefined ? deliveryGuesses(facts, house, before()) : {};
    case 'head-tail':
      return {
        swappedEnds: String(facts.pushed) === String(facts.tail) && String(facts.turned) === String(facts.head),
      };
    case 'house-way':
      return settingGuesses(facts, house);
    case 'wrong-result':
      return facts.playerHigh === undefined ? {} : resultGuesses(facts, house);
    case 'wrong-pay':
      return payGuesses(facts, house);
    default:
      return {};
  }
}

export function likelyMistake(mark: Mark, house: House, before: () => PaiGowState | undefined): LikelyMistake | null {
  const [name] = Object.entries(guessesFor(mark, house, before)).find(([, fits]) => fits) ?? [];
  return name ? { key: `paiGow.likely.${name}`, revealing: REVEALING.includes(name) } : null;
}
