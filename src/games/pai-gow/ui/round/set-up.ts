import { chipsFromSetting, houseFromSetting, someOf } from '../../../../game-api/set-up';
import { oneOf, type Settings } from '../../../../game-api/settings';
import type { House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { BANKS, EVENTFULNESS, INCIDENTS, type Scenario } from '../../procedure/scenario';
import { SHIFT_MINUTES } from '../../procedure/shift-settings';
import { SEATS } from '../../procedure/state';
import { WAY_NAMES, WAYS } from '../../rules/built-in-house-ways';
import { COMMON_FORTUNE, FORTUNE_HANDS } from '../../rules/fortune';
import { RULE_IDS } from '../../rules/house-way';
import { VARIANTS } from '../../rules/variants';

/** A setting with this value does not override the house. */
const HOUSE_DEFAULT = 'house';

function hasFortune({ side, fortune }: Settings): boolean {
  return side === 'fortune' || side === 'both' || fortune !== undefined;
}

/** A feature that the settings ask for is switched on for this round, even if the house does not offer it. */
function houseOf(settings: Settings): House {
  const { way = HOUSE_DEFAULT, variant = HOUSE_DEFAULT, side = 'none', bank } = settings;
  const house = houseFromSetting(settings.house, houseRules);
  return {
    ...house,
    ...(way !== HOUSE_DEFAULT && { way: WAYS[oneOf('way', way, WAY_NAMES)] }),
    ...(variant !== HOUSE_DEFAULT && { variant: oneOf('variant', variant, VARIANTS) }),
    ...(bank === 'co-bank' && { banking: 'co-bank' }),
    ...(bank === 'player' && house.banking === 'off' && { banking: 'on' }),
    ...(hasFortune(settings) && !house.sideBets && { fortune: house.fortune ?? COMMON_FORTUNE }),
    dragonHand: house.dragonHand || side === 'dragon' || side === 'both',
  };
}

function scenarioOf(settings: Settings): Scenario {
  const { shuffle, extent, events = 'usual', bank = 'house', players, incidents, rule, fortune } = settings;
  return {
    shuffle: oneOf('shuffle', shuffle, ['hand', 'machine']),
    extent: oneOf('extent', extent, ['full', 'deal']),
    events: oneOf('events', events, EVENTFULNESS),
    // These two are left out unless they were asked for, so that an incident can add the banker or side bet that it
    // needs.
    ...(bank !== 'house' && { bank: oneOf('bank', bank, BANKS) }),
    ...(hasFortune(settings) && { sideBets: true }),
    ...(players !== undefined && { players: Number(oneOf('players', players, SEATS.map(String))) }),
    ...(incidents && { incidents: someOf('incidents', incidents, INCIDENTS) }),
    ...(rule !== undefined && { dealerRule: oneOf('rule', rule, RULE_IDS) }),
    ...(fortune !== undefined && { fortuneHand: oneOf('fortune', fortune, FORTUNE_HANDS) }),
    ...chipsFromSetting(settings.chips),
  };
}

/** A shift has whole rounds, real chips and no player who banks, whatever the other settings say. */
function shiftScenarioOf(settings: Settings): Scenario {
  const asked = oneOf('shift', settings.shift, SHIFT_MINUTES.map(String));
  const minutes = SHIFT_MINUTES.find((each) => String(each) === asked) ?? SHIFT_MINUTES[0];
  return { ...scenarioOf({ ...settings, extent: 'full', chips: 'real', bank: 'house' }), shift: { minutes } };
}

/** The house and the scenario that a link's settings ask for. */
export function setUp(settings: Settings): { house: House; scenario: Scenario } {
  const house = houseOf(settings);
  const scenario = settings.shift === undefined ? scenarioOf(settings) : shiftScenarioOf(settings);
  // Bets that a house has listed are part of its game, so they need no asking for.
  return { house, scenario: house.sideBets && scenario.extent === 'full' ? { ...scenario, sideBets: true } : scenario };
}
