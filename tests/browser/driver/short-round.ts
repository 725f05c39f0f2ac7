import { along, centre, shift, type Point } from '../../../src/felt/geometry';
import type { Box } from '../../../src/felt/table';
import { paiGow } from '../../../src/games/pai-gow/procedure/phases';
import type { PaiGowMove } from '../../../src/games/pai-gow/procedure/moves';
import { setUp } from '../../../src/games/pai-gow/ui/round/set-up';

/** The little that a round needs of a browser that Playwright does not drive. */
export interface Remote {
  open(query: string): Promise<unknown>;
  /** Waits for something to show. */
  boxOf(selector: string): Promise<Box>;
  stroke(path: readonly Point[]): Promise<void>;
  /** Waits until the table has taken so many actions, or has gone. */
  taken(actions: number): Promise<unknown>;
}

/** Taps one thing, or drags it onto another, or by an offset. */
type Touching = (first: string, second?: string | Point) => Promise<void>;

const ROUND = {
  ...{ mode: 'practice', shuffle: 'machine', extent: 'deal', way: 'las-vegas' },
  ...{ players: '1', events: 'quiet', animate: '0' },
};

async function make(touch: Touching, move: PaiGowMove): Promise<void> {
  const handle = (id: string): string => `[data-handle="${id}"]`;
  switch (move.type) {
    case 'wait':
      return;
    case 'call':
      return touch(`[data-call="${move.call}"]`);
    case 'call-number':
      await touch(handle('display'));
      return touch(`[data-key="${move.number}"]`);
    case 'press':
      return touch(handle('button'));
    case 'load':
      return touch(handle('deck'), handle('machine'));
    case 'discard':
      return touch(handle('deck'), handle('holder'));
    case 'shuffle':
    case 'spread':
      return touch(handle('deck'), { x: 70, y: 0 });
    case 'cut':
      return touch(handle('deck'), { x: 0, y: -50 });
    case 'deliver-packet':
      return touch(handle('packet'), handle(`place-${move.place}`));
    case 'collect':
      return touch(handle(`hand-${move.place}`), handle('holder'));
    default:
      throw new Error(`This round should need no ${move.type}.`);
  }
}

/** Deals a round of Pai Gow from the machine, as far as its scorecard. */
export async function dealShortRound(remote: Remote, seed: string): Promise<void> {
  const touch: Touching = async (first, second) => {
    const from = centre(await remote.boxOf(first));
    if (!second) return remote.stroke([from]);
    const to = typeof second === 'string' ? centre(await remote.boxOf(second)) : shift(from, second.x, second.y);
    return remote.stroke([from, along(from, to, 0.5), to]);
  };
  await remote.open(`?${new URLSearchParams({ seed, ...ROUND })}`);
  const { house, scenario } = setUp(ROUND);
  let state = paiGow.start(house, scenario, seed);
  await remote.boxOf('[data-actions]');
  for (let [move] = paiGow.due(state); move; [move] = paiGow.due(state)) {
    await make(touch, move);
    state = paiGow.step(state, { ...move, at: move.type === 'wait' ? (state.wakeAt ?? 0) : state.clock });
    await remote.taken(state.actions);
  }
  await remote.boxOf('[data-score]');
}

/** Runs in the page. */
export function hasTaken(actions: number): boolean {
  return Number(document.querySelector<HTMLElement>('.play')?.dataset.actions ?? Infinity) >= actions;
}
