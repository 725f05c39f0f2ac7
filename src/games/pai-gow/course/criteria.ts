import { defineCriterion, type Criterion } from '../../../engine/exam';
import { playersMayBank, type House } from '../procedure/house';
import { changesDeckInMachine, hasDice, hasStacks, offersBank } from '../procedure/method';
import type { DutyId } from '../procedure/phases';
import { hasSideLimits, offersEnvy, progressiveOf } from '../procedure/side-bet-settings';

type Competence =
  'shuffle' | 'deal' | 'head-tail' | 'dice' | 'delivery' | 'house-way' | 'results' | 'money' | 'banking' | 'incidents';

const of = defineCriterion<House, Competence, DutyId>;

const STUB: readonly DutyId[] = ['spread', 'count-stub'];
const THROW: readonly DutyId[] = ['shake', 'set-down', 'no-more-bets', 'hand-cup', 'banker-shakes', 'lift-lid'];
const READ: readonly DutyId[] = ['lift-lid', 'read-dice', 'press', 'read-machine'];
const DELIVERY: readonly DutyId[] = ['deliver-first', 'deliver-next'];
const CLEARING: readonly DutyId[] = ['cup-away', 'dragon', 'dead-hands'];
export const SEAT: readonly DutyId[] = ['back-to-seat', 'settle', 'settle-free', 'settle-banked', 'commission'];
const BANKERS_HAND: readonly DutyId[] = ['open-banker', 'settle-house', 'move-bank'];
const NET: readonly DutyId[] = ['bank-commission', 'clear-pool'];

const offersFortune = ({ fortune }: House): boolean => fortune !== null;

const bankerShakes = (house: House): boolean => playersMayBank(house) && hasDice(house);

/** The ids are stored in results: never rename one. */
export const CRITERIA = {
  shuffle: of('shuffle', ['shuffle', 'machine-shuffle']),
  shoe: of('shuffle', ['load-shoe'], ({ shoe }) => shoe === true),
  'machine-deck': of(
    'shuffle',
    ['load', 'start-shuffler', 'unload', 'machine-no-more-bets', 'press'],
    changesDeckInMachine,
  ),
  stacks: of('deal', ['deal', 'misdeal', ...STUB], hasStacks),
  stub: of('deal', STUB),
  'wrong-stub': of('deal', STUB),
  'stub-search': of('deal', ['search', 'end-search'], ({ stubSearch }) => stubSearch === true),
  'head-tail': of('head-tail', ['head', 'tail', 'square'], hasStacks),
  shake: of('dice', THROW, hasDice),
  read: of('dice', READ),
  'bad-throw': of('dice', READ, hasDice),
  count: of('dice', ['deliver-first']),
  delivery: of('delivery', DELIVERY),
  'dead-hands': of('delivery', CLEARING),
  dragon: of('delivery', CLEARING, ({ dragonHand }) => dragonHand),
  opening: of('house-way', [...CLEARING, 'wait-for-hands', 'open-own']),
  'house-way': of('house-way', ['set']),
  showdown: of('results', ['open-seat', ...SEAT, ...NET, 'gather']),
  win: of('results', SEAT),
  loss: of('results', SEAT),
  push: of('results', SEAT),
  copy: of('results', SEAT),
  foul: of('results', SEAT),
  'push-hand': of('results', SEAT, ({ variant }) => variant !== 'standard'),
  pay: of('money', SEAT),
  fortune: of('money', ['fortune'], offersFortune),
  envy: of('money', ['envy-button', 'envy'], offersEnvy),
  'side-bet': of('money', ['side-bet'], ({ sideBets }) => sideBets !== undefined),
  'lock-in': of('money', ['wait-for-bets', 'lock-in', 'rack-sensors'], (house) => progressiveOf(house) !== undefined),
  'side-limits': of('incidents', ['wait-for-bets', 'side-limits'], hasSideLimits),
  'bank-request': of('banking', ['wait-for-bets', 'request'], playersMayBank),
  'bank-offer': of('banking', ['offer-bank'], offersBank),
  'house-bet': of('banking', ['request', 'house-bet'], playersMayBank),
  'bank-cup': of('banking', THROW, bankerShakes),
  'bank-hand': of('banking', BANKERS_HAND, playersMayBank),
  'house-result': of('banking', ['settle-house'], playersMayBank),
  pool: of('banking', SEAT, playersMayBank),
  'bank-net': of('banking', NET, playersMayBank),
  limits: of('incidents', ['wait-for-bets', 'limits']),
  'late-bet': of('incidents', [...DELIVERY, 'late-bet', 'deal']),
  tampering: of('incidents', [...THROW, 'tampered'], hasDice),
  exposed: of('incidents', ['deal', 'exposed']),
  'machine-fault': of('incidents', ['load', ...DELIVERY, 'machine-fault']),
  fold: of('incidents', ['take-fold', 'count-fold', 'discard-fold']),
  help: of('incidents', ['wait-for-hands', 'help', 'set']),
  'lid-reach': of('incidents', [...THROW, 'lid-reach'], bankerShakes),
  'banker-early': of('incidents', ['banker-early'], playersMayBank),
  'banker-foul': of('incidents', ['open-banker', 'banker-foul', 'set'], playersMayBank),
} satisfies Record<string, Criterion<House>>;

export type CriterionId = keyof typeof CRITERIA;
