import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../i18n';
import { Die } from '../../../../ui/dice';
import type { House } from '../../procedure/house';
import { endsGame, gradeOf, nameOfThrow, prizesFor, strengthOf } from '../../rules/throws';
import '../shared/bo-bing.css';

type Faces = readonly number[];

interface ThrowProps {
  readonly side: 'first' | 'second';
  readonly faces: Faces;
  readonly house: House;
  readonly onChange: (faces: Faces) => void;
}

function Throw({ side, faces, house, onChange }: ThrowProps): VNode {
  const [grade, prizes] = [gradeOf(faces, house), prizesFor(faces, house)];
  const verdict = [
    grade ? t('boBing.checker.grade', { grade }) : t('boBing.checker.name', { name: nameOfThrow(faces) }),
    ...(prizes.length > 0 ? [t('boBing.checker.earns', { prizes })] : []),
    ...(endsGame(faces, house) ? [t('boBing.checker.ends')] : []),
  ];
  return (
    <fieldset data-throw={side}>
      <legend>{t(`boBing.checker.${side}`)}</legend>
      {faces.map((face, index) => (
        <button
          key={index}
          type="button"
          aria-label={t('boBing.checker.die', { nth: index + 1, face })}
          onClick={() => onChange(faces.with(index, (face % 6) + 1))}
        >
          <Die face={face} />
        </button>
      ))}
      <p role="status">{verdict.join(' ')}</p>
    </fieldset>
  );
}

/** Names any two throws. If both are zhuangyuans, it says which is higher. */
export function Checker({ house }: { house: House }): VNode {
  const [first, setFirst] = useState<Faces>([6, 6, 6, 6, 6, 3]);
  const [second, setSecond] = useState<Faces>([3, 3, 3, 3, 3, 5]);
  const lead = strengthOf(second, house) - strengthOf(first, house);
  return (
    <div class="bb-checker">
      <p class="quiet">{t('boBing.checker.about')}</p>
      <Throw side="first" faces={first} house={house} onChange={setFirst} />
      <Throw side="second" faces={second} house={house} onChange={setSecond} />
      <p role="status" data-ruling>
        {gradeOf(first) && gradeOf(second) && !endsGame(first, house) && (
          <b>{t(`boBing.checker.${lead > 0 ? 'higher' : lead < 0 ? 'lower' : 'equal'}`)}</b>
        )}
      </p>
    </div>
  );
}
