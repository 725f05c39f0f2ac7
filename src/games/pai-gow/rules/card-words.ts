import { cardOf, JOKER, RANKS, SUIT_NUMBERS, type Card } from './cards';

/** What a word or a sign stands for. A `link` joins a rank to its suit, and a `stop` never comes between them. */
export type Meaning =
  { readonly kind: 'rank' | 'suit' | 'card'; readonly value: number } | { readonly kind: 'link' | 'gap' | 'stop' };

// 1, 11, 12 and 13 are left out: run together, they could be read in two ways.
const RANK_WORDS = [
  '2 two deuce 투 이 二',
  '3 three trey 쓰리 스리 삼 三',
  '4 four 포 사 四',
  '5 five 파이브 오 五',
  '6 six 식스 육 六',
  '7 seven 세븐 칠 七',
  '8 eight 에잇 에이트 팔 八',
  '9 nine 나인 구 九',
  '10 t ten 🔟 텐 십 十',
  'j jack knave 잭 자니 제이 杰克 傑克 勾 钩 鉤',
  'q queen 퀸 큐 여왕 皇后 王后 女王 圈',
  'k king 킹 케이 왕 国王 國王 老k',
  'a ace 에이스 에이 尖',
];

const SUIT_WORDS = [
  'c ♣ ♧ ☘ 🍀 club clubs clover clovers 클럽 클로버 클로바 크로바 梅花 草花',
  'd ♦ ♢ ◆ ◇ 🔶 🔷 diamond diamonds 다이아 다이야 다이아몬드 方块 方塊 方片 方砖 方磚 阶砖 階磚 钻石 鑽石',
  'h ♥ ♡ ❤ heart hearts 하트 红桃 紅桃 红心 紅心',
  's ♠ ♤ spade spades 스페이드 黑桃 葵扇',
];

const JOKER_WORDS = 'jk jkr joker bug * ★ ☆ 🃏 🃟 🂿 조커 鬼 鬼牌 大鬼 小鬼 大王 小王 小丑 小丑牌 百搭';
const LINKS = 'of 의 的';
const GAPS = 'the - ‐ ‑ ‒ – — ― − _ ー';
const STOPS = `and 와 과 랑 이랑 하고 그리고 和 与 與 , 、 ､ ; : . 。 / \\ | + & · ・ • ( ) [ ] { } " ' “ ” ‘ ’ 「 」 【 】`;

/** Unicode's playing cards run from the ace of spades, 16 to a suit, with a knight before the queen. */
function pictureOf(rank: number, suit: number): string {
  const place = rank === 14 ? 1 : rank > 11 ? rank + 1 : rank;
  return String.fromCodePoint(0x1f0d0 - 16 * suit + place);
}

function spelt(words: string, meaning: Meaning): [string, Meaning][] {
  return words.split(' ').map((word) => [word, meaning]);
}

function whole(card: Card): Meaning {
  return { kind: 'card', value: card };
}

/** Every spelling, in lower-case half-width letters. All of the app's languages are read, whichever it is shown in. */
export const CARD_WORDS: ReadonlyMap<string, Meaning> = new Map([
  ...RANK_WORDS.flatMap((words, index) => spelt(words, { kind: 'rank', value: index + 2 })),
  ...SUIT_WORDS.flatMap((words, value) => spelt(words, { kind: 'suit', value })),
  ...RANKS.flatMap((rank) => SUIT_NUMBERS.flatMap((suit) => spelt(pictureOf(rank, suit), whole(cardOf(rank, suit))))),
  ...spelt(JOKER_WORDS, whole(JOKER)),
  ...spelt(LINKS, { kind: 'link' }),
  ...spelt(GAPS, { kind: 'gap' }),
  ...spelt(STOPS, { kind: 'stop' }),
]);
