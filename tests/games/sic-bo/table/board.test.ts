import { expect, test } from 'vitest';
import { BET_KINDS, spotsOf } from '../../../../src/games/sic-bo/rules/bets';
import { chipPositionIn } from '../../../../src/games/sic-bo/table/layout/chip-position';
import { layOut } from '../../../../src/games/sic-bo/table/layout/layout';
import { MIN_TARGET_SIZE } from '../../../../src/felt/interactive';
import { TABLETS } from './harness';

const CHOICES = Array.from({ length: 2 ** BET_KINDS.length }, (_, bits) =>
  BET_KINDS.filter((_kind, i) => bits & (1 << i)),
).filter((bets) => bets.length >= 2);

test.each(TABLETS.slice(0, 4))(
  'every choice of bets fills the board with full targets at %i by %i',
  (width, height) => {
    const { boardFor, area, unit } = layOut(width, height);
    const faults = CHOICES.flatMap((bets) => {
      const offer = { layout: 'standard', bets } as const;
      const { cells, legends } = boardFor(offer);
      const covered = [...cells, ...legends].reduce((sum, { box }) => sum + box.width * box.height, 0);
      // Only the thin lines between rows are bare.
      const share = covered / (area.width * area.height);
      return [
        cells.length !== spotsOf(offer).length && 'a spot is missing',
        (share < 0.96 || share > 1.0001) && `it covers ${share}`,
        cells.some(({ box }) => Math.min(box.width, box.height) * unit < MIN_TARGET_SIZE - 0.01) && 'a spot is small',
        cells.some((cell) => chipPositionIn(cell).print.height * unit < 21) && 'chips hide a spot',
      ].flatMap((fault) => (fault ? `${bets.join()}: ${fault}` : []));
    });
    expect(faults.slice(0, 5)).toEqual([]);
  },
);
