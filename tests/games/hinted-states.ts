import fc from 'fast-check';
import type { Move, RoundState } from '../../src/engine/game';
import type { Problem } from '../../src/engine/hint';
import { perfectAction } from '../../src/engine/round';
import type { RoundUi } from '../../src/game-api/round-ui';

interface Rounds<H, C> {
  houses: fc.Arbitrary<H>;
  scenarios: fc.Arbitrary<C>;
}

/** Every state of some seeded, perfect rounds at which there are hints. */
export function hintedStates<H, C, S extends RoundState, M extends Move>(
  { procedure: { game }, table }: RoundUi<H, C, S, M>,
  { houses, scenarios }: Rounds<H, C>,
  numRuns: number,
): { state: S; duty: string; move: M; problems: readonly Problem[] }[] {
  return fc.sample(fc.tuple(houses, scenarios), { seed: 15, numRuns }).flatMap(([house, scenario], index) => {
    const found = [];
    for (let state = game.start(house, scenario, `hints-${index}`); !state.complete;) {
      const problems = table.problems(state, null);
      if (problems.length > 0) found.push({ state, duty: game.advise(state).id, move: game.due(state)[0]!, problems });
      state = game.step(state, perfectAction(game, state)!);
    }
    return found;
  });
}
