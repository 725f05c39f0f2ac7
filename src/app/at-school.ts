import { startSync } from '../storage/school/sync';

// What runs beside every screen of a page that a school has served.
void startSync();
