import { Finger } from '../../src/felt/finger';
import { along, centre, type Point } from '../../src/felt/geometry';
import type { MenuItem } from '../../src/felt/table';
import type { Part, Thing } from '../../src/felt/thing';
import { sicBo } from '../../src/games/sic-bo/procedure/game';
import type { SicBoMove } from '../../src/games/sic-bo/procedure/moves';
import type { SicBoState } from '../../src/games/sic-bo/procedure/state';
import { design } from '../../src/games/sic-bo/table/design';
import type { TableView } from '../../src/games/sic-bo/table/view';
import '../../src/games/sic-bo/words';

/** The table's parent on tablets both ways up, and on a monitor. */
export const TABLETS = [
  [1180, 670],
  [820, 980],
  [1024, 620],
  [768, 852],
  [1920, 930],
] as const;
export const SIZES = [...TABLETS, [700, 335]] as const;

/** The whole table without a browser: the real design, finger and engine. */
export class Bench {
  readonly moves: SicBoMove[] = [];
  menu: readonly MenuItem[] = [];
  view: TableView;
  private composed: Part | undefined;
  private time = 0;
  private readonly finger = new Finger({
    part: () => this.part,
    unit: () => this.view.layout.unit,
    activate: (id) => this.activate(id),
  });

  constructor(state: SicBoState, [width, height]: readonly [number, number] = SIZES[0], kept: unknown = null) {
    this.view = {
      state,
      move: undefined,
      layout: design.layOut(width, height),
      options: { seatNumbers: false, animate: false, muted: true, interactive: true, renderer: 'canvas' },
      draft: design.readDraft(kept, state),
      send: (move) => this.send(move),
      edit: (change) => this.update({ draft: change(this.view.draft) }),
      play: () => undefined,
      openKeypad: () => undefined,
    };
  }

  get part(): Part {
    return (this.composed ??= design.compose(this.view));
  }

  get due(): SicBoMove | undefined {
    return sicBo.due(this.view.state)[0];
  }

  send(move: SicBoMove): SicBoState {
    const { clock, wakeAt } = this.view.state;
    const state = sicBo.step(this.view.state, { ...move, at: move.type === 'wait' ? (wakeAt ?? clock) : clock });
    this.moves.push(move);
    this.update({ state, move, draft: design.readDraft(this.view.draft, state) });
    return state;
  }

  until(type: SicBoMove['type']): this {
    for (let move = this.due; move && move.type !== type; move = this.due) this.send(move);
    return this;
  }

  thing(id: string): Thing {
    const thing = this.part.things.find((each) => each.id === id);
    if (!thing) throw new Error(`There is no ${id} on the table.`);
    return thing;
  }

  at(id: string): Point {
    return centre(this.thing(id).box);
  }

  /** Does what the keyboard does. */
  activate(...ids: string[]): void {
    for (const id of ids) {
      const { tap } = this.thing(id);
      if (typeof tap === 'function') tap();
      else this.menu = tap;
    }
  }

  choose(id: string, line: string): void {
    this.activate(id);
    const item = this.menu.find((each) => each.id === line);
    if (!item || !('run' in item)) throw new Error(`The menu of ${id} has no ${line}.`);
    item.run();
  }

  stroke(path: readonly Point[]): void {
    const [from, to] = [path[0]!, path.at(-1)!];
    this.finger.down(1, from);
    for (const part of [0.3, 0.6]) this.finger.move(1, along(from, to, part));
    this.finger.up(1, to, (this.time += 1000));
  }

  private update(change: Partial<TableView>): void {
    this.view = { ...this.view, ...change };
    this.composed = undefined;
  }
}
