import { playPerfectly } from '../../src/engine/round';
import { Finger } from '../../src/felt/finger';
import { along, centre, distance, type Point } from '../../src/felt/geometry';
import type { MenuItem } from '../../src/felt/table';
import type { Part, Thing } from '../../src/felt/thing';
import { paiGow } from '../../src/games/pai-gow/procedure/game';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import type { PaiGowMove } from '../../src/games/pai-gow/procedure/moves';
import type { Scenario } from '../../src/games/pai-gow/procedure/scenario';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { design } from '../../src/games/pai-gow/table/design';
import type { TableView } from '../../src/games/pai-gow/table/view';
import { addWords } from '../../src/text';
import { table } from '../../src/text/en/pai-gow/table';

addWords('paiGow', { table });

/** The table's parent on a tablet both ways up, a small tablet, a monitor, and a phone on its side. */
export const SIZES = [
  [1180, 670],
  [820, 980],
  [1024, 620],
  [1920, 930],
  [700, 335],
] as const;

export function started(scenario: Partial<Scenario> = {}, seed: string = 'bench'): PaiGowState {
  return paiGow.start(
    DEFAULT_HOUSE,
    { shuffle: 'hand', extent: 'full', events: 'quiet', players: 3, ...scenario },
    seed,
  );
}

/** A perfect round, stopped before its first move of a type. */
export function before(type: PaiGowMove['type'], scenario: Partial<Scenario> = {}, seed?: string): PaiGowState {
  return playPerfectly(paiGow, started(scenario, seed), (next) => next.type === type).state;
}

/** The whole table without a browser: the real design, finger and engine. */
export class Bench {
  readonly moves: PaiGowMove[] = [];
  menu: readonly MenuItem[] = [];
  view: TableView;
  part: Part;
  private time = 0;
  readonly finger = new Finger({
    part: () => this.part,
    unit: () => this.view.layout.unit,
    activate: (id) => {
      const { tap } = this.thing(id);
      if (typeof tap === 'function') tap();
      else this.menu = tap;
    },
  });

  constructor(state: PaiGowState, [width, height]: readonly [number, number] = SIZES[0]) {
    this.view = {
      state,
      move: undefined,
      layout: design.layOut(width, height),
      options: { seatNumbers: false, animate: false, muted: true, interactive: true, renderer: 'canvas' },
      draft: design.readDraft(null, state),
      send: (move) => this.send(move),
      edit: (change) => this.update({ draft: change(this.view.draft) }),
      play: () => undefined,
      openKeypad: () => undefined,
    };
    this.part = design.compose(this.view);
  }

  send(move: PaiGowMove): PaiGowState {
    const { clock, wakeAt } = this.view.state;
    const state = paiGow.step(this.view.state, { ...move, at: move.type === 'wait' ? (wakeAt ?? clock) : clock });
    this.moves.push(move);
    this.update({ state, move, draft: design.readDraft(this.view.draft, state) });
    return state;
  }

  thing(id: string): Thing {
    const thing = this.part.things.find((each) => each.id === id);
    if (!thing) throw new Error(`There is no ${id} on the table.`);
    return thing;
  }

  at(id: string): Point {
    return centre(this.thing(id).box);
  }

  /** Taps a thing, then picks lines from its menu. */
  pick(id: string, ...items: string[]): void {
    this.stroke([this.at(id)]);
    for (const name of items) {
      const item = this.menu.find((each) => each.id === name);
      if (!item) throw new Error(`The menu of ${id} has no ${name}.`);
      if ('items' in item) this.menu = item.items;
      else item.run();
    }
  }

  /** Puts a finger down and drags it through some points, `step` units at a time. */
  hold([start, ...rest]: readonly Point[], step: number = 12): Point {
    let from = start ?? { x: 0, y: 0 };
    this.finger.down(1, from);
    for (const to of rest) {
      const steps = Math.max(1, Math.ceil(distance(from, to) / step));
      for (let i = 1; i <= steps; i++) this.finger.move(1, along(from, to, i / steps));
      from = to;
    }
    return from;
  }

  stroke(path: readonly Point[], step?: number, pause: number = 1000): void {
    this.finger.up(1, this.hold(path, step), (this.time += pause));
  }

  private update(change: Partial<TableView>): void {
    this.view = { ...this.view, ...change };
    this.part = design.compose(this.view);
  }
}
