import { lessonOf, type Lesson } from '../../../engine/course';
import type { MakeTask } from '../../../engine/idea';
import type { House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import { parseCards, parseHand } from '../rules/cards';
import type { Category } from '../rules/ranking';
import { usualSwitches } from '../rules/usual-wording';
import {
  foulOrNot,
  nameHand,
  nameThese,
  quiz,
  settleHands,
  settleThese,
  strongerKind,
  strongerOf,
  tapTheRow,
} from './card-tasks';
import * as x from './exercises';
import { cardRows, figure, type FigureRow } from './figures';
import { asks, exceptions, handLines, idea, setIfDecidedBy, taught, wayRule } from './ideas';
import { payOn } from './number-tasks';
import * as teach from './teaching-points';

// These lessons are for someone who has never played a card game. They took the place of two longer ones, `cards` and
// `ranking`, whose records are still on learners' devices.

type PaiGowLesson = Lesson<House, Scenario>;

const row = (cards: string): FigureRow => ({ cards: parseCards(cards) });
const named = (kind: Category, cards: string): FigureRow => ({
  label: { key: `paiGow.category.${kind}` },
  ...row(cards),
});

function play(player: string, dealer: string): MakeTask[] {
  return [() => ({ figure: figure({ kind: 'play', player: parseHand(player), dealer: parseHand(dealer) }) })];
}

// However the player splits them, the first three hands are a win, a push and a loss. The fourth is up to them.
const playing: PaiGowLesson = lessonOf('cards', 'play', [
  idea('player', () => ({
    figure: cardRows(row('As Kh Qc Jd Ts 9h'), row('8c 7d 6s 5h 4c 3d 2s')),
    tasks: [tapTheRow('higher', 'Ad', 'Tc')],
    defines: ['dealer', 'ace'],
  })),
  idea('pair', () => ({
    figure: cardRows(row('8s 8d')),
    tasks: [tapTheRow('pairWins', '4c 4h', 'Kd Qs')],
    defines: ['pair'],
  })),
  idea('twoHands', () => ({
    tasks: play('Qs Qh Ad Kc Jd 9s 8h', '9c 8d 7s 5h 4c 3d 2s'),
    defines: ['hand', 'high', 'low', 'bet', 'chip', 'commission'],
  })),
  idea('bothHands', () => ({ tasks: play('9s 9h Kd Qc Jh 8s 5d', 'As Ah 7c 6d 4s 3h 2c'), defines: ['push'] })),
  idea('dealerWins', () => ({ tasks: play('7s 7d Jc Th 6s 4d 2c', 'Ks Kh Ad Qc 8d 5s 3h') })),
  idea('bestSplit', () => ({ tasks: play('Ts Td Ah Kc 7d 4s 2h', '8s 8h Ac Qd 6c 5d 3s') })),
  idea('yourJob', (house) => ({
    tasks: [['lose'], ['win'], ['push']].map((results) => settleHands(results, house, 'pair')),
    defines: ['take'],
  })),
]);

const naming: PaiGowLesson = lessonOf('cards', 'hands', [
  idea('suits', () => ({
    figure: cardRows(
      ...(['s', 'h', 'd', 'c'] as const).map((suit) => ({ label: quiz(`suit.${suit}`), ...row(`9${suit}`) })),
    ),
    tasks: [tapTheRow('sameSuit', 'Jd 4d', '6h 6c', 'Qh 8d')],
    defines: ['rank', 'suit'],
  })),
  idea('pairs', () => ({
    figure: cardRows(
      named('high-card', 'Ac Qd 8s 6h 3c'),
      named('pair', 'Jh Js 9d 5c 3h'),
      named('two-pair', 'Ts Td 4h 4c Qs'),
    ),
    tasks: [nameHand(['two-pair'], ['high-card', 'pair']), nameHand(['high-card', 'pair'], ['two-pair'])],
    defines: ['single', 'highCard'],
  })),
  idea('alike', () => ({
    figure: cardRows(named('three-of-a-kind', '6s 6h 6d Kc 9h'), named('four-of-a-kind', 'Qs Qh Qd Qc 4s')),
    tasks: [nameHand(['three-of-a-kind', 'four-of-a-kind'], ['two-pair'])],
    defines: ['threeAlike', 'fourAlike'],
  })),
  idea('fullHouse', () => ({
    figure: cardRows(named('full-house', '8s 8h 8c 3d 3s')),
    tasks: [tapTheRow('fullHouse', '5s 5h 5d Kc Kh', 'Js Jd Jc 9h 2s', 'Qh Qc 7s 7d 4c')],
    defines: ['fullHouse'],
  })),
  idea('straight', () => ({
    figure: cardRows(row('Jc Th 9s 8d 7c'), row('Ad Kc Qs Jh Td'), row('5h 4s 3d 2c As')),
    tasks: [tapTheRow('straight', 'Qd Jc Ts 9h 8d', '9c 8h 7s 5d 4c', '3s 2d Ah Kc Qs')],
    defines: ['straight'],
  })),
  idea('flush', () => ({
    figure: cardRows(named('flush', 'Kd Jd 8d 6d 2d')),
    tasks: [tapTheRow('flush', 'Qc Tc 7c 4c 2c', 'Ah Jh 9h 6d 3h', 'Ks 9s 8c 5s 3c')],
    defines: ['flush'],
  })),
  idea('straightFlush', () => ({
    figure: cardRows(named('straight-flush', '9h 8h 7h 6h 5h')),
    tasks: [
      nameHand(['straight-flush'], ['straight', 'flush']),
      nameHand(['straight', 'flush'], ['high-card', 'straight-flush']),
      nameHand(['full-house', 'three-of-a-kind'], ['two-pair', 'four-of-a-kind']),
    ],
    defines: ['straightFlush'],
  })),
]);

const comparing: PaiGowLesson = lessonOf('cards', 'compare', [
  idea('ladder', () => ({
    figure: figure({ kind: 'ladder' }),
    tasks: [
      strongerKind([['two-pair', 'three-of-a-kind']], 'kind'),
      strongerKind([['straight', 'flush']], 'kind'),
      strongerKind(
        [
          ['flush', 'full-house'],
          ['three-of-a-kind', 'straight'],
        ],
        'kind',
      ),
    ],
    defines: ['joker', 'fiveAces'],
  })),
  idea('sameKind', () => ({
    tasks: [strongerKind([['pair', 'pair']], 'matched'), strongerKind([['two-pair', 'two-pair']], 'matched')],
  })),
  idea('singles', (house) => ({
    tasks: [
      strongerOf('Kd 3s', 'Qh Jc', house),
      strongerKind(
        [
          ['pair', 'pair'],
          ['high-card', 'high-card'],
        ],
        'next',
      ),
    ],
  })),
  idea('copy', (house) => ({
    tasks: [settleThese('Js Jd 8c 5h 3s Ks Qs', '9h 9c 7d 4s 2h Kd Qc', house)],
    defines: ['copy'],
  })),
  idea(
    'wheel',
    (house) => ({
      tasks: [strongerOf('Ac 2d 3s 4h 5c', 'Ks Qh Jd Tc 9s', house, teach.wheel(house)[0])],
      defines: ['wheel'],
    }),
    ({ wheel }) => ({ case: wheel }),
  ),
]);

const setting: PaiGowLesson = lessonOf(
  'cards',
  'set-hand',
  [
    idea('foul', (house) => ({
      tasks: [
        foulOrNot('kind', [true], house),
        foulOrNot('top', [true, false], house),
        foulOrNot('matched', [false], house),
      ],
      defines: ['set', 'foul'],
    })),
    idea('houseWay', () => ({ tasks: [asks('houseWay')], defines: ['house', 'way'] })),
    wayRule('no-pair'),
    exceptions,
    idea('table', () => ({ figure: figure({ kind: 'table-map' }) })),
    x.setRule('no-pair', false),
    wayRule('pair'),
    x.setRule('pair', false),
  ],
  [x.setRule('no-pair', false), x.setRule('pair', false)],
);

// In the first two, counting the joker as an ace gives the wrong Low.
const JOKER_IN_STRAIGHT = x.oneOf(
  ...['Jk Qd Jc 9s 8h 4d 2c', 'Jk Kd Qc Ts 9h 5d 3c', 'Jk Jd Tc 8s 7h 3d 2s'].map(x.setThese),
);
const JOKER_IN_FLUSH = x.oneOf(
  ...['Jk Kh Qh 7h 2h 9s 4d', 'Jk Qs Js 6s 3s 8d 2c', 'Jk Kd Jd 8d 3d 6c 2s'].map(x.setThese),
);
const JOKER_AS_ACE = x.oneOf(
  ...['Kc Kd Jk 9h 7s 4d 2c', '8c 8d Jk Qh 6s 3d 2c', 'Jc Jh Jk 9d 6s 4h 2c'].map(x.setThese),
);

const joker: PaiGowLesson = lessonOf(
  'cards',
  'joker',
  [
    idea('jokerAce', (house) => ({
      figure: cardRows({ label: { key: 'paiGow.glossary.joker.term' }, ...row('Jk') }),
      tasks: [
        nameThese('Jk Ad 9s 6h 3c', ['high-card', 'two-pair'], 'jokerPairsAce', house),
        nameThese('Ks Kh Jk 8d 4c', ['two-pair', 'three-of-a-kind'], 'jokerIsNoKing', house),
      ],
      defines: ['joker', 'deck'],
    })),
    exceptions,
    JOKER_AS_ACE,
    idea('jokerStraight', (house) => ({
      tasks: [nameThese('Ts 9d Jk 7c 6h', ['high-card', 'pair'], 'jokerIsEight', house)],
    })),
    idea(
      'madeHand',
      (house) => ({
        figure: cardRows({ setting: { high: parseCards('Qd Jc Ts 9h 8d'), low: parseCards('5c 2s') } }),
        tasks: setIfDecidedBy('no-pair-made', 'Kh Td 9c 8s 7h 6d 3c', house),
      }),
      ({ way }) => ({ case: usualSwitches(way, 'no-pair-made') ? 'usual' : 'own' }),
    ),
    JOKER_IN_STRAIGHT,
    idea('jokerFlush', (house) => ({
      tasks: [nameThese('Jk Qc 9c 6c 2c', ['high-card', 'pair', 'straight'], 'jokerIsClub', house)],
    })),
    JOKER_IN_FLUSH,
  ],
  [x.setRule('pair', true)],
);

const settling: PaiGowLesson = lessonOf(
  'cards',
  'take-pay',
  [
    idea('settle', (house) => ({
      tasks: [settleHands(['lose'], house, 'two-pair'), settleHands(['win', 'push'], house, 'two-pair')],
      defines: ['settle'],
    })),
    taught('glossary.rack.term', [teach.says('rack')], () => ({ defines: ['rack'] })),
    x.loser,
    idea('push'),
    x.push,
    taught('idea.winner', [handLines('wins'), teach.commission], (house) => ({
      tasks: [payOn([10_000, 4000], house)],
    })),
    x.plainWinner,
  ],
  [x.push, x.loser],
);

const RANK_ORDER = figure({ kind: 'ranks' });

/** A table with nothing on it that these lessons have not taught: no machine, side bet or marker for the bank. */
function onPlainTable(make: x.Make): x.Make {
  return (house, random) => {
    const exercise = make(house, random);
    const scenario = exercise && ({ ...exercise.scenario, shuffle: 'hand' } as const);
    return scenario && { span: exercise.span, scenario, house: { fortune: null, banking: 'off', dragonHand: false } };
  };
}

function forBeginners(lesson: PaiGowLesson, formerLesson: string, first: number, last: number): PaiGowLesson {
  return {
    ...lesson,
    // The order of the letters takes a while to remember, so it stays in view beside each task.
    ideas: (house) =>
      lesson.ideas(house).map((each) => (each.figure || !each.tasks ? each : { ...each, figure: RANK_ORDER })),
    coached: lesson.coached.map(onPlainTable),
    alone: lesson.alone.map(onPlainTable),
    plainTable: true,
    formerly: { lesson: formerLesson, first, last },
  };
}

export const FIRST_LESSONS: readonly PaiGowLesson[] = [
  forBeginners(playing, 'cards', 0, 0),
  forBeginners(naming, 'ranking', 0, 0),
  forBeginners(comparing, 'ranking', 0, 0),
  forBeginners(setting, 'cards', 0, 0),
  forBeginners(joker, 'cards', 1, 4),
  forBeginners(settling, 'ranking', 0, 4),
];
