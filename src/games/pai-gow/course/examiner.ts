import { dealExercise, skillMissedIn } from '../../../engine/course';
import { total } from '../../../engine/dice';
import type { Blueprint, BuiltInExam, Examiner, ExamItem } from '../../../engine/exam';
import type { Span } from '../../../engine/excerpt';
import { InputError } from '../../../engine/input-error';
import { distributeIncidents, fairRound, paperWithChips, quickItems, roundKindsOf } from '../../../engine/paper';
import { shuffled, stream } from '../../../engine/random';
import { endsAtBanker } from '../procedure/count';
import { playersMayBank, takesCommission, type House } from '../procedure/house';
import { canHappen, usesDice } from '../procedure/method';
import { MARKS, paiGow } from '../procedure/phases';
import { planDeal, planThrow } from '../procedure/plan';
import { gainOf, mainResults } from '../procedure/results';
import { INCIDENTS, type Incident, type Scenario } from '../procedure/scenario';
import { SIDE_BET_INCIDENTS } from '../procedure/side-bets';
import { DEALER, type PaiGowState } from '../procedure/state';
import { RULE_IDS, type RuleId } from '../rules/house-way';
import { checklist } from './checklist';
import { course } from './course';
import { SEAT } from './criteria';
import * as x from './exercises';
import { losesAnyway, rubric } from './rubric';
import { listedPay, offersIncident, withListedBets } from './side-bet-exams';

const ROUNDS: Readonly<Record<string, Pick<Scenario, 'shuffle' | 'bank'>>> = {
  hand: { shuffle: 'hand', bank: 'house' },
  machine: { shuffle: 'machine', bank: 'house' },
  banked: { shuffle: 'hand', bank: 'player' },
};

const PLAYERS = 4;
const DEALERS_RULES: readonly RuleId[] = ['two-pair-keep', 'pair', 'no-pair-made', 'pair-made', 'two-pair-split'];

const NEEDS_MACHINE: readonly Incident[] = ['jam', 'machine-count'];
const NEEDS_BANKER: readonly Incident[] = ['named-head', 'lid-reach', 'banker-early', 'banker-foul'];
/** Each of these takes up a player's hand, and one hand has to be left to win. */
const NEEDS_SEAT: readonly Incident[] = ['foul', 'copy', 'four-three', 'fold', 'help'];
/** Each of these voids one deal, and it is the deal after them that is played out. */
const VOIDS: readonly Incident[] = ['three-left', 'five-left', 'card-exposed', ...NEEDS_MACHINE];
const LATE_BETS: readonly Incident[] = ['late-bet', 'new-bet'];

function suitsRound(house: House, incident: Incident, kind: string, already: readonly Incident[]): boolean {
  const among = (group: readonly Incident[]): number => already.filter((each) => group.includes(each)).length;
  if (!canHappen(incident, house, ROUNDS[kind]?.shuffle ?? 'hand')) return false;
  if (!offersIncident(house, incident)) return false;
  if (NEEDS_BANKER.includes(incident)) return kind === 'banked';
  if (LATE_BETS.includes(incident)) return among(LATE_BETS) === 0;
  if (SIDE_BET_INCIDENTS.includes(incident)) return kind !== 'banked' && among(SIDE_BET_INCIDENTS) === 0;
  if (incident === 'push-hand') return house.variant !== 'standard' && kind !== 'banked' && among(NEEDS_SEAT) === 0;
  return !NEEDS_SEAT.includes(incident) || (among(NEEDS_SEAT) < 2 && !already.includes('push-hand'));
}

/** The number that is counted, if the dealer calls off no good throw. */
function numberCounted(state: PaiGowState, deal: number, index = 0): number {
  if (!usesDice(state)) return state.plan.machineNumber;
  const { faces, lie } = planThrow(state, deal, index);
  return lie === 'flat' ? total(faces) : numberCounted(state, deal, index + 1);
}

/**
 * One winner to pay, a banker who comes out ahead, and every planted hand really on the table. With `byCompetence`,
 * there is also a plain loser and a plain push, a foul is one that would not have lost anyway, and the count shows
 * which way round it was made.
 */
function isFair(first: PaiGowState, byCompetence: boolean): boolean {
  const { incidents = [] } = first.scenario;
  const voids = incidents.filter((incident) => VOIDS.includes(incident)).length;
  const state = voids === 0 ? first : { ...first, plan: planDeal(first, first.house, voids, first.plan) };
  if (byCompetence && endsAtBanker(numberCounted(state, voids))) return false;
  if (incidents.includes('push-hand')) return true;
  const { banker, lateBet, needsHelp } = state.plan;
  const bank = banker === null ? null : ({ place: banker } as PaiGowState['bank']);
  const all = mainResults({ ...state, bank });
  const shows = (incident: Incident): boolean => all.some(({ reason }) => reason.includes(incident));
  const planted = (incident: Incident): boolean =>
    incident === 'help'
      ? needsHelp !== null
      : LATE_BETS.includes(incident)
        ? lateBet !== null
        : !NEEDS_SEAT.includes(incident) || shows(incident);
  const winners = all.filter(({ due, place }) => due === 'pay' && place !== DEALER);
  const bankWins = all.reduce((sum, result) => sum - gainOf(result) - result.commission, 0) > 0;
  if (winners.length !== 1 || !incidents.every(planted) || (banker !== null && !bankWins)) return false;
  const seats = all.filter(({ place }) => place !== DEALER);
  const holds = (...reasons: string[]): boolean => seats.some(({ reason }) => reasons.includes(reason));
  const hidden = seats.some(({ reason, place }) => reason === 'foul' && losesAnyway({ ...state, bank }, place));
  return !byCompetence || (holds('lose-lose') && holds('win-lose', 'lose-win') && !hidden);
}

/** Seats for a win, a loss and a push, for each planted hand, and for the banker. */
function seatsFor(kind: string, incidents: readonly Incident[]): number {
  const planted = incidents.filter((incident) => NEEDS_SEAT.includes(incident)).length;
  return Math.max(PLAYERS, 3 + planted + Number(kind === 'banked'));
}

/** Whether a quiet deal may have a winner with one of the bets that the span asks for. */
function mayHaveWinner(first: PaiGowState, { where }: Span): boolean {
  const wanted = (bet: number): boolean => where?.bet?.includes(bet) ?? true;
  if (!first.plan.players.some(({ stake }) => wanted(stake))) return false;
  // A Dragon Hand has no result until it has been taken up.
  return first.house.dragonHand || mainResults(first).some(({ due, bet }) => due === 'pay' && wanted(bet));
}

/** More chances at the steps that a whole round has only once. */
function shortItems(
  { counts }: Blueprint,
  house: House,
  seed: string,
): { deals: ExamItem<Scenario>[]; pays: ExamItem<Scenario>[] } {
  const scenario: Scenario = { shuffle: 'hand', extent: 'deal', events: 'quiet', players: PLAYERS };
  const deals = Array.from({ length: counts.deal ?? 0 }, (_, i) => ({
    kind: 'deal',
    seed: `${seed}/deal/${i}`,
    scenario,
  }));
  const pays = Array.from({ length: counts.pays ?? 0 }, (_, i) => {
    const listed = listedPay(house, i, `${seed}/pays/${i}`);
    if (listed) return listed;
    const exercise = takesCommission(house) ? x.oddCommission : x.winner;
    const dealt = dealExercise(paiGow, house, exercise, `${seed}/pays/${i}`, mayHaveWinner);
    if (!dealt) throw new InputError('noTopics');
    // Turning to another seat first must not end the item with the winner unpaid.
    return { kind: 'pays', seed: dealt.seed, scenario: dealt.scenario, span: { ...dealt.span, through: SEAT } };
  });
  return { deals, pays };
}

function setPaper(blueprint: Blueprint, house: House, seed: string): ExamItem<Scenario>[] {
  const kinds = roundKindsOf(blueprint, Object.keys(ROUNDS), seed);
  if (kinds.includes('banked') && !playersMayBank(house)) throw new InputError('noBanking');
  const wanted = INCIDENTS.filter((incident) => blueprint.incidents.includes(incident));
  const shares = distributeIncidents(wanted, kinds, seed, (...asked) => suitsRound(house, ...asked));
  const rules = shuffled(
    stream(seed, 'rules'),
    kinds.map((_, i) => DEALERS_RULES[i % DEALERS_RULES.length]),
  );
  const byCompetence = blueprint.grading === 'competence';
  const rounds = kinds.map((kind, i) => {
    const incidents = shares[i] ?? [];
    const dealerRule = incidents.includes('push-hand') ? undefined : rules[i];
    const scenario: Scenario = {
      shuffle: 'hand',
      ...ROUNDS[kind],
      extent: 'full',
      events: 'quiet',
      players: byCompetence ? seatsFor(kind, incidents) : PLAYERS,
      incidents,
      ...(dealerRule && { dealerRule }),
    };
    return fairRound(paiGow, house, { kind, seed: `${seed}/round/${i}`, scenario }, (state) =>
      isFair(state, byCompetence),
    );
  });
  const hands = { kind: 'hands', count: blueprint.counts.hands ?? 0, topics: blueprint.topics };
  const { deals, pays } = shortItems(blueprint, house, seed);
  return paperWithChips(blueprint, [...rounds, ...deals, ...quickItems(paiGow, course, house, hands, seed), ...pays]);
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

const USUAL = { grading: 'competence', passMark: 90, failOn: [], validMonths: 12 } as const;

const BUILT_IN: Readonly<Record<BuiltInExam, Blueprint>> = {
  audition: {
    ...USUAL,
    counts: { hand: 2, machine: 1, banked: 1, deal: 2, hands: 12, pays: 2 },
    incidents: ['bad-throw', 'three-left', 'late-bet', 'copy', 'foul', 'named-head'],
    topics: [
      ...HARDEST,
      ...topicsOf('pair-over-made', 'two-pair-made', 'three-aces', 'trips-made', 'quads-keep', 'quads-split'),
    ],
    minutes: 25,
  },
  recertification: {
    ...USUAL,
    counts: { hand: 1, machine: 1, banked: 0, deal: 0, hands: 6, pays: 1 },
    incidents: ['bad-throw', 'late-bet', 'copy'],
    topics: HARDEST,
    minutes: 12,
  },
};

/** Where players never bank, one more round by hand takes the place of the banked one. */
function builtIn(name: BuiltInExam, house: House): Blueprint {
  const usual = withListedBets(BUILT_IN[name], house);
  const absent: readonly string[] = INCIDENTS.filter((incident) => !canHappen(incident, house, 'hand'));
  const blueprint = { ...usual, incidents: usual.incidents.filter((incident) => !absent.includes(incident)) };
  if (playersMayBank(house)) return blueprint;
  const { hand = 0, banked = 0 } = blueprint.counts;
  return {
    ...blueprint,
    counts: { ...blueprint.counts, hand: hand + banked, banked: 0 },
    incidents: blueprint.incidents.filter((incident) => !NEEDS_BANKER.some((each) => each === incident)),
  };
}

export const examiner: Examiner<House, Scenario> = {
  kinds: [
    { id: 'hand', quick: false, seconds: 210, paysBets: true },
    { id: 'machine', quick: false, seconds: 150, paysBets: true },
    { id: 'banked', quick: false, seconds: 270, paysBets: true },
    { id: 'deal', quick: false, seconds: 75, backs: ['hand', 'banked'] },
    { id: 'hands', quick: true, seconds: 15 },
    { id: 'pays', quick: true, seconds: 15, backs: Object.keys(ROUNDS), paysBets: true },
  ],
  incidents: INCIDENTS,
  topics: topicsOf(...RULE_IDS),
  marks: MARKS,
  rubric,
  training: { bets: ['loss', 'pay'] },
  checklist,
  skillFor: (mark) => skillMissedIn(course, mark),
  builtIn,
  generateItems: setPaper,
};
