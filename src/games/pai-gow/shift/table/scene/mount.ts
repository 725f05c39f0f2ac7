import { mountFelt } from '../../../../../felt/phaser/mount';
import { shiftTable } from './definition';

// This file brings in Phaser. The definition is apart from it, so that tests can use that without a browser.
export const mountTable = mountFelt(shiftTable);
