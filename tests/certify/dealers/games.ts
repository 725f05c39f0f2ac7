import { writeExam } from '../../../src/certify/exam/exam';
import type { BuiltInExam } from '../../../src/engine/exam';
import type { GameDefinition } from '../../../src/engine/game-definition';
import { DEFAULT_HOUSE as BO_BING_HOUSE } from '../../../src/games/bo-bing/procedure/house';
import { DEFAULT_HOUSE } from '../../../src/games/pai-gow/procedure/house';
import { DEFAULT_HOUSE as SIC_BO_HOUSE } from '../../../src/games/sic-bo/procedure/house';
import { BO_BING, PAI_GOW, SIC_BO } from '../attempts';
import { BO_BING_HABITS } from './bo-bing';
import { PAI_GOW_HABITS } from './pai-gow';
import { SIC_BO_HABITS } from './sic-bo';
import { ExamRoom } from './simulate';

export function roomFor(definition: GameDefinition, house: unknown, name: BuiltInExam): ExamRoom {
  const blueprint = definition.examiner.builtIn(name, house);
  return new ExamRoom(
    writeExam({ id: name, name, game: definition.game.id, house, blueprint, purpose: 'certifying' }),
    definition,
  );
}

export const SIMULATED = [
  { name: 'Pai Gow', definition: PAI_GOW, house: DEFAULT_HOUSE, habits: PAI_GOW_HABITS },
  { name: 'Sic Bo', definition: SIC_BO, house: SIC_BO_HOUSE, habits: SIC_BO_HABITS },
  { name: 'Bo Bing', definition: BO_BING, house: BO_BING_HOUSE, habits: BO_BING_HABITS },
];
