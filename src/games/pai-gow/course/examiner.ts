import type { Blueprint, Examiner, Item } from '../../../engine/exam';
import { fairRound, quickItems, roundsOf, shareIncidents } from '../../../engine/paper';
import { shuffled, stream } from '../../../engine/random';
import { Refusal } from '../../../engine/refusal';
import { paiGow } from '../procedure/game';
import { playersMayBank, type House } from '../procedure/house';
import { MARKS } from '../procedure/marks';
import { planDeal } from '../procedure/plan';
import { results, worth } from '../procedure/results';
import { INCIDENTS, type Incident, type Scenario } from '../procedure/scenario';
import { DEALER, type PaiGowState } from '../procedure/state';
import { RULE_IDS, type RuleId } from '../rules/house-way';
import { course } from './course';

const ROUNDS: Readonly<Record<string, Pick<Scenario, 'shuffle' | 'bank'>>> = {
  hand: { shuffle: 'hand', bank: 'house' },
  machine: { shuffle: 'machine', bank: 'house' },
  banked: { shuffle: 'hand', bank: 'player' },
};

const PLAYERS = 4;
const DEALERS_RULES: readonly RuleId[] = ['two-pair-keep', 'pair', 'no-pair-made', 'pair-made', 'two-pair-split'];

const NEEDS_DICE: readonly Incident[] = ['bad-throw', 'die-out', 'die-touched', 'card-exposed'];
const NEEDS_MACHINE: readonly Incident[] = ['jam', 'machine-count'];
const NEEDS_BANKER: readonly Incident[] = ['named-head', 'lid-reach', 'banker-early', 'banker-foul'];
/** Each of these takes up a player's hand, and one hand has to be left to win. */
const NEEDS_SEAT: readonly Incident[] = ['foul', 'copy', 'four-three', 'fold', 'help'];
/** Each of these voids one deal, and it is the deal after them that is played out. */
const VOIDS: readonly Incident[] = ['three-left', 'five-left', 'card-exposed', ...NEEDS_MACHINE];
const LATE_BETS: readonly Incident[] = ['late-bet', 'new-bet'];
const FORTUNES: readonly Incident[] = ['fortune-hand', 'envy'];

function suits(house: House, incident: Incident, kind: string, already: readonly Incident[]): boolean {
  const among = (group: readonly Incident[]): number => already.filter((each) => group.includes(each)).length;
  if (NEEDS_DICE.includes(incident)) return kind !== 'machine';
  if (NEEDS_MACHINE.includes(incident)) return kind === 'machine';
  if (NEEDS_BANKER.includes(incident)) return kind === 'banked';
  if (LATE_BETS.includes(incident)) return among(LATE_BETS) === 0;
  if (FORTUNES.includes(incident)) return house.fortune !== null && kind !== 'banked' && among(FORTUNES) === 0;
  if (incident === 'push-hand') return house.variant !== 'standard' && kind !== 'banked' && among(NEEDS_SEAT) === 0;
  return !NEEDS_SEAT.includes(incident) || (among(NEEDS_SEAT) < 2 && !already.includes('push-hand'));
}

/** One winner to pay, a banker who comes out ahead, and every planted hand really on the table. */
function isFair(first: PaiGowState): boolean {
  const { incidents = [] } = first.scenario;
  const voids = incidents.filter((incident) => VOIDS.includes(incident)).length;
  const state = voids === 0 ? first : { ...first, plan: planDeal(first, first.house, voids) };
  if (incidents.includes('push-hand')) return true;
  const { banker, lateBet, needsHelp } = state.plan;
  const bank = banker === null ? null : ({ place: banker } as PaiGowState['bank']);
  const all = results({ ...state, bank });
  const shows = (incident: Incident): boolean => all.some(({ reason }) => reason.includes(incident));
  const planted = (incident: Incident): boolean =>
    incident === 'help'
      ? needsHelp !== null
      : LATE_BETS.includes(incident)
        ? lateBet !== null
        : !NEEDS_SEAT.includes(incident) || shows(incident);
  const winners = all.filter(({ due, place }) => due === 'pay' && place !== DEALER);
  const bankWins = all.reduce((sum, result) => sum - worth(result) - result.commission, 0) > 0;
  return winners.length === 1 && incidents.every(planted) && (banker === null || bankWins);
}

function setPaper(blueprint: Blueprint, house: House, seed: string): Item<Scenario>[] {
  const kinds = roundsOf(blueprint, Object.keys(ROUNDS), seed);
  if (kinds.includes('banked') && !playersMayBank(house)) throw new Refusal('noBanking');
  const wanted = INCIDENTS.filter((incident) => blueprint.incidents.includes(incident));
  const shares = shareIncidents(wanted, kinds, seed, (...asked) => suits(house, ...asked));
  const rules = shuffled(
    stream(seed, 'rules'),
    kinds.map((_, i) => DEALERS_RULES[i % DEALERS_RULES.length]),
  );
  const rounds = kinds.map((kind, i) => {
    const incidents = shares[i] ?? [];
    const dealerRule = incidents.includes('push-hand') ? undefined : rules[i];
    const scenario: Scenario = {
      shuffle: 'hand',
      ...ROUNDS[kind],
      extent: 'full',
      events: 'quiet',
      players: PLAYERS,
      incidents,
      ...(dealerRule && { dealerRule }),
    };
    return fairRound(paiGow, house, { kind, seed: `${seed}/round/${i}`, scenario }, isFair);
  });
  const hands = { kind: 'hands', count: blueprint.counts.hands ?? 0, topics: blueprint.topics };
  return [...rounds, ...quickItems(paiGow, course, house, hands, seed)];
}

const topicsOf = (...rules: readonly RuleId[]): string[] => rules.map((rule) => `rule:${rule}`);
const HARDEST = topicsOf(
  'two-pair-split',
  'two-pair-keep',
  'pair-made',
  'no-pair-made',
  'full-house-split',
  'three-pair',
);

export const examiner: Examiner<House, Scenario> = {
  kinds: [
    { id: 'hand', quick: false, seconds: 210 },
    { id: 'machine', quick: false, seconds: 150 },
    { id: 'banked', quick: false, seconds: 270 },
    { id: 'hands', quick: true, seconds: 15 },
  ],
  incidents: INCIDENTS,
  topics: topicsOf(...RULE_IDS),
  marks: MARKS,
  builtIn: {
    audition: {
      counts: { hand: 2, machine: 1, banked: 1, hands: 12 },
      incidents: ['bad-throw', 'three-left', 'late-bet', 'copy', 'foul', 'named-head'],
      topics: [
        ...HARDEST,
        ...topicsOf('pair-over-made', 'two-pair-made', 'three-aces', 'trips-made', 'quads-keep', 'quads-split'),
      ],
      passMark: 80,
      minutes: 20,
      failOn: [],
      validMonths: 12,
    },
    recertification: {
      counts: { hand: 1, machine: 1, banked: 0, hands: 6 },
      incidents: ['bad-throw', 'late-bet', 'copy'],
      topics: HARDEST,
      passMark: 80,
      minutes: 10,
      failOn: [],
      validMonths: 12,
    },
  },
  setPaper,
};
