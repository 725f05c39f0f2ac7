// Helpers for a game's `setUp`. They are not in `settings.ts`, because the home screen loads that file.
import type { HouseRules, NamedHouse } from '../engine/house';
import { unpackHouse } from '../formats/packed-house';
import { isPacked } from '../formats/packed-parts';
import { oneOf } from './settings';

/** Reads the `house` setting: a packed house, or the name of a built-in one. With no setting, it is the first one. */
export function houseFromSetting<House extends NamedHouse>(
  setting: string | undefined,
  rules: HouseRules<House>,
): House {
  if (setting !== undefined && isPacked(setting)) return unpackHouse(setting, rules);
  const names = Object.keys(rules.builtIn);
  // `oneOf` throws at an unknown name, so `base` is only there for the type checker.
  return rules.builtIn[oneOf('house', setting ?? names[0], names)] ?? rules.base;
}

/** Reads a setting that lists values with commas between them. Repeats are dropped. */
export function someOf<T extends string>(name: string, list: string, allowed: readonly T[]): T[] {
  return [...new Set(list.split(','))].map((value) => oneOf(name, value, allowed));
}

/** The part of a scenario that the `chips` setting asks for. Labels add nothing, so that older rounds stay the same. */
export function chipsFromSetting(chips: string = 'labels'): { readonly chips?: 'real' } {
  return oneOf('chips', chips, ['labels', 'real']) === 'real' ? { chips: 'real' } : {};
}
