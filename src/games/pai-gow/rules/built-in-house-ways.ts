import type { HouseWay } from './house-way';

export const WAY_NAMES = ['las-vegas', 'atlantic-city', 'connecticut', 'school'] as const;
type WayName = (typeof WAY_NAMES)[number];

/** One word for each higher pair, threes to aces. Within a word, one letter for each lower pair, from twos up. */
function grid(words: string): string {
  return words.replaceAll(' ', '');
}

// T keeps the cards together, A keeps them with a single ace, K with a single king or ace, and S splits them.
export const WAYS: Readonly<Record<WayName, HouseWay>> = {
  'las-vegas': {
    name: 'las-vegas',
    twoPair: grid('T TT TTT TTTT AAAAA AAAAAA AAAAAAA AAAAAAAA AAAAASSSS AAAAASSSSS AAAAASSSSSS SSSSSSSSSSSS'),
    quads: 'TTTTTAAAASSSS',
    pairOverMade: 'no-ace-or-pair',
    splitFourAces: true,
    keepFullHouse: true,
    madeOverTwoPair: true,
    exceptions: [],
  },
  'atlantic-city': {
    name: 'atlantic-city',
    twoPair: grid('K KK KKK KKKK KKKKK KKKKKA KKKKKAA KKKKKAAA AAAAASSSS AAAAASSSSS AAAAASSSSSS SSSSSSSSSSSS'),
    quads: 'TTTTTKKKKAAAS',
    pairOverMade: 'never',
    splitFourAces: false,
    keepFullHouse: true,
    madeOverTwoPair: false,
    exceptions: [],
  },
  connecticut: {
    name: 'connecticut',
    twoPair: grid('K KK KKK KKKK AAAAA AAAAAA AAAAAAA AAAAAAAA SSSSSSSSS SSSSSSSSSS SSSSSSSSSSS SSSSSSSSSSSS'),
    quads: 'TTTTTKKKKSSSS',
    pairOverMade: 'lower-low',
    splitFourAces: false,
    keepFullHouse: false,
    madeOverTwoPair: false,
    exceptions: [],
  },
  school: {
    name: 'school',
    twoPair: grid('T TT TTT TTTT AAAAA AAAAAA AAAAAAA AAAAAAAA AAAASSSSS AAAASSSSSS AAAASSSSSSS SSSSSSSSSSSS'),
    quads: 'TTTTTAAAASSSS',
    pairOverMade: 'lower-low',
    splitFourAces: false,
    keepFullHouse: true,
    madeOverTwoPair: true,
    exceptions: [],
  },
};

export function isWayName(name: string): name is WayName {
  return Object.hasOwn(WAYS, name);
}
