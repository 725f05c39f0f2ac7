import { signal } from '@preact/signals-core';
import { useSignalValue } from '../../../ui/use-signal-value';
import type { EveryGroup } from '../shell/group-chooser';

const chosen = signal(false);

/** Whether the lists of records show all groups at once. It lasts from one page to the next. */
export function useEveryGroup(): EveryGroup {
  return { chosen: useSignalValue(chosen), onChange: (next) => void (chosen.value = next) };
}
