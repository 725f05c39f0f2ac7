// TEMPORARY
export { beginnings } from './phases';
