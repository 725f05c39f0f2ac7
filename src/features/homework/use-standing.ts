import { fetchedRecords } from '../../storage/school/sync';
import { useLoaded, type Loaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { keptHomework } from './kept-homework';
import { Standing } from './standing';

/** It follows new homework, and work that the learner did on another device. */
export function useStanding(): Loaded<Standing | null> {
  return useLoaded(() => Standing.load(), [useSignalValue(keptHomework), useSignalValue(fetchedRecords)]);
}
