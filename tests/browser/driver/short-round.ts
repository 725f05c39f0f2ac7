import { centre, type Point } from '../../../src/felt/geometry';
import type { Box } from '../../../src/felt/table';
import { paiGow } from '../../../src/games/pai-gow/procedure/phases';
import { setUp } from '../../../src/games/pai-gow/ui/round/set-up';
import { Finger } from './finger';
import type { Hand } from './hand';
import { PAI_GOW_DRIVER } from './pai-gow';

/** The little that a round needs of a browser that Playwright does not drive. */
export interface Remote {
  open(query: string): Promise<unknown>;
  /** Waits for something to show. */
  boxOf(selector: string): Promise<Box>;
  stroke(path: readonly Point[]): Promise<void>;
  /** Waits until the table has taken so many actions, or has gone. */
  taken(actions: number): Promise<unknown>;
}

const ROUND = {
  ...{ mode: 'practice', shuffle: 'machine', extent: 'deal', way: 'las-vegas' },
  ...{ players: '1', events: 'quiet', animate: '0' },
};

/** A remote browser takes a stroke whole, so its points are gathered until the finger lifts. */
function handOf(remote: Remote): Hand {
  let path: Point[] = [];
  return {
    down: async (at) => void (path = [at]),
    move: async (to) => void path.push(to),
    up: () => remote.stroke(path),
  };
}

/** Deals a round of Pai Gow from the machine, as far as its scorecard. */
export async function dealShortRound(remote: Remote, seed: string): Promise<void> {
  const finger = new Finger(handOf(remote), async (selector) => centre(await remote.boxOf(selector)));
  await remote.open(`?${new URLSearchParams({ seed, ...ROUND })}`);
  const { house, scenario } = setUp(ROUND);
  let state = paiGow.start(house, scenario, seed);
  await remote.boxOf('[data-actions]');
  for (let [move] = paiGow.due(state); move; [move] = paiGow.due(state)) {
    await PAI_GOW_DRIVER.gesture(move, { finger, state, run: [move] });
    state = paiGow.step(state, { ...move, at: move.type === 'wait' ? (state.wakeAt ?? 0) : state.clock });
    await remote.taken(state.actions);
  }
  await remote.boxOf('[data-score]');
}

/** Runs in the page. */
export function hasTaken(actions: number): boolean {
  return Number(document.querySelector<HTMLElement>('.play')?.dataset.actions ?? Infinity) >= actions;
}
