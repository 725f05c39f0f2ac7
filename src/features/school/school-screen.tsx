import type { VNode } from 'preact';
import type { ScreenProps } from '../../game-api/screen';

export function SchoolScreen(_props: ScreenProps): VNode {
  return <main />;
}
