import { Database } from './database/database';
import { HouseStore } from './house-store';
import { LearnerStore } from './learners/learner-store';
import { RoundStore } from './rounds/round-store';

/** The page's only connection, which all stores share. */
export const database = new Database('dragon-head');
export const rounds = new RoundStore(database);
export const houses = new HouseStore(database);
export const learners = new LearnerStore(database);

/** It is here so that the home screen need not load the store of exam attempts. */
export function countAttempts(): Promise<number> {
  return database.use((connection) => connection.count('sittings'));
}
