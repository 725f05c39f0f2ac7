// TEMPORARY
export { takeUnsaved } from './attempt-saver';
