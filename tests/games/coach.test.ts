import { describe } from 'vitest';
import { boBingTable } from '../../src/games/bo-bing/table/scene/definition';
import { boBingRoundUi } from '../../src/games/bo-bing/ui/round';
import type { PaiGowMove } from '../../src/games/pai-gow/procedure/phases';
import { placeBeingSet, type PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { JOKER } from '../../src/games/pai-gow/rules/cards';
import { isFoul } from '../../src/games/pai-gow/rules/ranking';
import { paiGowTable } from '../../src/games/pai-gow/table/scene/definition';
import { paiGowRoundUi } from '../../src/games/pai-gow/ui/round';
import { spotsOf } from '../../src/games/sic-bo/rules/bets';
import { sicBoTable } from '../../src/games/sic-bo/table/scene/definition';
import { spotName } from '../../src/games/sic-bo/table/words';
import { sicBoRoundUi } from '../../src/games/sic-bo/ui/round';
import * as boBing from './bo-bing/procedure/arbitraries';
import { testCoach } from './coach-agreement';
import * as paiGow from './pai-gow/procedure/arbitraries';
import * as sicBo from './sic-bo/procedure/arbitraries';

describe('Pai Gow Poker', () => {
  const SEATS = [
    'your own place',
    'the far-right seat',
    'the second seat from the right',
    'the third seat from the right',
    'the third seat from the left',
    'the second seat from the left',
    'the far-left seat',
  ];
  const STACKS = [
    'leftmost (stack|box)',
    'second \\w+ from the left',
    'third \\w+ from the left',
    'middle (stack|box)',
  ];
  const stack = (slot: number) => (slot > 3 ? STACKS[6 - slot]!.replace('left', 'right') : STACKS[slot]!);

  /** A move that is not listed is made by a tap, and its line has to say so. */
  const ASKS: Partial<Record<PaiGowMove['type'], string>> = {
    wait: '^Wait',
    shuffle: '',
    cut: 'cut the deck: flick it away',
    'offer-cut': 'Drag the deck to',
    deal: '',
    spread: 'Drag sideways across',
    discard: 'drag (them|the cards left) to the discard holder',
    push: 'a little way forward',
    turn: 'a little way sideways',
    square: 'a little way towards you',
    shake: 'shake it out and back',
    'set-down': 'Let go of the cup',
    'lift-lid': 'Drag the lid .*off the cup',
    cover: 'Drag the lid back onto the cup',
    'put-away': 'drag it to its saucer',
    load: 'Drag the (used )?deck into the machine',
    'load-shoe': 'Drag it into the shoe',
    unload: 'deck out of the machine',
    'remove-deck': 'to the floor’s tray',
    'offer-bank': 'Drag the BANK marker',
    press: 'Tap the START button',
    call: '[Tt]ap “',
    'call-number': '[Tt]ap “Call a number”',
    deliver: 'Drag the (Dragon Head|next stack)',
    'deliver-packet': 'Drag the (first|next) packet',
    refuse: 'Tap that bet',
    collect: 'to the discard holder',
    open: 'Flick (your own|the) cards',
    set: 'Tap the two cards that go in Low, then tap Set hand',
    take: '[Dd]rag [^.]*bet[^.]* to the rack',
    pool: '[Dd]rag [^.]*bet to the pool',
    tie: '[Tt]ap “?Push',
    'rack-sensor': '[Dd]rag [^.]* to the rack',
    pay: '[Tt]ap chips in the rack',
    commission: 'Tap chips in the rack.*tap Commission',
    'allow-bank': 'drag the BANK marker',
    'refuse-bank': '[Ff]lick their speech bubble',
    'hand-cup': 'the cup.*drag it to',
    'house-bet': 'Tap chips in the rack.*tap Bet',
    'move-bank': 'Drag the banker’s hand down',
    'clear-pool': 'Drag the pool to the banker',
    stop: 'Tap the banker',
    'ask-wait': 'Tap the banker',
    help: 'Drag their cards onto your own',
    count: 'Drag sideways across them',
    envy: 'Drag (an|the) ENVY button',
    offer: 'Drag the cards at',
    gather: 'to the discard holder to gather',
  };

  function asksFor(move: PaiGowMove, { deck, delivered, house }: PaiGowState): RegExp {
    if (move.type === 'search') return /Tap each (stack|hand)/;
    if (move.type === 'deal' && house.cardByCard) return /first card|deal it a card/;
    if (move.type === 'shuffle') return new RegExp(`(to |“|^)${move.move}`, 'i');
    if (move.type === 'deal' && deck.strokes.length % 7 === 0)
      return move.slot === 0 ? /boxes, from left to right/ : /boxes, from right to left/;
    const names = 'slot' in move && (move.type !== 'deliver' || delivered === 0);
    return new RegExp(`${names ? `(?=.*${stack(move.slot)})` : ''}(?=.*?${ASKS[move.type] ?? '[Tt]ap '})`);
  }

  testCoach({
    roundUi: paiGowRoundUi,
    definition: paiGowTable,
    ...paiGow,
    houses: paiGow.plainHouses,
    rounds: 200,
    seatsIn: (line) => SEATS.flatMap((name, place) => (line.includes(name) ? [`seat-${place}`] : [])),
    // The place of the first hand is left for the trainee to count.
    seatOf: (move, { delivered }) =>
      'place' in move && (/deliver/.test(move.type) ? delivered > 0 : move.place > 0)
        ? `seat-${move.place}`
        : undefined,
    seatIds: /^seat-/,
    asksFor,
    words: {
      deck: /deck|cards left/,
      boxes: /seven boxes/,
      stack: /stack|box|card has landed/,
      holder: /discard holder/,
      machine: /machine/,
      button: /START button/,
      display: /(machine|generator) shows/,
      generate: /generator/,
      shuffled: /deck/,
      place: /card has landed/,
      packet: /packet/,
      cup: /cup/,
      lid: /lid/,
      saucer: /saucer/,
      dice: /dice/,
      bet: /bet|pay/,
      fortune: /Fortune bet/,
      side: /bet|light/,
      sensor: /sensor/,
      lock: /console/,
      envy: /ENVY button/,
      pays: /Pay table/,
      sum: /drag them/,
      pay: /then tap (Pay|Bet)/,
      commission: /then tap Commission/,
      hand: /cards|hand/,
      push: /Push/,
      rack: /rack/,
      pool: /pool/,
      marker: /marker/,
      request: /speech bubble/,
      player: /banker/,
    },
    faults(line, move, harness) {
      const { places, house, showing } = harness.view.state;
      const place = 'place' in move ? move.place : 0;
      const { folded = false, setting = null } = (place > 0 && places[place]?.hand) || {};
      const settles = ['take', 'pool', 'tie', 'pay'].includes(move.type) && !('bet' in move && move.bet === 'envy');
      const foul = setting !== null && (setting.low.length !== 2 || isFoul(setting.high, setting.low, house.wheel));
      const onShow = harness.layer.things.some(({ id }) => id === 'push') ? showing : null;
      const strokes = paiGowTable.demonstrate(harness.view, harness.layer, move)?.strokes;
      return [
        settles && folded && !/has folded.*Do not open/.test(line) && 'it does not say to leave the fold unopened',
        settles &&
          foul &&
          !('bet' in move) &&
          !/have a foul|every main bet pushes/.test(line) &&
          'it leaves out the foul',
        settles &&
          place > 0 &&
          !/goes by the dealer’s/.test(line) &&
          onShow !== (folded ? null : place) &&
          `the cards on show are from ${onShow}`,
        /then tap (Pay|Bet|Commission)/.test(line) && strokes?.at(-1)?.length !== 1 && 'that button is aimed elsewhere',
        [onShow, placeBeingSet(harness.view.state)].some(
          (at) => at !== null && places[at]!.hand!.cards.includes(JOKER),
        ) &&
          !harness.layer.sprites.some(({ id }) => id === 'joker-note') &&
          'nothing says how the joker counts',
      ];
    },
    reaches: [
      /Fortune bet loses too\. Do not/,
      /paid last.*has folded.*to the pool/,
      /or have a foul, drag their bet to the pool/,
      /ace-high pai gow.*Tap Push/,
      /still needs a card/,
      /slide it to the end of the row, going from right to left/,
      /marks cannot be changed/,
      /ENVY button at that seat/,
      /Dragon Hand to the next one/,
      /tap Commission/,
    ],
  });
});

describe('Sic Bo', () => {
  testCoach({
    roundUi: sicBoRoundUi,
    definition: sicBoTable,
    ...sicBo,
    rounds: 60,
    seatsIn: (line, { house, request }) =>
      // A request is lit by its own bubble, which points at the bet.
      request && /asks to change/.test(line)
        ? []
        : spotsOf(house).flatMap(({ id }) =>
            new RegExp(`(bet on|spot for) ${spotName(id)} (is|wins|won|went)`, 'i').test(line) ? [`bet-${id}`] : [],
          ),
    seatOf: (move, { request }) => ('spot' in move && request?.spot !== move.spot ? `bet-${move.spot}` : undefined),
    seatIds: /^bet-/,
    asksFor: (move) =>
      ({
        wait: /^Wait/,
        cover: /Drag the lid (onto|back over) the dome/,
        'lift-lid': /Drag the lid off/,
        clasp: 'side' in move && move.side === 0 ? /Tap the left clasp/ : /Tap the right clasp/,
        press: /Tap the (handle|red button)/,
        bell: /Tap the bell/,
        call: /[Tt]ap “/,
        refuse: /To refuse it, drag|Tap Allow or Refuse/,
        allow: /Tap Allow or Refuse/,
        announce: /tap Announce/,
        key: /Tap Key dice/,
        take: /Drag that bet to the rack/,
        pay: /Tap chips in the rack.*drag those chips to the bet/,
        finish: /Tap Lights out/,
        point: /Tap every spot that wins/,
      })[move.type],
    words: {
      lid: /lid/,
      dome: /dome/,
      clasp: /clasp/,
      shaker: /handle|shaker/,
      bell: /bell/,
      dice: /dice/,
      announce: /Announce/,
      key: /Key dice/,
      finish: /Lights out/,
      allow: /Allow/,
      refuse: /Refuse/,
      rack: /rack/,
    },
    reaches: [/still unpaid/, /after the bell\. To/, /over that spot’s limit/, /asks to change/, /without the bell/],
  });
});

describe('Bo Bing', () => {
  testCoach({
    roundUi: boBingRoundUi,
    definition: boBingTable,
    ...boBing,
    rounds: 40,
    seatsIn: (line) => [...line.matchAll(/[Pp]layer (\d+)/g)].map(([, number]) => `player-${Number(number) - 1}`),
    seatOf: (move) => ('player' in move ? `player-${move.player}` : undefined),
    seatIds: /^player-/,
    asksFor: (move) =>
      ({
        wait: /^Wait/,
        pass: /Drag the dice from the bowl/,
        call: /[Tt]ap (the call|“)/,
        award: new RegExp(`${'prize' in move ? move.prize : ''}.* from its tray`),
        crown: /Drag the zhuangyuan/,
        forfeit: /Tap that player/,
        end: /Tap the gong/,
        gift: /Drag the gifts/,
        register: /Tap that player/,
      })[move.type],
    words: { bowl: /bowl/, prize: /tray/, zhuangyuan: /zhuangyuan/, gong: /gong/, gifts: /gifts/ },
    reaches: [
      /third empty turn for/,
      /Only a higher throw/,
      /highest total wins, and the earlier throw wins a tie/,
      /Drag the gifts/,
      /rare throws/,
    ],
  });
});
