import type { VNode } from 'preact';
import type { ScreenProps } from '../../game-api/screen';

export function JoinScreen(_props: ScreenProps): VNode {
  return <main />;
}
