import { h, render } from 'preact';
import { HouseStore } from './records/house-store';
import { RoundStore } from './records/store';
import { App } from './screens/app';
import { applyComforts } from './screens/device/comfort';
import { prepareOffline } from './screens/device/offline';
import { startLanguage } from './screens/language';

applyComforts();
void startLanguage().then(() => {
  render(h(App, { store: new RoundStore(), houses: new HouseStore() }), document.body);
  prepareOffline();
});
