import { expect, test } from 'vitest';
import { LIES } from '../../../src/engine/dice';
import { restingDice, TRAY_RADIUS } from '../../../src/felt/art/resting-dice';

test.each(LIES)('dice that land %s lie inside the tray, apart, and as the throw says', (lie) => {
  for (let scatter = 0; scatter < 1; scatter += 0.01) {
    const dice = restingDice({ faces: [2, 5, 6], lie, scatter });
    expect(dice.map(({ face }) => face)).toEqual([2, 5, 6]);
    expect(dice.filter(({ z }) => z > 1)).toHaveLength(lie === 'stacked' ? 1 : 0);
    expect(dice.filter(({ tilt }) => tilt !== 0)).toHaveLength(lie === 'cocked' ? 1 : 0);
    for (const [i, die] of dice.entries()) {
      expect(Math.hypot(die.x, die.y) + Math.SQRT1_2).toBeLessThan(TRAY_RADIUS);
      for (const other of dice.slice(i + 1))
        expect(Math.hypot(die.x - other.x, die.y - other.y, die.z - other.z)).toBeGreaterThanOrEqual(1);
    }
  }
});
