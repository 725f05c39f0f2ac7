// The base styles come first, so that every other style sheet can override them.
import '../ui/base.css';
import { h, render } from 'preact';
import { watchLock } from '../features/exam/attempts/device-lock';
import { isAtSchool } from '../storage/browser/at-school';
import { houses, rounds } from '../storage/device';
import { applyAccessibility } from '../ui/accessibility';
import { App } from './app';
import { GAMES } from './games';
import { startLanguage } from './language';

applyAccessibility();
void Promise.all([startLanguage(), watchLock()]).then(() => {
  render(h(App, { games: GAMES, store: rounds, houses }), document.body);
  // The first screen does not wait for this. If it fails to load, the next visit tries again.
  import('../features/settings/service-worker').then(({ prepareOffline }) => prepareOffline()).catch(() => undefined);
  if (isAtSchool()) void import('./at-school');
});
