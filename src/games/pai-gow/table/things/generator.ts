import { boxAt, shift } from '../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import { methodOf } from '../../procedure/method';
import { GENERATOR_PARTS, generatorArt } from '../art/dealing-furniture';
import { generatorAt } from '../layout/dealing-furniture';
import { word, type TableView } from '../view';

export function generator({ state, layout, send, openKeypad }: TableView): Layer {
  if (methodOf(state).number !== 'generator') return EMPTY_LAYER;
  const { number } = state.machine;
  const at = generatorAt(layout);
  return {
    sprites: [{ id: 'generator', art: generatorArt(number, word('print.start')), depth: DEPTH.chips, ...at }],
    things: [
      {
        id: 'generate',
        label: word('thing.generate'),
        box: boxAt(shift(at, GENERATOR_PARTS.button, 0), 60),
        tap: () => send({ type: 'generate' }),
      },
      {
        id: 'display',
        label: word('thing.generator', number === null ? { case: 'dark' } : { number }),
        box: boxAt(shift(at, GENERATOR_PARTS.display, 0), 60),
        tap: openKeypad,
      },
    ],
  };
}
