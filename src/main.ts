import { h, render } from 'preact';
import { HouseStore } from './records/house-store';
import { RoundStore } from './records/store';
import { App } from './screens/app';
import { startLanguage } from './screens/language';

void startLanguage().then(() => render(h(App, { store: new RoundStore(), houses: new HouseStore() }), document.body));
