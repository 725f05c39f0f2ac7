import { EVENTFULNESS } from '../../../../engine/chance';
import { unpackHouse } from '../../../../formats/packed-house';
import { isPacked } from '../../../../formats/packed-parts';
import { oneOf, type Settings } from '../../../../game-api/settings';
import { HOUSE_NAMES, HOUSES, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { EXTENTS, INCIDENTS, type Scenario } from '../../procedure/scenario';
import { KINDS } from '../../rules/spots';

export function houseNamed(name: string = 'macau'): House {
  return isPacked(name) ? unpackHouse(name, houseRules) : HOUSES[oneOf('house', name, HOUSE_NAMES)];
}

/** The house and the scenario that a link's settings ask for. */
export function setUp(settings: Settings): { house: House; scenario: Scenario } {
  const { house, extent = 'full', events = 'usual', incidents, winner } = settings;
  const scenario: Scenario = {
    extent: oneOf('extent', extent, EXTENTS),
    events: oneOf('events', events, EVENTFULNESS),
    ...(incidents && {
      incidents: [...new Set(incidents.split(','))].map((name) => oneOf('incidents', name, INCIDENTS)),
    }),
    ...(winner !== undefined && { winner: oneOf('winner', winner, KINDS) }),
  };
  return { house: houseNamed(house), scenario };
}
