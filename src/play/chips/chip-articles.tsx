import { CHIP_IDEAS, isChipsFigure } from '../../engine/chip-ideas';
import type { ChipHouse } from '../../engine/chip-house';
import { chipSetOf } from '../../engine/chips';
import type { Advice } from '../../engine/game';
import type { Article } from '../../game-api/rule-book';
import { say, t, tDynamic } from '../../i18n';
import { ChipsPicture } from './chips-picture';

function taught(house: ChipHouse): Article[] {
  return (['colours', 'mixed', 'prove', 'sizeIn'] as const).flatMap((name) =>
    CHIP_IDEAS[name].ideas(house).map(({ says, figure }) => ({
      id: `chips-${name}`,
      title: t(`chipLesson.${name}.title`),
      text: says.map(say).join(' '),
      ...(name === 'colours' && house.chips ? { sourced: false, custom: true } : { sourced: true }),
      ...((name === 'colours' || name === 'mixed') && { ours: t(`chipLesson.${name}.ours`) }),
      picture: figure && isChipsFigure(figure) && <ChipsPicture figure={figure} set={chipSetOf(house)} />,
    })),
  );
}

/** The rule book's articles on real chips: the lessons' own sentences, and then the game's `rules` for them. */
export function chipArticles(house: ChipHouse, rules: readonly Advice[]): Article[] {
  // The first of the lessons' articles pictures the colours.
  const stated = rules
    .filter(({ id }) => id !== 'chips')
    .map((rule) => ({
      id: `chip-rule-${rule.id}`,
      title: rule.id === 'commissionWays' ? t('chipLesson.commissionWays') : tDynamic(`chipRules.heading.${rule.id}`),
      text: say(rule),
      sourced: rule.id !== 'commissionWays',
      ...(rule.id === 'commissionWays' && rule.facts?.case !== 'any' && { custom: true }),
    }));
  return [...taught(house), ...stated];
}
