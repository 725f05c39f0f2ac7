import type { Advice } from '../../../../engine/game';
import type { Facts } from '../../../../engine/phrase';
import type { House } from '../../procedure/house';
import { shiftSettingsOf, USUAL_SHIFT, type ShiftSettings } from '../../procedure/shift-settings';

/** A house's settings for a shift, one sentence for each. */
export function describeShift(house: House): Advice[] {
  const settings = shiftSettingsOf(house);
  return (Object.keys(USUAL_SHIFT) as (keyof ShiftSettings)[]).map((id) => {
    const value = settings[id];
    const isOff = id === 'approveFrom' ? value === null : !value;
    const facts: Facts = isOff ? { case: 'none' } : { sum: Number(value) };
    return { id, step: 'shift', key: `paiGow.house.shiftLine.${id}`, facts };
  });
}
