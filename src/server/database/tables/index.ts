import type { Kysely } from 'kysely';
import { ACCESS_TABLES, type AccessTables } from './access';
import { CERTIFICATE_TABLES, type CertificateTables } from './certificates';
import { HOMEWORK_TABLES, type HomeworkTables } from './homework';
import { PRACTICE_TABLES, type PracticeTables } from './practice';
import { RECORD_TABLES, type RecordTables } from './records';
import { ROOM_TABLES, type RoomTables } from './room';
import { SCHOOL_TABLES, type SchoolTables } from './school';

export type Tables = SchoolTables &
  AccessTables &
  RecordTables &
  CertificateTables &
  PracticeTables &
  HomeworkTables &
  RoomTables;

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** Every table, each after those that it refers to. */
export const TABLE_NAMES: readonly (keyof Tables)[] = [
  ...SCHOOL_TABLES,
  ...ACCESS_TABLES,
  ...RECORD_TABLES,
  ...CERTIFICATE_TABLES,
  ...PRACTICE_TABLES,
  ...HOMEWORK_TABLES,
  ...ROOM_TABLES,
];
