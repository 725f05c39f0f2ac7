import type { Phrase } from '../../../../engine/phrase';
import type { House } from '../../procedure/house';
import { shiftSettingsOf } from '../../procedure/shift-settings';

/** The work of a shift that has one right order. Steps that may change places are joined in one. */
const STEPS = {
  opening: (): string[] => ['clearHands', 'countRack', 'checkSlip', 'sign', 'dropSlip'],
  deck: (): string[] => ['faces', 'backs', 'show', 'wash'],
  buyIn: (house: House): string[] => {
    const { bothSides, callFrom } = shiftSettingsOf(house);
    return [
      bothSides ? 'bothSides' : 'spreadCash',
      callFrom > 0 ? 'callFrom' : 'callChange',
      'proveOut',
      'push',
      'dropCash',
    ];
  },
  colourUp: (house: House): string[] => [
    'offer',
    shiftSettingsOf(house).approveColourUp ? 'callAndWait' : 'callColour',
    'proveBoth',
    'push',
    'rackTheirs',
  ],
  tip: (): string[] => ['onTheFelt', 'signal', 'tipBox'],
  fill: (): string[] => ['proveIn', 'checkSlip', 'sign', 'fileAndRack'],
  credit: (): string[] => ['countOut', 'checkAndSign', 'toSecurity', 'waitForOriginal', 'dropBoth'],
  relief: (): string[] => ['finish', 'handOver', 'stepAway'],
  boxChange: (): string[] => ['countRack', 'checkAndSign', 'oldBox', 'newBox'],
  closing: (): string[] => ['countRack', 'checkAndSign', 'putAway', 'clearAndGo'],
} as const;

export type Routine = keyof typeof STEPS;

export function isRoutine(name: string): name is Routine {
  return name in STEPS;
}

export function stepsOf(routine: Routine, house: House): Phrase[] {
  const { callFrom } = shiftSettingsOf(house);
  return STEPS[routine](house).map((step) => ({ key: `paiGow.shiftStep.${step}`, facts: { callFrom } }));
}
