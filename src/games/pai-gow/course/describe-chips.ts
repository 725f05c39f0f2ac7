export { describeChips } from '../procedure/phases/handling';
