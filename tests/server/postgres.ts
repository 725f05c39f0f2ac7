import type { TestProject } from 'vitest/node';
import { startPostgres } from '../../.scripts/postgres.js';

/** Starts one PostgreSQL for all tests of the project. Each test makes its own database there. */
export default async function setUp(project: TestProject) {
  const { url, stop } = await startPostgres({ durable: false });
  project.provide('postgres', url);
  return stop;
}
