import { Database } from './database';
import { LearnerStore } from './learner-store';
import { RoundStore } from './round-store';

export const database = new Database('dragon-head');
export const learners = new LearnerStore(database);
export const rounds = new RoundStore();
