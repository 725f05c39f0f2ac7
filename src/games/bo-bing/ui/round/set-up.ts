import { EVENTFULNESS } from '../../../../engine/chance';
import { unpackHouse } from '../../../../formats/packed-house';
import { isPacked } from '../../../../formats/packed-parts';
import { oneOf, type Settings } from '../../../../game-api/settings';
import { HOUSE_NAMES, HOUSES, TOURNAMENT_SEATS, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { EXTENTS, INCIDENTS, type Scenario } from '../../procedure/scenario';

const TABLE_SIZES = Array.from({ length: TOURNAMENT_SEATS - 1 }, (_, i) => String(i + 2));

/** The house and the scenario that a link's settings ask for. */
export function setUp(settings: Settings): { house: House; scenario: Scenario } {
  const { house = 'traditional', extent, events = 'usual', players, incidents } = settings;
  return {
    house: isPacked(house) ? unpackHouse(house, houseRules) : HOUSES[oneOf('house', house, HOUSE_NAMES)],
    scenario: {
      extent: oneOf('extent', extent, EXTENTS),
      events: oneOf('events', events, EVENTFULNESS),
      ...(players !== undefined && { players: Number(oneOf('players', players, TABLE_SIZES)) }),
      ...(incidents && {
        incidents: [...new Set(incidents.split(','))].map((name) => oneOf('incidents', name, INCIDENTS)),
      }),
    },
  };
}
