import type { ComponentProps, VNode } from 'preact';
import { t } from '../../../../i18n';
import { ErrorPage } from '../../../../ui/error-page';
import { useLoaded } from '../../../../ui/use-loaded';
import type { House } from '../../procedure/house';
import { Rules } from '../round/rules-sheet';
import { isShiftStep } from '../../shift/procedure/topics';
import '../../shift/words/en/rules';

/** The page is made of the lessons' sentences, which a table does not load. */
function LoadedPage({ house }: { house: House }): VNode | null {
  const loaded = useLoaded(() => import('./rules-page'), []);
  if (loaded.status === 'loading') return null;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;
  return <loaded.value.RulesPage house={house} />;
}

/** The Rules sheet. A shift has one more page, which opens first unless the dealer is in a round. */
export function ShiftRules(props: ComponentProps<typeof Rules>): VNode {
  const { house, scenario, advice } = props;
  if (!scenario.shift) return <Rules {...props} />;
  const opensFirst = !advice || advice.step === 'between' || isShiftStep(advice.step);
  return (
    <Rules
      {...props}
      shift={{ label: t('paiGow.screens.shift.tab'), page: <LoadedPage house={house} />, opensFirst }}
    />
  );
}
