import type { HouseKit } from '../../../../screens/house-kit';
import { addWords, t } from '../../../../text';
import { boBing } from '../../../../text/en/bo-bing';
import { frame } from '../../../../text/en/bo-bing/frame';
import { house as words } from '../../../../text/en/bo-bing/house';
import { isTournament, skipsAfterOut, type House } from '../../procedure/house';
import { houseRules } from '../../procedure/house-rules';
import { Card } from './card';
import { Comparison } from './comparison';
import { Editor } from './editor';

addWords('boBing', boBing, 'bo-bing/index');
addWords('', frame, 'bo-bing/frame');
addWords('boBing', words, 'bo-bing/house');

function summarise(house: House): string {
  const { rules, minutes } = house;
  const time = minutes === null ? t('boBing.house.summary.untimed') : t('boBing.house.summary.timed', { minutes });
  const out = t(`boBing.house.summary.${skipsAfterOut(house) ? 'skips' : 'plays'}`);
  return [t(`boBing.house.rules.${rules}`), isTournament(house) ? time : out].join(t('dot'));
}

const kit: HouseKit<House> = { rules: houseRules, summarise, Editor, Comparison, Card };

// The shared screens hand back only houses that came from this kit, which their types cannot say.
export const houseKit = kit as unknown as HouseKit;
