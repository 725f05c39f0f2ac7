import { h, render } from 'preact';
import { App } from './screens/app';
import { applyComforts } from './screens/device/comfort';
import { prepareOffline } from './screens/device/offline';
import { houses, rounds } from './storage/device';
import { watchLock } from './screens/exam/lock';
import { startLanguage } from './screens/language';

applyComforts();
void Promise.all([startLanguage(), watchLock()]).then(() => {
  render(h(App, { store: rounds, houses }), document.body);
  prepareOffline();
});
