export type HairStyle = 'short' | 'parted' | 'bald' | 'curly' | 'bob' | 'long' | 'bun' | 'cap' | 'peaked';
export type Clothes = 'suit' | 'jacket' | 'shirt' | 'blouse' | 'hoodie' | 'waistcoat' | 'uniform';

/** What a person looks like. Art is cached by `id`. */
export interface Look {
  readonly id: string;
  readonly coat: string;
  /** The tie, the shirt under a jacket, or the cap. */
  readonly trim: string;
  readonly skin: string;
  readonly hair: string;
  readonly style: HairStyle;
  readonly clothes: Clothes;
  readonly age?: 'young' | 'old';
  readonly extras?: readonly ('glasses' | 'beard' | 'moustache' | 'earrings' | 'badge')[];
}

const [FAIR, WARM, TAN, BROWN, DARK] = ['#f3d0b0', '#e9bd92', '#d29c6e', '#a96f48', '#80523a'];
const [BLACK, CHESTNUT, BLOND, GREY] = ['#211a19', '#6b3d20', '#c79a4e', '#cfcdca'];

type Row = readonly [coat: string, trim: string, skin: string, hair: string, HairStyle, Clothes, Partial<Look>?];

function look(id: string, [coat, trim, skin, hair, style, clothes, more]: Row): Look {
  return { id, coat, trim, skin, hair, style, clothes, ...more };
}

/** Nobody here could be taken for a minor, and no two wear the same colour. */
const ADULTS: readonly Row[] = [
  ['#3d5f96', '#c2413b', WARM, BLACK, 'parted', 'suit', { extras: ['glasses'] }],
  ['#d0566c', '#f4e6d0', FAIR, CHESTNUT, 'long', 'blouse', { extras: ['earrings'] }],
  ['#7d8794', '#20262e', BROWN, BLACK, 'short', 'jacket', { extras: ['beard'] }],
  ['#c7973f', '#f4e6d0', WARM, GREY, 'bun', 'blouse', { age: 'old', extras: ['glasses', 'earrings'] }],
  ['#e4dfd2', '#b9b2a0', TAN, BLACK, 'parted', 'shirt', { extras: ['moustache'] }],
  ['#8663b8', '#ecd08a', DARK, BLACK, 'curly', 'blouse', { extras: ['earrings'] }],
  ['#8a6446', '#2f5c49', FAIR, GREY, 'bald', 'suit', { age: 'old', extras: ['moustache'] }],
  ['#2f98a0', '#f4efe4', WARM, BLACK, 'bob', 'jacket', { extras: ['earrings'] }],
  ['#6f8f4b', '#55703a', FAIR, CHESTNUT, 'short', 'shirt', { extras: ['beard'] }],
  ['#d9783c', '#f4e6d0', BROWN, BLACK, 'bun', 'blouse', { extras: ['earrings'] }],
  ['#84aed6', '#6690ba', DARK, GREY, 'bald', 'shirt', { age: 'old', extras: ['glasses', 'beard'] }],
  ['#b5302f', '#20262e', FAIR, BLOND, 'bob', 'jacket', { extras: ['glasses', 'earrings'] }],
];

const YOUNG: readonly Row[] = [
  ['#f0b429', '#2f7fd1', FAIR, CHESTNUT, 'cap', 'hoodie', { age: 'young' }],
  ['#58b87a', '#e0483e', WARM, BLACK, 'cap', 'hoodie', { age: 'young' }],
  ['#f08bb0', '#7a5bd0', TAN, BLACK, 'cap', 'hoodie', { age: 'young' }],
];

function cast(name: string, rows: readonly Row[]): (person: number) => Look {
  const looks = rows.map((row, index) => look(`${name}-${index}`, row));
  return (person) => {
    const found = looks[person % looks.length];
    if (!found) throw new RangeError(`${person} is not the number of a person.`);
    return found;
  };
}

export const CAST_SIZE = ADULTS.length;

/** An adult. Any `CAST_SIZE` numbers in a row look different. */
export const lookOf = cast('adult', ADULTS);

/** Someone who looks too young to play: small, with a round freckled face, a cap, a hood and a school bag. */
export const youngLookOf = cast('young', YOUNG);

export const STAFF = {
  floor: look('floor', ['#262c3a', '#d2a546', TAN, GREY, 'parted', 'suit', { extras: ['badge', 'glasses'] }]),
  guard: look('guard', ['#33507a', '#1a2438', BROWN, BLACK, 'peaked', 'uniform', { extras: ['moustache'] }]),
  dealer: look('dealer', ['#f1ede4', '#7f1820', WARM, BLACK, 'bun', 'waistcoat', { extras: ['badge', 'earrings'] }]),
} as const;
