import type { VNode } from 'preact';
import type { ScreenProps } from '../../game-api/screen';

export function CertificateCheckScreen(_props: ScreenProps): VNode {
  return <main />;
}
