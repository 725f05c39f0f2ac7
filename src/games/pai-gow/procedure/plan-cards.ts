import { isRequested } from '../../../engine/incidents';
import { pick, shuffled, stream, type Random } from '../../../engine/random';
import { DECK, type Card } from '../rules/cards';
import { FORTUNE_HANDS, type FortuneHand } from '../rules/fortune';
import { fortuneExample } from '../rules/fortune-examples';
import type { RuleId } from '../rules/house-way';
import type { Setting } from '../rules/hand-setting';
import { pushesAll } from '../rules/variants';
import type { House } from './house';
import { plantListedBet } from './plan-side-bets';
import {
  anyHand,
  copyOf,
  firstSuccess,
  foulSetting,
  houseSetting,
  playersSetting,
  poorHand,
  pushHand,
  ruleHand,
  without,
} from './planted-hands';
import { rollIncident, type Incident, type RoundOrigin } from './scenario';
import { DEALER, PLACES, type PlannedCards, type PlannedPlayers } from './state';

/** Most natural hands are one pair or nothing, so a usual table gives the dealer one of these half the time. */
const HARD_RULES: readonly RuleId[] = [
  'two-pair-split',
  'two-pair-split',
  'two-pair-keep',
  'two-pair-keep',
  'two-pair-made',
  'pair-made',
  'pair-made',
  'pair-over-made',
  'no-pair-made',
  'three-pair',
  'trips',
  'three-aces',
  'trips-made',
  'full-house-split',
  'full-house-keep',
  'two-trips',
  'trips-two-pair',
  'quads-keep',
  'quads-split',
  'quads-with-pair',
];

const COMMON_WINNERS: readonly FortuneHand[] = ['straight', 'three-of-a-kind', 'flush', 'full-house'];

/** A planted hand never pays more than can be built from the rack in a few dozen chips. */
const MOST_PLANTED_PAY = 1_000_000;

/** Builds a deal. Chosen hands are planted one by one, and the other hands are dealt from the free cards. */
class DealBuilder {
  readonly hands = new Map<number, readonly Card[]>();
  readonly settings = new Map<number, Setting>();

  constructor(public free: Card[]) {}

  put(place: number, cards: readonly Card[]): void {
    this.hands.set(place, cards);
    this.free = without(this.free, cards);
  }

  putSet(place: number, setting: Setting): void {
    this.put(place, [...setting.high, ...setting.low]);
    this.settings.set(place, setting);
  }
}

/** A winning hand for a Fortune bettor, or one that earns another player Envy. */
function plantFortune(
  origin: RoundOrigin,
  house: House,
  { players }: PlannedPlayers,
  deal: number,
  table: DealBuilder,
): void {
  const { fortune } = house;
  const bettors = players.filter((player) => player.fortune > 0);
  if (!fortune || bettors.length === 0) return;
  const wanted = origin.scenario.fortuneHand;
  const holder = bettors.find((player) => player.fortune >= fortune.envyFrom);
  const envied = players.filter((player) => holder && player !== holder);
  const forWinner = wanted !== undefined || isRequested(origin.scenario, 'fortune-hand');
  const envy = envied.length > 0 && rollIncident(origin, 'envy', deal, isRequested(origin.scenario, 'envy'));
  const random = envy || rollIncident(origin, 'fortune-hand', deal, forWinner);
  if (!random) return;
  const player = pick(random, envy && !forWinner ? envied : bettors);
  const hands = (envy ? FORTUNE_HANDS : [...COMMON_WINNERS, ...COMMON_WINNERS, ...FORTUNE_HANDS]).filter(
    (hand) => fortune.pays[hand].odds * player.fortune <= MOST_PLANTED_PAY && (!envy || fortune.pays[hand].envy > 0),
  );
  if (wanted || hands.length > 0) table.put(player.place, fortuneExample(wanted ?? pick(random, hands), random));
}

function dealersHand(random: Random, origin: RoundOrigin, house: House, deal: number, free: readonly Card[]): Card[] {
  const { dealerHand, dealerRule, events } = origin.scenario;
  if (dealerHand) return shuffled(random, dealerHand);
  const push = house.variant !== 'standard' && !dealerRule && rollIncident(origin, 'push-hand', deal);
  const rule = dealerRule ?? (events !== 'quiet' && random() < 0.5 ? pick(random, HARD_RULES) : undefined);
  const planted = push ? pushHand(random, free, house) : rule && ruleHand(random, rule, free, house);
  return anyHand(random, planted ?? free);
}

export function planCards(origin: RoundOrigin, house: House, seated: PlannedPlayers, deal: number): PlannedCards {
  const random = stream(origin.seed, 'cards', deal);
  const table = new DealBuilder(shuffled(random, DECK));
  if (!origin.scenario.dealerHand) plantFortune(origin, house, seated, deal, table);
  const { banker } = seated;
  const seats = seated.players.map((player) => player.place);
  const open = seats.filter((place) => !table.hands.has(place));
  const side = plantListedBet(origin, house, seated, deal, { open, free: table.free });
  if (side?.seat) table.putSet(side.seat.place, side.seat.setting);
  const unplanted = shuffled(random, seats).filter((place) => place !== banker && !table.hands.has(place));

  // The bank's hand is drawn again until it leaves the cards for a copy, when one is wanted.
  const copy = unplanted.length > 0 && rollIncident(origin, 'copy', deal);
  const draw = (): { dealer: Card[]; bank: Card[]; copied: Setting | null } => {
    const dealer = side?.dealer ? shuffled(random, side.dealer) : dealersHand(random, origin, house, deal, table.free);
    const left = without(table.free, dealer);
    const bank = banker === null ? dealer : (table.hands.get(banker)?.slice() ?? anyHand(random, left));
    return {
      dealer,
      bank,
      copied: copy ? copyOf(copy, houseSetting(bank, house).low, without(left, bank), house) : null,
    };
  };
  const { dealer, bank, copied } =
    firstSuccess(() => {
      const drawn = draw();
      return (!copy || drawn.copied) && drawn;
    }) ?? draw();
  table.put(DEALER, dealer);
  if (banker !== null) {
    const shared = seated.players.some((player) => player.request?.shared);
    const foul = !shared && rollIncident(origin, 'banker-foul', deal);
    table.putSet(banker, (foul && foulSetting(foul, bank, house)) || houseSetting(bank, house));
  }
  const copier = copied ? unplanted.pop() : undefined;
  if (copied && copier !== undefined) table.putSet(copier, copied);

  // Houses disagree on whether a hand that pushes the table also saves a foul or a fold, so a deal never has both.
  const slipsAllowed = !pushesAll(dealer, house);
  const plant = (incident: Incident, make: (random: Random) => Setting | null): number | null => {
    const happens =
      unplanted.length > 0 && (slipsAllowed || incident === 'help') && rollIncident(origin, incident, deal);
    const setting = happens ? make(happens) : null;
    const place = setting ? unplanted.pop() : undefined;
    if (!setting || place === undefined) return null;
    table.putSet(place, setting);
    return place;
  };
  plant('foul', (chance) => firstSuccess(() => foulSetting(chance, anyHand(chance, table.free), house)));
  plant('four-three', (chance) => {
    const { high, low } = houseSetting(anyHand(chance, table.free), house);
    return { high: high.slice(1), low: [...low, ...high.slice(0, 1)] };
  });
  const folds = plant('fold', (chance) => {
    const cards = poorHand(chance, table.free, house);
    return cards && houseSetting(cards, house);
  });
  const needsHelp = plant('help', (chance) => houseSetting(anyHand(chance, table.free), house));

  const style = stream(origin.seed, 'settings', deal);
  const hands = Array.from({ length: PLACES }, (_, place) => table.hands.get(place) ?? table.free.splice(0, 7));
  const settings = hands.map(
    (cards, place) =>
      table.settings.get(place) ??
      (seats.includes(place) ? playersSetting(style, cards, house) : houseSetting(cards, house)),
  );
  return { hands, settings, stub: table.free, folds, needsHelp };
}
