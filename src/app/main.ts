import { h, render } from 'preact';
import { App } from './app';
import { applyComforts } from '../ui/accessibility';
import { prepareOffline } from '../features/settings/offline';
import { houses, rounds } from '../storage/device';
import { watchLock } from '../features/exam/lock';
import { startLanguage } from './language';

applyComforts();
void Promise.all([startLanguage(), watchLock()]).then(() => {
  render(h(App, { store: rounds, houses }), document.body);
  prepareOffline();
});
