import { glossaryOf } from '../../../../game-api/glossary';
import { glossary as entries } from '../../words/en/glossary';

export const glossary = glossaryOf('sicBo', entries);
