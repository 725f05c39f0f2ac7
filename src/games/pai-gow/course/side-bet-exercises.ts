import { oneOf } from '../../../engine/course';
import type { Span } from '../../../engine/excerpt';
import { pick } from '../../../engine/random';
import { playersMayBank, type House } from '../procedure/house';
import type { DutyId } from '../procedure/phases';
import type { Scenario } from '../procedure/scenario';
import {
  betsOf,
  hasSideLimits,
  isListed,
  listsEnvy,
  offersEnvy,
  progressiveOf,
  topicOf,
  whenBanked,
  type BetTopic,
  type ListedId,
} from '../procedure/side-bet-settings';
import type { SideBetTable } from '../rules/side-bet';
import type { Make } from './exercises';

const QUIET: Scenario = { shuffle: 'machine', extent: 'full', events: 'quiet', players: 3, sideBets: true };

function where(offered: (house: House) => unknown, span: Span<DutyId>, scenario: Partial<Scenario> = {}): Make {
  return (house) => (offered(house) ? { scenario: { ...QUIET, ...scenario }, span } : null);
}

/** The house's listed bets, or those of one topic. */
export function listedBets(house: House, topic?: BetTopic): { id: ListedId; table: SideBetTable }[] {
  return betsOf(house).flatMap(({ id, table }) =>
    isListed(id) && (topic ?? topicOf(table)) === topicOf(table) ? [{ id, table }] : [],
  );
}

/** One seat's bet. Unless a line is `planted`, it mostly loses. A progressive that loses leaves nothing to do. */
export function settleBet(sideBet: ListedId, planted: boolean): Make {
  return (house, random) => {
    const incidents = planted || progressiveOf(house)?.id === sideBet ? (['side-win'] as const) : [];
    return where(() => true, { from: 'side-bet' }, { sideBet, incidents })(house, random);
  };
}

function ofTopic(topic: BetTopic, planted: boolean): Make {
  return (house, random) => {
    const bets = listedBets(house, topic);
    return bets.length > 0 ? settleBet(pick(random, bets).id, planted)(house, random) : null;
  };
}

export const betWins = (topic: BetTopic): Make => ofTopic(topic, true);
export const betLoses = (topic: BetTopic): Make => ofTopic(topic, false);
export const anyResult = (topic: BetTopic): Make => oneOf(betWins(topic), betWins(topic), betLoses(topic));

export const meterWin: Make = (house, random) => {
  const [bet] = listedBets(house, 'progressive');
  return where(
    () => bet?.table.lines.some(({ pays }) => pays === 'share'),
    { from: 'side-bet', where: { reason: ['share'] } },
    { sideBet: bet?.id, incidents: ['side-win'] },
  )(house, random);
};

const LOCKING: Span<DutyId> = { from: 'lock-in', through: ['rack-sensors'] };
export const lockIn = where(progressiveOf, LOCKING, { players: 5 });
export const sensorFault = where(progressiveOf, LOCKING, { players: 5, incidents: ['sensor-fault'] });

export const sideLimits = where(hasSideLimits, { from: 'side-limits' }, { incidents: ['side-limits'] });
export const listedEnvyButtons = where(listsEnvy, { from: 'envy-button' }, { players: 5 });
export const listedEnvy = where(listsEnvy, { from: 'envy' }, { incidents: ['envy'] });
export const envyWaits = where(
  (house) => house.envyWaits && offersEnvy(house),
  { from: 'open-seat', through: 'end' },
  { incidents: ['envy'] },
);

const nineHigh = ({ variant }: House): boolean => variant === 'nine-high';
export const nineHighPush = where(nineHigh, { from: 'settle-free' }, { sideBets: false, incidents: ['push-hand'] });
export const nineHighUsual = where(nineHigh, { from: 'settle-free' }, { sideBets: false });
export const ordinaryBanked = where(
  (house) => playersMayBank(house) && whenBanked(house) !== house,
  { from: 'settle-banked', where: { due: ['pay'] }, through: ['commission'] },
  { sideBets: false, bank: 'player', players: 4 },
);
