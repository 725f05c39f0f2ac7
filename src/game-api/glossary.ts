import { tDynamic } from '../i18n';
import type { GlossaryTerm } from '../ui/glossary';

/**
 * Reads a game's glossary from its words, `<words>.glossary.<id>`. An entry's `forms` lists the ways that the term is
 * written, with commas between. A phrase that starts with `!` is one in which it is not that term.
 */
export function glossaryOf(words: string, entries: object): () => GlossaryTerm[] {
  return () =>
    Object.keys(entries).map((id) => {
      const text = (part: string): string => tDynamic(`${words}.glossary.${id}.${part}`);
      const listed = text('forms').split(', ');
      return {
        id,
        term: text('term'),
        meaning: text('meaning'),
        forms: listed.filter((form) => !form.startsWith('!')),
        except: listed.filter((form) => form.startsWith('!')).map((form) => form.slice(1)),
      };
    });
}
