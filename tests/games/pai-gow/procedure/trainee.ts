import type { Action } from '../../../../src/engine/game';
import { perfectAction } from '../../../../src/engine/round';
import { DEFAULT_HOUSE, type House } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import type { Scenario } from '../../../../src/games/pai-gow/procedure/scenario';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';

type Wanted = PaiGowMove['type'] | ((move: PaiGowMove, state: PaiGowState) => boolean);

/** Deals a quiet round perfectly, except where a test steps in. */
export class Trainee {
  state: PaiGowState;
  readonly actions: Action<PaiGowMove>[] = [];

  constructor(scenario: Partial<Scenario> = {}, house: Partial<House> = {}, seed = 'test') {
    const whole: Scenario = { shuffle: 'hand', extent: 'full', events: 'quiet', players: 3, ...scenario };
    this.state = paiGow.start({ ...DEFAULT_HOUSE, ...house }, whole, seed);
  }

  /** The first of many seeds whose perfect round reaches a wanted move, stopped just before it. */
  static find(wanted: Wanted, scenario: Partial<Scenario> = {}, house: Partial<House> = {}) {
    for (let i = 0; i < 500; i++) {
      const trainee = new Trainee(scenario, house, `find-${i}`);
      if (trainee.playTo(wanted)) return trainee;
    }
    throw new Error('No seed reaches that move.');
  }

  private take(action: Action<PaiGowMove>) {
    this.actions.push(action);
    this.state = paiGow.step(this.state, action);
  }

  private playTo(wanted: Wanted) {
    for (let next = perfectAction(paiGow, this.state); next; next = perfectAction(paiGow, this.state)) {
      if (typeof wanted === 'string' ? next.type === wanted : wanted(next, this.state)) return true;
      if (this.actions.length > 3000) throw new Error('The round does not end.');
      this.take(next);
    }
    return false;
  }

  do(...moves: PaiGowMove[]) {
    for (const move of moves) this.take({ ...move, at: this.state.clock + 1 });
    return this;
  }

  /** Deals perfectly until a wanted move is next. */
  until(wanted: Wanted) {
    if (!this.playTo(wanted)) throw new Error('The round ended before that move.');
    return this;
  }

  /** Deals perfectly up to and including a wanted move. */
  through(wanted: Wanted) {
    return this.until(wanted).do(this.next);
  }

  /** Lets the players finish whatever they are doing. */
  wait() {
    while (this.state.wakeAt !== null) this.waitOnce();
    return this;
  }

  waitOnce() {
    this.take({ type: 'wait', at: this.state.wakeAt ?? this.state.clock });
    return this;
  }

  /** Makes the moves that would follow the one now due, as if it had been made, up to and including a wanted one. */
  skipThrough(wanted: (move: PaiGowMove) => boolean) {
    let ghost = paiGow.step(this.state, perfectAction(paiGow, this.state)!);
    for (let next = perfectAction(paiGow, ghost); next; next = perfectAction(paiGow, ghost)) {
      ghost = paiGow.step(ghost, next);
      this.take(next);
      if (wanted(next)) break;
    }
    return this;
  }

  dealTo(...slots: number[]) {
    return this.do(...slots.map((slot) => ({ type: 'deal', slot }) as const));
  }

  /** Deals the rest perfectly, and gives the ids of all the marks. */
  finish() {
    this.playTo(() => false);
    if (!this.state.complete) throw new Error('Nothing is due, but the round is not complete.');
    return this.state.marks.map((mark) => mark.id);
  }

  get next() {
    return paiGow.due(this.state)[0]!;
  }

  /** The place that the next move is about. */
  get place() {
    return (this.next as { place: number }).place;
  }

  get seated() {
    return this.state.plan.players.map((player) => player.place);
  }

  get empty() {
    return [1, 2, 3, 4, 5, 6].filter((place) => !this.seated.includes(place));
  }
}

export const opensOwn = (move: PaiGowMove) => move.type === 'open' && move.place === 0;
export const opensSeat = (move: PaiGowMove) => move.type === 'open' && move.place !== 0;
export const calls = (call: string) => (move: PaiGowMove) => move.type === 'call' && move.call === call;
export const RIGHTWARDS = [0, 1, 2, 3, 4, 5, 6];
export const LEFTWARDS = [6, 5, 4, 3, 2, 1, 0];
