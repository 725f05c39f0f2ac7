import { EVENTFULNESS } from '../../../../engine/incidents';
import { houseFromSetting, someOf } from '../../../../game-api/set-up';
import { oneOf, type Settings } from '../../../../game-api/settings';
import { TOURNAMENT_SEATS, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { EXTENTS, INCIDENTS, type Scenario } from '../../procedure/scenario';

const TABLE_SIZES = Array.from({ length: TOURNAMENT_SEATS - 1 }, (_, i) => String(i + 2));

/** The house and the scenario that a link's settings ask for. */
export function setUp(settings: Settings): { house: House; scenario: Scenario } {
  const { house, extent, events = 'usual', players, incidents } = settings;
  return {
    house: houseFromSetting(house, houseRules),
    scenario: {
      extent: oneOf('extent', extent, EXTENTS),
      events: oneOf('events', events, EVENTFULNESS),
      ...(players !== undefined && { players: Number(oneOf('players', players, TABLE_SIZES)) }),
      ...(incidents && { incidents: someOf('incidents', incidents, INCIDENTS) }),
    },
  };
}
