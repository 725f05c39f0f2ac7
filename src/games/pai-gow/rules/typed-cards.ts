import { InputError } from '../../../engine/input-error';
import { beginsWord, tokensOf, type Token } from './card-tokens';
import { asHand, cardOf, formatCard, notACard, parseHand, type Card } from './cards';

/** A stretch of the text: one card, or something that cannot be read as one. */
interface Piece {
  readonly card: Card | null;
  readonly tokens: readonly Token[];
}

/** What someone has typed so far. */
interface Typed {
  /** Each card that can be read, once. */
  readonly cards: readonly Card[];
  /** The first thing that is wrong. */
  readonly fault: InputError | null;
  /** The fault is only that the last card is not finished. */
  readonly unfinished: boolean;
}

/** Far more than any hand needs. A whole document that is pasted by mistake must not hold up the page. */
const LONGEST_TEXT = 1000;

function parts(token: Token | undefined): boolean {
  return !token || token.kind === 'gap' || token.kind === 'stop';
}

function isHalf(token: Token | undefined): token is Token & { kind: 'rank' | 'suit' } {
  return token?.kind === 'rank' || token?.kind === 'suit';
}

/** The index of the first token from `from` that passes, or else the end. */
function seek(tokens: readonly Token[], from: number, passes: (token: Token) => boolean): number {
  let at = from;
  while (at < tokens.length && !passes(tokens[at] as Token)) at++;
  return at;
}

function joins({ kind }: Token): boolean {
  return kind === 'gap' || kind === 'link';
}

/** The card of the rank and the suit at `from` and `to`, in either order. Null where that would be a guess. */
function cardAt(tokens: readonly Token[], from: number, to: number): Card | null {
  const [first, second] = [tokens[from], tokens[to]];
  if (!isHalf(first) || !isHalf(second) || first.kind === second.kind) return null;
  // In `K h2`, the suit belongs to the 2.
  const spaced = tokens.slice(from, to).some(parts);
  if (spaced && !(parts(tokens[from - 1]) && parts(tokens[to + 1]))) return null;
  // `Kings` is not the king of spades.
  if (to === from + 1 && /^[a-z]{2}/.test(first.word) && second.word === 's') return null;
  return first.kind === 'rank' ? cardOf(first.value, second.value) : cardOf(second.value, first.value);
}

function pieceAt(tokens: readonly Token[], from: number): Piece {
  const first = tokens[from] as Token;
  if (first.kind === 'card') return { card: first.value, tokens: [first] };
  const to = isHalf(first) ? seek(tokens, from + 1, (token) => !joins(token)) : from;
  const card = cardAt(tokens, from, to);
  // The `th` of `thre` is not the ten of hearts.
  const runsOn = tokens[to + 1]?.kind === 'unknown' && /[a-z]/.test(tokens[to + 1]?.word ?? '');
  if (card !== null && !runsOn) return { card, tokens: tokens.slice(from, to + 1) };
  // The rest of the word is skipped, as its ranks and suits could be paired wrongly.
  return { card: null, tokens: tokens.slice(from, seek(tokens, from, parts)) };
}

function piecesOf(text: string): Piece[] {
  const tokens = tokensOf(text.slice(0, LONGEST_TEXT));
  const pieces: Piece[] = [];
  for (let at = seek(tokens, 0, (token) => !parts(token)); at < tokens.length;) {
    const piece = pieceAt(tokens, at);
    pieces.push(piece);
    at = seek(tokens, at + piece.tokens.length, (token) => !parts(token));
  }
  return pieces;
}

/** Where the piece begins, or the card before it if they are run together. */
function wordStart(pieces: readonly Piece[], index: number): number | undefined {
  const [before, start] = [pieces[index - 1]?.tokens, pieces[index]?.tokens[0]?.start];
  return before && before.at(-1)?.end === start ? before[0]?.start : start;
}

function errorAt(pieces: readonly Piece[], index: number, text: string): InputError {
  const piece = pieces[index] as Piece;
  const start = wordStart(pieces, index);
  // `Asx` is quoted whole, as its `x` alone would be hard to find.
  if (start !== piece.tokens[0]?.start) return notACard(text.slice(start, piece.tokens.at(-1)?.end));
  const [only, second] = piece.tokens;
  const next = pieces[index + 1];
  // In `ace of spdes`, the error must quote the misspelt word too.
  if (isHalf(only) && !second && next?.card === null && !next.tokens.every(isHalf)) {
    const last = next.tokens.every(joins) ? (pieces[index + 2] ?? next) : next;
    return notACard(text.slice(only.start, last.tokens.at(-1)?.end));
  }
  return notACard(text.slice(start, piece.tokens.at(-1)?.end), isHalf(only) && !second ? only.kind : undefined);
}

/** Whether the text from this piece on is the start of one card. */
function isBegun(piece: Piece, text: string): boolean {
  const rest = tokensOf(text.slice(piece.tokens[0]?.start));
  if (rest.some(({ kind }) => kind === 'stop')) return false;
  return beginsWord(rest) || (isHalf(rest[0]) && beginsWord(rest.slice(seek(rest, 1, (token) => !joins(token)))));
}

/** Reads cards as people type them, in any form that `CARD_WORDS` has. It never guesses, and reads on past a fault. */
export function readTyped(typed: string): Typed {
  if (typed.length > LONGEST_TEXT) return { cards: [], fault: new InputError('longHand'), unfinished: false };
  const text = typed.normalize();
  const pieces = piecesOf(text);
  const cards = new Set<Card>();
  let fault: InputError | null = null;
  let unfinished = false;
  for (const [index, piece] of pieces.entries()) {
    const { card } = piece;
    if (card !== null && !cards.has(card)) cards.add(card);
    else if (card !== null) fault ??= new InputError('repeatedCard', { card: formatCard(card) });
    else if (!fault) [fault, unfinished] = [errorAt(pieces, index, text), isBegun(piece, text)];
  }
  return { cards: [...cards], fault, unfinished };
}

/** Reads exactly seven different cards, as people type them. */
export function readTypedHand(text: string): Card[] {
  try {
    // The plain form is far quicker to read, and a long input is nearly always in it.
    return parseHand(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const { cards, fault } = readTyped(text);
  if (fault) throw fault;
  return asHand([...cards]);
}

/** The text with a card added at its end, or taken out if it is there. All else stays as it was typed. */
export function toggleCard(typed: string, card: Card): string {
  const text = typed.normalize();
  const pieces = piecesOf(text);
  const found = pieces.filter((piece) => piece.card === card);
  if (found.length === 0) return `${text}${/\S$/.test(text) ? ' ' : ''}${formatCard(card)} `;
  // A comma keeps a stray rank and a stray suit, on either side of the card, from becoming a card of their own.
  const gap = pieces.some((piece) => piece.card === null) ? ', ' : ' ';
  return found.reduceRight((left, { tokens }) => {
    const before = left.slice(0, tokens[0]?.start);
    const after = left.slice(tokens.at(-1)?.end).replace(/^[\s,，、;；/–—-]+/, '');
    const parted = before === '' || after === '' || (gap === ' ' && parts(tokensOf(before).at(-1)));
    return parted ? before + after : before.trimEnd() + gap + after;
  }, text);
}
