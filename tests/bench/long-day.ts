import type { Page } from '@playwright/test';
import type { Game } from '../../src/engine/game';
import { playPerfectly } from '../../src/engine/round';
import { writeRound } from '../../src/formats/round-file';
import type { Settings } from '../../src/game-api/settings';
import { boBing } from '../../src/games/bo-bing/procedure/phases';
import { setUp as setUpBoBing } from '../../src/games/bo-bing/ui/round/set-up';
import { paiGow } from '../../src/games/pai-gow/procedure/phases';
import { setUp as setUpPaiGow } from '../../src/games/pai-gow/ui/round/set-up';
import { sicBo } from '../../src/games/sic-bo/procedure/phases';
import { setUp as setUpSicBo } from '../../src/games/sic-bo/ui/round/set-up';
import { ROUND_RECORD_VERSION } from '../../src/formats/round-record-schema';
import type { RoundRecord } from '../../src/storage/rounds/round-record';

interface Table {
  readonly game: Game;
  readonly setUp: (settings: Settings) => { house: unknown; scenario: unknown };
  readonly settings: Settings;
  /** The buttons that make a round's last move. */
  readonly ending: readonly string[];
}

/** One round, and the screen that is opened after its scorecard. */
export interface Visit {
  readonly url: string;
  readonly ending: readonly string[];
  readonly then: string;
}

const TABLES: readonly Table[] = [
  {
    game: paiGow,
    setUp: setUpPaiGow,
    settings: { extent: 'full', shuffle: 'hand', players: '3' },
    ending: ['[data-handle=holder]', '[data-item=gather]'],
  },
  { game: sicBo, setUp: setUpSicBo, settings: { extent: 'full' }, ending: ['[data-handle=finish]'] },
  { game: boBing, setUp: setUpBoBing, settings: { extent: 'short' }, ending: ['[data-handle=gong]'] },
];
const SCREENS = ['', 'course', 'drills', 'progress', 'rules', 'houses/pai-gow', 'settings'];

/** A stored round that lacks only its last move. */
export function nearlyDealt(index: number): RoundRecord {
  const { game, setUp, settings: own } = TABLES[index % TABLES.length]!;
  const [id, settings] = [`day-${index}`, { mode: 'practice', events: 'quiet', ...own }];
  const { house, scenario } = setUp(settings);
  const actions = playPerfectly(game, game.start(house, scenario, id)).actions.slice(0, -1);
  return {
    ...{ version: ROUND_RECORD_VERSION, id, learner: '', number: index + 1, settings, link: `seed=${id}` },
    ...{ startedAt: Date.now(), finishedAt: null, elapsed: 0, draft: null },
    file: writeRound(game, { seed: id, house, scenario, actions }, []),
  };
}

/** Every second round is watched from its first move. The others are stored ones, which count towards progress. */
export function visit(index: number): Visit {
  const { game, settings, ending } = TABLES[index % TABLES.length]!;
  const then = `./?game=${game.id}#/${SCREENS[index % SCREENS.length]}`;
  if (index % 2 === 1) return { url: `./#/round/day-${index}`, ending, then };
  const query = new URLSearchParams({ game: game.id, seed: `day-${index}`, mode: 'watch', ...settings });
  return { url: `./?${query}`, ending: [], then };
}

/** Makes these visits from inside the page, with no reload. The app's timers run `HASTE` times as fast meanwhile. */
export function makeVisits(page: Page, visits: readonly Visit[]): Promise<void> {
  return page.evaluate(async (all) => {
    const HASTE = 500;
    const { setTimeout: later } = window;
    const hastened = (run: () => void, ms = 0): unknown => later(run, ms / HASTE);
    const shown = async (selector: string): Promise<HTMLElement> => {
      for (const began = performance.now(); performance.now() - began < 120_000;) {
        if (document.querySelector('.trouble')) break;
        const found = document.querySelector<HTMLElement>(selector);
        if (found) return found;
        await new Promise((resolve) => later(resolve, 4));
      }
      throw new Error(`No ${selector} at ${location.href}: ${document.body.innerText}`);
    };
    const open = async (url: string): Promise<void> => {
      history.replaceState(null, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
      await new Promise((resolve) => later(resolve));
    };
    Object.assign(window, { setTimeout: hastened });
    for (const { url, ending, then } of all) {
      await open(url);
      await shown('[data-actions]');
      for (const selector of ending) (await shown(selector)).click();
      await shown('[data-score]');
      await open(then);
      await shown('main h1');
    }
    Object.assign(window, { setTimeout: later });
  }, visits);
}
