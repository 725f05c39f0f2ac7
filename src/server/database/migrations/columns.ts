import type { ColumnBuilderCallback } from 'kysely';

export const primary: ColumnBuilderCallback = (column) => column.primaryKey().notNull();
export const required: ColumnBuilderCallback = (column) => column.notNull();

/** A row that goes when its owner goes. */
export function ownedBy(key: `${string}.id`): ColumnBuilderCallback {
  return (column) => column.notNull().references(key).onDelete('cascade');
}
