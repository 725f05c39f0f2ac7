import type { VNode } from 'preact';
import type { SchoolPageProps } from '../shell/page-props';
import { NewSittingPage } from './new-sitting-page';
import { SittingPage } from './sitting-page';
import { SittingsPage } from './sittings-page';
import './room.css';
import '../../exam/words/en/exam';
import '../../supervisor/words/en/records';
import '../words/en/records-errors';
import '../words/en/room';
import '../words/en/room-errors';

/** `#/school/room`, `room/new/<exam>` and `room/<sitting>`. */
export function RoomPages(props: SchoolPageProps): VNode {
  if (props.id === undefined) return <SittingsPage {...props} />;
  return props.id === 'new' ? <NewSittingPage {...props} /> : <SittingPage {...props} id={props.id} />;
}
