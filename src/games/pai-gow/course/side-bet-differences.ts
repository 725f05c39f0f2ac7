import type { Advice } from '../../../engine/game';
import type { House } from '../procedure/house';
import { ruleBookLine } from '../procedure/phase';
import { BET_TOPICS, topicOf } from '../procedure/side-bet-settings';
import { lineCodes, type SideBetTable } from '../rules/side-bet';
import type { Make } from './exercises';
import * as x from './side-bet-exercises';

function sentencesOf(bet: SideBetTable): [string, Advice<'pays'>][] {
  const { name, reads, limits, cap, envyFrom, progressive } = bet;
  const terms = {
    reads: { reads },
    limits,
    cap: cap && { cap },
    envyFrom: envyFrom && { from: envyFrom },
    stake: progressive && { stake: progressive.stake },
  };
  const lines = bet.lines.map((line) => ({
    case: line.pays,
    line: lineCodes(line),
    ...(line.pays !== 'push' && { amount: line.amount }),
    envy: line.envy ?? 0,
  }));
  const all = [
    ...Object.entries(terms).flatMap(([term, facts]) => (facts ? [[term, { ...facts, case: term }] as const] : [])),
    ...lines.entries(),
  ];
  return all.map(([key, facts]) => [
    `${name}/${key}`,
    { ...ruleBookLine('side-bets', 'pays', { ...facts, name, topic: topicOf(bet) }), key: 'paiGow.side.differs' },
  ]);
}

/** Each term and line of the listed bets that both houses have, under keys that pair them. */
export function sharedBetSentences({ sideBets = [] }: House, other: House): [string, Advice<'pays'>][] {
  return sideBets.filter(({ name }) => other.sideBets?.some((bet) => bet.name === name)).flatMap(sentencesOf);
}

const WINS = new Map<unknown, Make>(BET_TOPICS.map((topic) => [topic, x.betWins(topic)]));

const BY_SENTENCE: Readonly<Partial<Record<string, readonly Make[]>>> = {
  sideBets: [...WINS.values()],
  sideEnvy: [x.listedEnvyButtons, x.listedEnvy],
  lockIn: [x.lockIn],
  meter: [x.meterWin],
  envyWaits: [x.envyWaits],
  bankedGame: [x.ordinaryBanked],
};

/** The exercises for a sentence about listed bets, if it is one. */
export function listedBetExercises({ id, facts }: Advice): readonly Make[] | undefined {
  const wins = WINS.get(facts?.topic);
  return wins ? [wins] : BY_SENTENCE[id];
}
