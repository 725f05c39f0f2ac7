import { CHIP_IDEAS, isChipsFigure } from '../../engine/chip-ideas';
import type { ChipHouse } from '../../engine/chip-house';
import { chipSetOf } from '../../engine/chips';
import type { Article } from '../../game-api/rule-book';
import { say, t } from '../../i18n';
import { ChipsPicture } from './chips-picture';

/** The rule book's articles on real chips, in the lessons' own sentences. */
export function chipArticles(house: ChipHouse): Article[] {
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
