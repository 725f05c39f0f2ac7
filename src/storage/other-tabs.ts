// TEMPORARY
export { watchOtherTabs } from './local-storage';
