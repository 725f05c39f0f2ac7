import type { Cup, Deck, Hand, Machine, Memory, PaiGowState, Place, Player, Stack } from './state';

// Every step makes these copies. Written out field by field they take a fraction of the time of spreads.

function copyDeck(from: Deck): Deck {
  return { at: from.at, cards: from.cards, moves: from.moves, strokes: from.strokes, exposed: from.exposed };
}

function copyStack(from: Stack): Stack {
  return { dealt: from.dealt, cards: from.cards, pushed: from.pushed, turned: from.turned, delivered: from.delivered };
}

function copyCup(from: Cup): Cup {
  return {
    at: from.at,
    stray: from.stray,
    covered: from.covered,
    shakes: from.shakes,
    dice: from.dice,
    throw: from.throw,
    throws: from.throws,
  };
}

function copyMachine(from: Machine): Machine {
  return { number: from.number, packet: from.packet, count: from.count, jammed: from.jammed };
}

function copyHand(from: Hand): Hand {
  return { cards: from.cards, setting: from.setting, open: from.open, folded: from.folded, counted: from.counted };
}

function copyPlayer(from: Player): Player {
  return {
    bet: from.bet,
    result: from.result,
    paid: from.paid,
    betting: from.betting,
    owes: from.owes,
    fortune: from.fortune,
    envyButton: from.envyButton,
    envyPaid: from.envyPaid,
    doing: from.doing,
    chips: from.chips,
    owner: from.owner,
  };
}

function copyPlace(from: Place): Place {
  return { player: from.player && copyPlayer(from.player), hand: from.hand && copyHand(from.hand) };
}

function copyMemory(from: Memory): Memory {
  return {
    marked: from.marked,
    stopped: from.stopped,
    noMoreBets: from.noMoreBets,
    numberCalled: from.numberCalled,
    order: from.order,
    stubDone: from.stubDone,
    setAt: from.setAt,
    cupBackAt: from.cupBackAt,
    bankerShook: from.bankerShook,
    tooLateAt: from.tooLateAt,
    happened: from.happened,
    offered: from.offered,
  };
}

/** A copy that a step may change. Lists and side wagers are replaced rather than changed, so they can be shared. */
export function draftOf(from: PaiGowState): PaiGowState {
  return {
    marks: from.marks,
    complete: from.complete,
    actions: from.actions,
    clock: from.clock,
    wakeAt: from.wakeAt,
    slips: [],
    said: [],
    seed: from.seed,
    house: from.house,
    scenario: from.scenario,
    plan: from.plan,
    deal: from.deal,
    deck: copyDeck(from.deck),
    stacks: from.stacks.map(copyStack),
    cup: copyCup(from.cup),
    machine: copyMachine(from.machine),
    places: from.places.map(copyPlace),
    bank: from.bank && { ...from.bank },
    history: from.history,
    delivered: from.delivered,
    holder: from.holder,
    showing: from.showing,
    rack: from.rack,
    memory: copyMemory(from.memory),
  };
}
