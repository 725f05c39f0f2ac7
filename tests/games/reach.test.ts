import { describe, expect, test, vi } from 'vitest';
import { GAMES } from '../../src/app/games';
import { memoize } from '../../src/engine/memoize';
import { perfectAction } from '../../src/engine/round';
import { centre, overlap } from '../../src/felt/geometry';
import { MIN_TARGET_SIZE, type Interactive } from '../../src/felt/interactive';
import { packHouse } from '../../src/formats/packed-house';
import { boBingTable as boBing } from '../../src/games/bo-bing/table/scene/definition';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { paiGowTable as paiGow } from '../../src/games/pai-gow/table/scene/definition';
import { sicBoTable as sicBo } from '../../src/games/sic-bo/table/scene/definition';
import { parseLink } from '../../src/play/round-link';
import { SCREEN_SIZES } from '../felt/screen-sizes';
import { TableHarness, type Size } from '../felt/table-harness';
import { FOUR_BETS } from './pai-gow/procedure/side-bet-houses';

// Looking words up is most of the cost of composing a table, and no box depends on them.
vi.mock(import('../../src/i18n'), async (load) => ({ ...(await load()), t: (key: string) => key }));

const TABLES = {
  'pai-gow': {
    definition: paiGow,
    links: [
      'players=6&side=both&incidents=bad-throw,late-bet,foul,envy,help,fold',
      'players=6&bank=player&side=both&incidents=bank-ineligible,lid-reach,fold',
      'players=6&bank=player&shuffle=machine',
      `players=6&shuffle=machine&incidents=side-win&house=${packHouse(FOUR_BETS, houseRules)}`,
    ],
  },
  'sic-bo': { definition: sicBo, links: ['house=macau&incidents=late-bet,void-request', 'incidents=over-limit'] },
  'bo-bing': { definition: boBing, links: ['extent=short&players=12', 'extent=short&house=tournament'] },
};

/** What the page's two bars take of the height: at the least, and with larger text. */
function stagesOf({ width, height }: (typeof SCREEN_SIZES)[number]): Size[] {
  const bars = width < 640 ? [248, 295] : width < height ? [172, 230] : [145, 195];
  return bars.map((taken) => [width, height - taken]);
}

const CONTROL = /^(sum|times|tens|undo|clear|pay|commission|push|set|announce|key|finish|allow|refuse|pad-.*)$/;
/** Boxes have margins, which may meet where nothing is drawn. In table units. */
const SLACK = 4;

function faultsOn(harness): string[] {
  const { width, height } = harness.view.layout;
  const things: readonly Interactive[] = harness.layer.things;
  return things.flatMap(({ id, box }) => [
    ...(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) < 0 ? [`${id} is off`] : []),
    ...(harness.finger.thingAt(centre(box))?.id === id ? [] : [`a touch on ${id} misses it`]),
    ...(CONTROL.test(id) ? things : [])
      .filter((other) => other.id !== id && overlap(box, other.box) > SLACK)
      .map((other) => `${id} covers ${other.id}`),
  ]);
}

/** Counts out a chip, which brings the tray, whether or not a pay is due. */
function faultsWithTray(harness): string[] {
  const ids = (): string[] => harness.layer.things.map(({ id }) => id);
  const before = ids();
  if (!before.includes('chip-500')) return [];
  harness.activate('chip-500');
  const after = new Set(ids());
  return [...faultsOn(harness), ...before.filter((id) => !after.has(id)).map((id) => `the tray hides ${id}`)];
}

describe.each(GAMES)('$id', (gameUi) => {
  const { definition, links } = TABLES[gameUi.id];
  const quick = { ...definition, layOut: memoize(definition.layOut) };

  test.each(SCREEN_SIZES)('at $width by $height, nothing is covered or off the table in any state', async (size) => {
    const { procedure, setUp } = await gameUi.loadRound();
    const { game } = procedure;
    const faults = new Set<string>();
    for (const link of links) {
      const { seed, settings } = parseLink(new URLSearchParams(`game=${gameUi.id}&seed=reach&${link}`), GAMES);
      const { house, scenario } = setUp(settings);
      let state = game.start(house, scenario, seed);
      for (let next = perfectAction(game, state); next; next = perfectAction(game, state)) {
        for (const stage of next.type === 'deal' && state.actions % 7 > 0 ? [] : stagesOf(size)) {
          const harness = new TableHarness(game, quick, state, stage);
          for (const fault of [...faultsOn(harness), ...faultsWithTray(harness)]) faults.add(fault);
        }
        state = game.step(state, next);
      }
    }
    expect([...faults]).toEqual([]);
  });
});

test.each(SCREEN_SIZES)('at $width by $height, each button of Pai Gow’s tray takes a finger', (size) => {
  for (const stage of stagesOf(size)) {
    const { tray, unit } = paiGow.layOut(...stage);
    for (const { width, height } of Object.values(tray))
      expect(Math.round(Math.min(width, height) * unit)).toBeGreaterThanOrEqual(MIN_TARGET_SIZE);
  }
});
