import { MODE_CHOICE, type Choice, type Settings } from '../../game-api/settings';

export const SHIFT_CHOICES: readonly Choice[] = [
  { name: 'shift', values: ['10', '20', '40'], defaultValue: '10' },
  MODE_CHOICE,
];

export const FIRST_SHIFT: Settings = { shift: '10', mode: 'guided' };

/** The learner's own table as a shift, which always has whole rounds and real chips. */
export function shiftSettings(own: Settings, chosen: Settings): Settings {
  return { ...own, extent: 'full', chips: 'real', ...chosen };
}
