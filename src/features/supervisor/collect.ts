import type { GameUi } from '../../game-api/game-ui';
import { certifyStore } from '../../storage/certify-store';
import { listSittings, removeSitting } from '../../storage/sitting-store';

/** Files the supervised attempts that ended with no one there to hand them back, such as one paused and never resumed. */
export async function fileEndedSittings(games: readonly GameUi[]): Promise<void> {
  if (!(await listSittings()).some(({ attempt }) => attempt.sitting === 'supervised')) return;
  const { listSittingsClosingStale } = await import('../exam/open-sitting');
  for (const { id, result, person } of await listSittingsClosingStale(games)) {
    if (result?.sitting !== 'supervised') continue;
    await certifyStore.file(result, { arrived: 'here', person });
    await removeSitting(id);
  }
}
