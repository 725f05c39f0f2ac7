import { ideaOf } from '../../../../engine/course';
import { question, type Idea, type MakeTask } from '../../../../engine/idea';
import type { PaiGowIdeas } from '../../course/ideas';
import type { House } from '../../procedure/house';
import { shiftSettingsOf } from '../../procedure/shift-settings';
import { happensIn } from '../procedure/agenda';
import { LEGAL_AGE } from '../procedure/players';
import { changeAChip, checkSlip, countCash, findMissing, putInOrder, readIdentity } from './tasks';

interface More extends Pick<Idea, 'defines' | 'prepares'> {
  /** Whether the house does this at all. */
  readonly only?: (house: House) => boolean;
  /** The names of more sentences, for this house. */
  readonly adds?: (house: House) => readonly (string | false)[];
}

/** An idea whose words are under `paiGow.shiftIdea.<name>`. */
function idea(name: string, tasks: (house: House) => MakeTask[], { only, adds, ...words }: More = {}): PaiGowIdeas {
  const key = `paiGow.shiftIdea.${name}`;
  return ideaOf(
    (house) => {
      const { callFrom, approveFrom } = shiftSettingsOf(house);
      const facts = { callFrom, approveFrom: approveFrom ?? 0, age: LEGAL_AGE };
      const parts = only?.(house) === false ? [] : ['text', ...(adds?.(house) ?? [])];
      return parts.flatMap((part) => (part ? { key: `${key}.${part}`, title: `${key}.title`, facts } : []));
    },
    (house) => ({ tasks: tasks(house), ...words }),
  );
}

/** An idea whose task is its own question in words. */
function asking(name: string, more?: More): PaiGowIdeas {
  return idea(name, () => [question(`paiGow.shiftIdea.${name}`, 2)], more);
}

const checksDeck = { only: (house: House) => happensIn(house, 'deck') };

export const IDEAS = {
  opening: idea('opening', (house) => [putInOrder('opening', house)], { prepares: ['clearHands', 'dropBox', 'tube'] }),
  wrongCount: idea('wrongCount', (house) => [checkSlip('opener', ['none', 'line', 'line'], house)]),
  deck: idea('deck', (house) => [putInOrder('deck', house)], checksDeck),
  badCard: idea('badCard', () => [findMissing], checksDeck),
  buyIn: idea('buyIn', (house) => [putInOrder('buyIn', house)], { defines: ['buyIn'] }),
  callChange: idea('callChange', (house) => [countCash(house, false)], {
    adds(house) {
      const { callFrom, approveFrom } = shiftSettingsOf(house);
      return [callFrom > 0 && 'from', approveFrom !== null && 'approval'];
    },
  }),
  shortCash: idea('shortCash', (house) => [countCash(house, true)]),
  chequeChange: idea('chequeChange', (house) => [changeAChip(house)], { defines: ['chequeChange'] }),
  colourUp: idea('colourUp', (house) => [putInOrder('colourUp', house)], {
    defines: ['colourUp'],
    adds: (house) => [shiftSettingsOf(house).approveColourUp && 'approval'],
  }),
  notTaken: asking('notTaken', { prepares: ['cage'] }),
  tip: idea('tip', (house) => [putInOrder('tip', house)], { defines: ['toke'], prepares: ['tipBox'] }),
  dealerBet: asking('dealerBet'),
  fill: idea('fill', (house) => [putInOrder('fill', house)], { defines: ['fill'], prepares: ['duplicate'] }),
  wrongFill: idea('wrongFill', (house) => [
    checkSlip('fill', ['none', 'line', 'total'], house),
    checkSlip('fill', ['none', 'table', 'table'], house),
  ]),
  credit: idea('credit', (house) => [putInOrder('credit', house)], { defines: ['credit'] }),
  wrongCredit: idea('wrongCredit', (house) => [checkSlip('credit', ['none', 'table', 'total'], house)]),
  relief: idea('relief', (house) => [putInOrder('relief', house)], { defines: ['relief'] }),
  comeBack: asking('comeBack'),
  boxChange: idea('boxChange', (house) => [putInOrder('boxChange', house)], {
    only: (house) => happensIn(house, 'box-change'),
  }),
  young: idea('young', () => [readIdentity]),
  drunk: asking('drunk'),
  distressed: asking('distressed'),
  closing: idea('closing', (house) => [putInOrder('closing', house)]),
  twoSheets: asking('twoSheets'),
} as const;
