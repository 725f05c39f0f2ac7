import type { VNode } from 'preact';
import type { ScreenProps } from '../../game-api/screen';
import { lazyPage, Router, type Routes } from '../../ui/router';
import './words/en/classroom';

const PAGES: Routes<ScreenProps> = {
  hand: lazyPage(async () => (await import('./hand-page')).HandPage),
  sheet: lazyPage(async () => (await import('./worksheet-page')).WorksheetPage),
};

/** `#/classroom/hand/<cards>` and `#/classroom/sheet/<drill>/<count>/<seed>/<skill>`. */
export function ClassroomScreen(props: ScreenProps): VNode {
  return <Router routes={PAGES} name={props.address.path[1] ?? 'sheet'} props={props} />;
}
