import { combine, type Layer } from '../../../../felt/interactive';
import type { TableView } from '../view';
import { dealtCards } from './dealt-cards';
import { generator } from './generator';
import { shoe } from './shoe';
import { shuffler } from './shuffler';
import { stubSearch } from './stub-search';

/** The things that only some houses deal with. */
export function otherProcedures(view: TableView): Layer {
  return combine([shoe, shuffler, generator, dealtCards, stubSearch].map((layer) => layer(view)));
}
