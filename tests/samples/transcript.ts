import type { Throw } from '../../src/engine/dice';
import type { Action, Game, RoundState } from '../../src/engine/game';
import type { Mark } from '../../src/engine/mark';
import type { BoBingState } from '../../src/games/bo-bing/procedure/state';
import { betStack, prepaidStack } from '../../src/games/pai-gow/procedure/chips';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { formatCard, type Card } from '../../src/games/pai-gow/rules/cards';
import { isShift, type ShiftState } from '../../src/games/pai-gow/shift/procedure/state';
import { betStack as sicBoStack } from '../../src/games/sic-bo/procedure/chips';
import type { Bet, SicBoState } from '../../src/games/sic-bo/procedure/state';

// The samples hold these lines, so their wording is fixed. When a state changes shape, change where a value is read from.

type Line = string | false | null | undefined;

const cards = (some: readonly Card[]) => some.map(formatCard).join(' ');
const bet = ({ player, sum, spot }: Bet) => `player ${player} bets ${sum} on ${spot}`;

/** `scatter` only places the dice, but it is drawn from their stream, so a change in it moves later draws. */
export const dice = ({ faces, lie, scatter }: Throw) => `${faces.join(' ')} ${lie} ${scatter.toFixed(3)}`;

function paiGowPlan({ plan, deal }: PaiGowState): Line[] {
  const { players, history, hands, settings, fault, lateBet } = plan;
  const seats = players.flatMap(
    ({ place, stake, offered, fortune, sideBets = {}, request, wantsDragon, betsIn, setsIn }) => [
      `seat ${place} bets ${stake} (first ${offered}) and Fortune ${fortune}, in ${betsIn} ms, and sets in ${setsIn} ms`,
      ...Object.entries(sideBets).map(([id, bet]) => `seat ${place} bets ${bet.stake} (first ${bet.offered}) on ${id}`),
      wantsDragon && `seat ${place} would take a Dragon Hand`,
      request &&
        `seat ${place} asks to ${request.shared ? 'co-bank' : 'bank'} with ${request.chips}: ${request.bar ?? 'may'}`,
    ],
  );
  const dealt = [
    ...hands.map((hand, place) => `place ${place} holds ${cards(hand)}, Low ${cards(settings[place].low)}`),
    `the stub is ${cards(plan.stub)}, and the machine's number ${plan.machineNumber}`,
    fault && `${fault.kind} at stroke ${fault.stroke}, ${formatCard(fault.card)}`,
    fault?.inDeck !== undefined && `the deck is out by ${fault.inDeck}`,
    lateBet && `seat ${lateBet.by} makes the bet at ${lateBet.place} ${lateBet.to} after ${lateBet.after} hands`,
    plan.namedHead !== null && `the banker names stack ${plan.namedHead}`,
    plan.folds !== null && `seat ${plan.folds} folds`,
    plan.needsHelp !== null && `seat ${plan.needsHelp} needs help`,
  ];
  return [
    ...seats,
    history && `place ${history.banker} banked last, with bets ${history.bets.join(' ')}`,
    ...dealt.map((line) => line && `deal ${deal}: ${line}`),
  ];
}

function paiGowChips(state: PaiGowState): Line[] {
  return state.places.flatMap(({ player }, place) => [
    player && player.bet > 0 && `the chips at seat ${place} are ${betStack(state, place).join(' ')}`,
    prepaidStack(state, place).length > 0 && `seat ${place} prepays`,
  ]);
}

function job({ shift: { job, tubes, guests, table, today } }: ShiftState): Line[] {
  const { kind, place, heldOut, cash, incoming, papers = [], deck } = job ?? {};
  return [
    `table ${table} on ${today}, with the tubes ${Object.values(tubes).join(' ')}`,
    `the players have ${guests.map(({ place, chips, born }) => `${chips} at ${place}${born ? `, born ${born}` : ''}`).join('; ')}`,
    kind && `${kind} at ${place}${heldOut ? ', held out' : ''}: ${(cash?.notes ?? incoming?.chips ?? []).join(' ')}`,
    papers[0] &&
      `the slip for table ${papers[0].table} says ${papers[0].lines.map(({ sum }) => sum).join(' ')}: ${papers[0].total}`,
    deck && `the deck is ${cards(deck.cards)}, with a bad back at ${deck.badBack}`,
  ];
}

/** Each job and round of a shift as it begins, and what its players say. */
function shift(state: ShiftState, before?: ShiftState): Line[] {
  const { part, inRound, job: work } = state.shift;
  return [
    ...(part === before?.shift.part ? [] : job(state)),
    ...(inRound ? paiGow(state, before?.shift.inRound ? before : undefined) : []),
    work?.kind === 'colour-up' &&
      work.incoming &&
      !work.done.includes('handed') &&
      `in come ${work.incoming.chips.join(' ')}`,
    ...state.said.map(({ by, key, facts }) => typeof by === 'number' && `seat ${by} says ${key} ${facts?.case ?? ''}`),
  ].map((line) => line && `part ${part}: ${line}`);
}

function paiGow(state: PaiGowState, before?: PaiGowState): Line[] {
  const { deal, cup, places } = state;
  return [
    ...(deal === before?.deal ? [] : paiGowPlan(state)),
    cup.throw === 'shown' && `deal ${deal}: throw ${cup.throws} is ${dice(cup.dice)}`,
    cup.stray && `deal ${deal}: a die jumps out`,
    ...places.map(({ player }, place) => player?.doing && `deal ${deal}: seat ${place} ${player.doing}`),
    ...places.map(
      ({ player }, place) =>
        Object.values(player?.sideBets ?? {}).some(({ lit }) => lit === false) &&
        `the sensor at seat ${place} misses its bet`,
    ),
    ...(state.chips ? paiGowChips(state) : []),
    state.complete && `the rack gains ${state.rack}`,
  ];
}

function sicBoPlan({ plan: { lastDice, unpaid, throws, bets, lateBet, request } }: SicBoState): Line[] {
  return [
    `the last throw was ${dice(lastDice)}`,
    unpaid && `unpaid: ${bet(unpaid)}`,
    ...throws.map((each, i) => `throw ${i} will be ${dice(each)}`),
    ...bets.map((each) => `${bet(each)} (first ${each.offered}), in ${each.after} ms`),
    lateBet && `late: ${bet(lateBet)}`,
    request && `asks to ${request.kind} ${request.spot}, to ${request.to.sum} on ${request.to.spot}`,
  ];
}

function sicBo(state: SicBoState, before?: SicBoState): Line[] {
  return [
    ...(before ? [] : sicBoPlan(state)),
    state.dome.throw === 'shown' && `the dome shows ${dice(state.dome.dice)}`,
    ...(state.chips ? state.bets : []).map(
      (each) => `the chips on ${each.spot} are ${sicBoStack(state, each).join(' ')}`,
    ),
    state.complete && `the rack gains ${state.rack}`,
  ];
}

function boBingStart({ players, eldest, first, seconds, wins }: BoBingState): Line[] {
  return [
    `${players.length} players, eldest ${eldest}, first ${first}, at ${seconds} s`,
    wins.length > 0 && `won: ${wins.map(({ prize, player }) => `${prize} ${player}`).join(', ')}`,
    ...players.flatMap(({ seated, empties, zhuangyuans }, player) => [
      !seated && `player ${player} is late`,
      empties > 0 && `player ${player} has ${empties} empty turns`,
      ...zhuangyuans.map(({ faces }) => `player ${player} has thrown ${faces.join(' ')}`),
    ]),
  ];
}

function boBing(state: BoBingState, before?: BoBingState): Line[] {
  const { bowl, turn, holder, wins } = state;
  return [
    ...(before ? [] : boBingStart(state)),
    bowl &&
      bowl !== before?.bowl &&
      `turn ${turn}: ${bowl.player} throws ${bowl.faces.join(' ')}${bowl.dieOut ? ' out' : ''} ${bowl.scatter.toFixed(3)}`,
    state.complete && `player ${holder} holds the zhuangyuan, and ${wins.length} prizes are won`,
  ];
}

const LINES = {
  'pai-gow': (state, before) => (isShift(state) ? shift(state, before) : paiGow(state, before)),
  'sic-bo': sicBo,
  'bo-bing': boBing,
};

export function markLine({ action, id, severity, step }: Mark): string {
  return `${action} ${id} ${severity} ${step}`;
}

/** Plays on from `start` for as long as `next` gives an action, and notes the cards, dice, players and slips. */
export function transcribe(game: Game, start: RoundState, next: (state: RoundState) => Action | null | undefined) {
  const table = new Set<string>();
  const slips: string[] = [];
  const note = (state: RoundState, before?: RoundState) => {
    for (const line of LINES[game.id](state, before)) if (line) table.add(line);
    slips.push(...state.slips.map(({ mark, then }) => `${mark.action} ${mark.id} ${then}`));
    return state;
  };
  let state = note(start);
  for (let action = next(state); action; action = next(state)) state = note(game.step(state, action), state);
  return { state, table: [...table], slips };
}
