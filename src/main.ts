import { h, render } from 'preact';
import { RoundStore } from './records/store';
import { App } from './screens/app';
import { startLanguage } from './screens/language';

void startLanguage().then(() => render(h(App, { store: new RoundStore() }), document.body));
