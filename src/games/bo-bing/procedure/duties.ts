// TEMPORARY
export { DUTIES, type DutyId } from './phases';
