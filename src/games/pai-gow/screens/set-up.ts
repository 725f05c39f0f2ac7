import { oneOf, type Settings } from '../../../screens/settings';
import { DEFAULT_HOUSE, type House } from '../procedure/house';
import { EVENTFULNESS, INCIDENTS, type Scenario } from '../procedure/scenario';
import { SEATS } from '../procedure/state';
import { RULE_IDS } from '../rules/house-way';
import { WAY_NAMES, WAYS } from '../rules/ways';

/** The house and the scenario that a link's settings ask for. */
export function setUp(settings: Settings): { house: House; scenario: Scenario } {
  const { way, shuffle, extent, events = 'usual', players, incidents, rule } = settings;
  return {
    house: { ...DEFAULT_HOUSE, way: WAYS[oneOf('way', way, WAY_NAMES)] },
    scenario: {
      shuffle: oneOf('shuffle', shuffle, ['hand', 'machine']),
      extent: oneOf('extent', extent, ['full', 'deal']),
      events: oneOf('events', events, EVENTFULNESS),
      ...(players !== undefined && { players: Number(oneOf('players', players, SEATS.map(String))) }),
      ...(incidents && {
        incidents: [...new Set(incidents.split(','))].map((name) => oneOf('incidents', name, INCIDENTS)),
      }),
      ...(rule !== undefined && { dealerRule: oneOf('rule', rule, RULE_IDS) }),
    },
  };
}
