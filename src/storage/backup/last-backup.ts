// TEMPORARY
export { lastBackup, noteBackup } from '../preferences';
