import { Database } from '../../records/database';
import { LearnerStore } from '../../records/learner-store';
import { RoundStore } from '../../records/store';

export const database = new Database('dragon-head');
export const learners = new LearnerStore(database);
export const rounds = new RoundStore();
