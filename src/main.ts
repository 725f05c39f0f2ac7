import { h, render } from 'preact';
import { RoundStore } from './records/store';
import { App } from './screens/app';

render(h(App, { store: new RoundStore() }), document.body);
