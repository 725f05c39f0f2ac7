import type { VNode } from 'preact';
import { useLoaded } from '../../../../../ui/use-loaded';
import type { HandMove } from './hand-moves';
import './hands-demo.css';

/** A dealer's two hands make one move slowly, in numbered stages. The drawings load when one is first shown. */
export function HandsDemo({ move }: { move: HandMove }): VNode {
  const loaded = useLoaded(() => import('./hands-player'), []);
  if (loaded.status === 'failed') throw loaded.error;
  return (
    <div class="hands-demo" data-hands={move}>
      {loaded.status === 'ready' && <loaded.value.HandsPlayer key={move} move={move} />}
    </div>
  );
}
