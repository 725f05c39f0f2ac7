import { erasePerson, exportPerson, personHoldings } from '../../school/transfer/routes';
import { handle, type Handler } from '../core/handler';
import { erase } from './erase-person';
import { holdingsOf, personFile } from './export-person';
import { moveInHandlers } from './move-in';

export const handlers: readonly Handler[] = [
  ...moveInHandlers,
  handle(personHoldings, ({ school, params }) => school.snapshot((db) => holdingsOf(db, params.person))),
  handle(exportPerson, async ({ school, params }) => {
    const file = await school.snapshot((db) => personFile(school, db, params.person));
    return new Response(file, { headers: { 'Content-Type': file.type } });
  }),
  handle(erasePerson, ({ school, caller, params }) => erase(school, caller, params.person).then(() => null)),
];
