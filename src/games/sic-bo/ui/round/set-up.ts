import { EVENTFULNESS } from '../../../../engine/incidents';
import { chipsFromSetting, houseFromSetting, someOf } from '../../../../game-api/set-up';
import { oneOf, type Settings } from '../../../../game-api/settings';
import type { House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { EXTENTS, INCIDENTS, type Scenario } from '../../procedure/scenario';
import { KINDS } from '../../rules/spots';

/** The house and the scenario that a link's settings ask for. */
export function setUp(settings: Settings): { house: House; scenario: Scenario } {
  const { house, extent = 'full', events = 'usual', incidents, winner } = settings;
  const scenario: Scenario = {
    extent: oneOf('extent', extent, EXTENTS),
    events: oneOf('events', events, EVENTFULNESS),
    ...(incidents && { incidents: someOf('incidents', incidents, INCIDENTS) }),
    ...(winner !== undefined && { winner: oneOf('winner', winner, KINDS) }),
    ...chipsFromSetting(settings.chips),
  };
  return { house: houseFromSetting(house, houseRules), scenario };
}
