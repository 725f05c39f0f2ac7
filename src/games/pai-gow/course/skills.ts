import type { Skill } from '../../../engine/course';
import { READ_STACK } from '../../../engine/stack-reading';
import type { House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import * as x from './exercises';
import { FAMILIES } from './rule-families';
import { SIDE_BET_SKILLS } from './side-bet-skills';

type PaiGowSkill = Skill<House, Scenario>;

function skill(id: string, lesson: string, exercise: x.Make, practice?: PaiGowSkill['practice']): PaiGowSkill {
  return { id, name: { key: `paiGow.skill.${id}` }, lesson, exercise, ...(practice && { practice }) };
}

const BANKED = { bank: 'player' };

export const SKILLS: readonly PaiGowSkill[] = [
  skill('shuffle', 'shuffle', x.shuffle),
  skill('limits', 'shuffle', x.limits, { incidents: 'bet-outside-limits' }),
  skill('stacks', 'stacks', x.stacks),
  skill('stub', 'stacks', x.oneOf(x.goodStub, x.wrongStub), { incidents: 'three-left' }),
  skill('head-tail', 'head-tail', x.headTail),
  skill('cup', 'dice', x.goodThrow),
  skill('dice', 'dice', x.oneOf(x.goodDice, x.goodDice, x.goodDice, x.stackedDice, x.cockedDice), {
    incidents: 'bad-throw',
  }),
  skill('generator', 'generator', x.generator),
  skill('count', 'count', x.count),
  skill('delivery', 'count', x.delivery),
  skill('clearing', 'whole-deal', x.clearing),
  skill('machine', 'machine', x.machineStart, { shuffle: 'machine' }),
  ...FAMILIES.flatMap(([lesson, rules]) =>
    rules.map((rule): PaiGowSkill => ({
      id: `rule:${rule}`,
      name: { key: `paiGow.ruleName.${rule}` },
      lesson,
      exercise: x.setRule(rule),
      practice: { rule },
    })),
  ),
  skill('result', 'take-pay', x.oneOf(x.loser, x.push, x.winner)),
  skill('copy', 'copies', x.copy, { incidents: 'copy' }),
  skill('foul', 'copies', x.oneOf(x.foul, x.foul, x.fourThree), { incidents: 'foul' }),
  skill('commission', 'commission', x.commission),
  skill('showdown', 'whole-table', x.wholeTable),
  skill('bank-request', 'who-banks', x.oneOf(x.goodRequest, x.badRequest), {
    bank: 'player',
    incidents: 'bank-ineligible',
  }),
  skill('bank-cup', 'banker-deal', x.oneOf(x.bankersCup, x.bankersNoDice, x.lidReach), BANKED),
  skill('bank-count', 'banker-deal', x.bankersCount, BANKED),
  skill('bank-hand', 'banker-settling', x.oneOf(x.bankersHand, x.bankersHand, x.bankerFoul, x.bankerEarly), BANKED),
  skill('pooling', 'banker-settling', x.pooling, BANKED),
  skill('bank-net', 'banker-settling', x.bankersNet, BANKED),
  skill('late-bet', 'player-incidents', x.lateBet, { incidents: 'late-bet' }),
  skill('fold', 'player-incidents', x.fold, { incidents: 'fold' }),
  skill('help', 'player-incidents', x.help, { incidents: 'help' }),
  skill('tampering', 'table-incidents', x.oneOf(x.dieOut, x.dieTouched), { incidents: 'die-touched' }),
  skill('exposed', 'table-incidents', x.exposedCard, { incidents: 'card-exposed' }),
  skill('machine-fault', 'table-incidents', x.oneOf(x.jam, x.machineCount), { shuffle: 'machine', incidents: 'jam' }),
  skill('fortune', 'fortune', x.oneOf(x.fortuneWins, x.fortuneWins, x.fortuneWins, x.fortuneLoses), {
    side: 'fortune',
  }),
  skill('envy', 'fortune', x.oneOf(x.envyButtons, x.envy), { side: 'fortune', incidents: 'envy' }),
  skill('dragon', 'other-games', x.dragonHand, { side: 'dragon' }),
  skill('push-hand', 'other-games', (house, random) =>
    (house.variant === 'nine-high' ? x.ownPushHand : x.commissionFree)(house, random),
  ),
  ...SIDE_BET_SKILLS,
  skill(READ_STACK, 'read-chips', x.readColours(1, 2, 2, 3)),
  skill('restack', 'handle-chips', x.restack),
  skill('size-in', 'handle-chips', x.sizeIn),
  skill('chip-commission', 'chip-commission', x.chipCommission),
];
