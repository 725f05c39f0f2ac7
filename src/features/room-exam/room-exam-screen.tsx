import type { VNode } from 'preact';
import type { ScreenProps } from '../../game-api/screen';

export function RoomExamScreen(_props: ScreenProps): VNode {
  return <main />;
}
