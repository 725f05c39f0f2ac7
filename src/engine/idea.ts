import { rollDice, total } from './dice';
import type { Phrase } from './phrase';
import { between, shuffled, type Random } from './random';

/** A picture, or something to handle. It is plain data, and the game's `Figure` component draws it. */
export interface Figure {
  readonly kind: string;
}

/** Every game has dice, so the lesson's screen draws these itself. */
export interface DiceFigure extends Figure {
  readonly kind: 'dice';
  readonly faces: readonly number[];
}

export function diceFigure(faces: readonly number[]): DiceFigure {
  return { kind: 'dice', faces };
}

/** One answer that can be tapped: words, a picture, or both. */
export interface Option {
  readonly label?: Phrase;
  readonly figure?: Figure;
  readonly right: boolean;
}

/** The thing to do on an idea's screen. Without options, the learner handles the figure, and the game judges that. */
export interface Task {
  readonly ask?: Phrase;
  readonly figure?: Figure;
  readonly options?: readonly Option[];
  /** The reason for the right answer. It shows after any answer. */
  readonly why?: readonly Phrase[];
  /** More of the reason, for a learner who was wrong. */
  readonly more?: readonly Phrase[];
  /** It is different each time, so a learner who missed it is given another. */
  readonly varies?: true;
}

export type MakeTask = (random: Random) => Task;

/** One screen of a lesson. It has tasks of its own, or else the exercise that follows it is the thing to do. */
export interface Idea {
  /** The key of its heading. Without one, the lesson's title is used. */
  readonly title?: string;
  readonly says: readonly Phrase[];
  readonly figure?: Figure;
  readonly tasks?: readonly MakeTask[];
  /** The glossary's ids for the words that its own sentences explain. Any other new word is listed with its meaning. */
  readonly defines?: readonly string[];
  /** Words that the coach is about to use. They are listed too, if they are new. */
  readonly prepares?: readonly string[];
}

/**
 * A question in words. Its text is `<key>.ask`, `.why` and `.right`, and its wrong answers are `.wrong` and, if there
 * are two, `.other`.
 */
export function question(key: string, wrong: 1 | 2, facts: Phrase['facts'] = {}): MakeTask {
  const phrase = (name: string): Phrase => ({ key: `${key}.${name}`, facts });
  const options = ['right', 'wrong', 'other']
    .slice(0, wrong + 1)
    .map((name) => ({ label: phrase(name), right: name === 'right' }));
  return (random) => ({ ask: phrase('ask'), why: [phrase('why')], options: shuffled(random, options) });
}

/** One option for each of these names, in the same order every time. Their words are `<key>.<name>`. */
export function optionsOf<Name extends string | number>(key: string, names: readonly Name[], answer: Name): Option[] {
  return names.map((name) => ({ label: { key: `${key}.${name}` }, right: name === answer }));
}

/** Add up three dice. */
export const addDice: MakeTask = (random) => {
  const faces = rollDice(random, 3);
  const sum = total(faces);
  const first = Math.max(3, Math.min(15, sum - between(random, 0, 3)));
  const numbers = [0, 1, 2, 3].map((step) => first + step);
  return {
    ask: { key: 'lesson.dice.ask' },
    figure: diceFigure(faces),
    options: numbers.map((number) => ({
      label: { key: 'lesson.dice.number', facts: { number } },
      right: number === sum,
    })),
    why: [{ key: 'lesson.dice.why', facts: { faces, number: sum } }],
    varies: true,
  };
};
