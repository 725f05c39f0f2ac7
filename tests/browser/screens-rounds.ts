import type { Page } from '@playwright/test';
import type { Action } from '../../src/engine/game';
import { playPerfectly } from '../../src/engine/round';
import { writeRound } from '../../src/formats/round-file';
import type { Settings } from '../../src/game-api/settings';
import { paiGow, type PaiGowMove } from '../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { byRank } from '../../src/games/pai-gow/rules/cards';
import { setUp } from '../../src/games/pai-gow/ui/round/set-up';
import type { RoundRecord } from '../../src/storage/rounds/round-record';

interface Script {
  readonly settings?: Settings;
  /** The round is left unfinished before the first move of this type. */
  readonly until?: PaiGowMove['type'];
  /** Wrong moves, each made before the first right move of its type. */
  readonly slips?: Partial<Record<PaiGowMove['type'], (state: PaiGowState) => PaiGowMove>>;
}

/** The highest card and the lowest, which are never the pair that a split puts in Low. */
export const WRONG_SETTING: Script['slips'] = {
  set: (state) => ({ type: 'set', low: byRank(state.places[0]?.hand?.cards ?? []).toSpliced(1, 5) }),
};

/** The record that the app would hold after a round dealt to this script. */
export function dealtRecord(id: string, script: Script = {}): RoundRecord {
  const settings = {
    mode: 'guided',
    extent: 'full',
    shuffle: 'hand',
    way: 'house',
    events: 'quiet',
    players: '3',
    ...script.settings,
  };
  const { house, scenario } = setUp(settings);
  let state = paiGow.start(house, scenario, id);
  const actions: Action<PaiGowMove>[] = [];
  const dealUntil = (type: string | undefined): void => {
    const played = playPerfectly(paiGow, state, (next) => next.type === type);
    state = played.state;
    actions.push(...played.actions);
  };
  for (const [type, slip] of Object.entries(script.slips ?? {})) {
    dealUntil(type);
    const action = { ...slip(state), at: state.clock };
    actions.push(action);
    state = paiGow.step(state, action);
  }
  dealUntil(script.until);
  return {
    version: 1,
    id,
    learner: 'default',
    number: 1,
    settings,
    link: `seed=${id}`,
    startedAt: Date.now(),
    finishedAt: state.complete ? Date.now() : null,
    elapsed: state.clock,
    draft: null,
    file: { ...writeRound(paiGow, { seed: id, house, scenario, actions }), marks: state.marks },
  };
}

/** Puts records in the app's database under the present learner, as an earlier visit would have left them. */
export async function storeRecords(page: Page, records: readonly unknown[]): Promise<void> {
  await page.goto('./');
  await page.locator('.past').waitFor();
  await page.evaluate(
    (all) =>
      new Promise((resolve) => {
        const learner = localStorage.getItem('dragon-head.learner');
        const request = indexedDB.open('dragon-head');
        request.onsuccess = () => {
          const transaction = request.result.transaction('rounds', 'readwrite');
          for (const record of all) transaction.objectStore('rounds').put({ ...(record as object), learner });
          transaction.oncomplete = () => resolve(undefined);
        };
      }),
    records,
  );
}
