import { formatMoney } from '../../../engine/money';
import { shuffled, type Random } from '../../../engine/random';
import type { Phrasebook } from '../../../game-api/phrasebook';
import type { Language } from '../../../i18n/languages';
import { figureLine, lineOf, roleOf, type FigureKind, type Line } from './lines';

const QUESTIONS = 10;
const MOST_HEARD = 7;
const OPTIONS = 4;

interface Option {
  readonly text: string;
  /** The words that this would be the right answer to, if there are any. */
  readonly fits?: string;
}

export interface Question {
  readonly line: Line;
  readonly ask: 'response' | 'meaning' | 'when' | 'number' | 'sum';
  readonly answer: string;
  readonly options: readonly Option[];
}

/** `wrong` has the most tempting options first. */
function questionOf(
  line: Line,
  ask: Question['ask'],
  answer: string,
  wrong: readonly Option[],
  random: Random,
): Question {
  const distinct = new Map([{ text: answer }, ...wrong].map((option) => [option.text, option]));
  return { line, ask, answer, options: shuffled(random, [...distinct.values()].slice(0, OPTIONS)) };
}

/** Two lines with one response, such as two ways to void a deal, are too alike to be each other's wrong answer. */
function rivalsOf(line: Line, lines: readonly Line[], random: Random): Line[] {
  const others = shuffled(random, lines).filter(
    (other) => other !== line && (line.response === undefined || other.response !== line.response),
  );
  const isPeer = (other: Line): boolean => roleOf(other.by) === roleOf(line.by);
  return [...others.filter(isPeer), ...others.filter((other) => !isPeer(other))];
}

function askAbout(line: Line, ask: 'meaning' | 'when', lines: readonly Line[], random: Random): Question {
  const wrong = rivalsOf(line, lines, random).map((other) => ({ text: other[ask] ?? other.text, fits: other.text }));
  return questionOf(line, ask, line[ask] ?? line.text, wrong, random);
}

function askResponse(line: Line, response: string, lines: readonly Line[], book: Phrasebook, random: Random): Question {
  const heard = rivalsOf(line, lines, random).flatMap((other) =>
    other.response && book.responses.includes(other.response) ? [{ text: other.response, fits: other.text }] : [],
  );
  const unheard = book.responses.filter((text) => !heard.some((option) => option.text === text));
  return questionOf(line, 'response', response, [...heard, ...unheard.map((text) => ({ text }))], random);
}

/** The number that sounds most like this one: thirty for thirteen, and thirteen for thirty. */
function soundAlike(number: number): number {
  const last = number % 100;
  if (last >= 13 && last <= 19) return number - last + (last - 10) * 10;
  return last >= 30 && last % 10 === 0 ? number - last + last / 10 + 10 : number + 10;
}

function mishearings(kind: FigureKind, value: number, random: Random): number[] {
  if (kind === 'number') return [soundAlike(value), ...shuffled(random, [value - 2, value - 1, value + 1, value + 2])];
  const [dollars, cents] = [Math.floor(value / 100), value % 100];
  const alike = soundAlike(dollars) * 100;
  // Two choices are crossed, so that the right sum is not the one that the others have most in common with.
  const other = cents === 0 ? (dollars < 100 ? 10_000 : -10_000) : ((cents + 50) % 100 || 25) - cents;
  return [alike + cents, value + other, alike + cents + other].filter((sum) => sum > 0);
}

function askFigure(kind: FigureKind, value: number, language: Language, random: Random): Question {
  const format = kind === 'number' ? String : formatMoney;
  const wrong = mishearings(kind, value, random).map((other) => ({
    text: format(other),
    fits: figureLine(kind, other, language).text,
  }));
  return questionOf(
    figureLine(kind, value, language),
    kind === 'number' ? 'number' : 'sum',
    format(value),
    wrong,
    random,
  );
}

/**
 * One drill: the players' and the floor's lines first, then a number and two sums, and the dealer's own lines where
 * those are too few. Without `figures`, there are no numbers or sums.
 */
export function makeQuestions(book: Phrasebook, language: Language, figures: boolean, random: Random): Question[] {
  const lines = book.phrases.map((phrase) => lineOf(phrase, language));
  const mixed = shuffled(random, lines);
  const heard = mixed
    .filter(({ response }) => response !== undefined)
    .slice(0, figures ? MOST_HEARD : QUESTIONS)
    .map((line, index) =>
      line.response === undefined || (line.meaning !== undefined && index % 3 === 2)
        ? askAbout(line, 'meaning', lines, random)
        : askResponse(line, line.response, lines, book, random),
    );
  const sums = (figures ? (['number', 'bet', 'pay'] as const) : []).flatMap((kind) =>
    shuffled(random, book.figures[kind])
      .slice(0, 1)
      .map((value) => askFigure(kind, value, language, random)),
  );
  const own = mixed.filter(({ by }) => by === 'dealer');
  const calls = own.slice(0, QUESTIONS - heard.length - sums.length).map((line) => askAbout(line, 'when', own, random));
  return shuffled(random, [...heard, ...sums, ...calls]);
}
