import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ObservedChange, ObservedTest } from '../../../certify/observation/observed-test';
import { findPerson } from '../../../certify/people/person';
import { t } from '../../../i18n';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { useLoaded } from '../../../ui/use-loaded';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { loadGame, mayDecide, type ExaminedGame, type SupervisorData } from '../shared/supervisor-data';
import { useTask } from '../shared/use-task';

export interface ObservedProps {
  readonly data: SupervisorData;
  readonly game: ExaminedGame;
  /** As it is stored, so whatever a page shows of it is safe from a reload. */
  readonly test: ObservedTest;
  /** The dealer's name and badge. */
  readonly who: string;
  readonly readOnly: boolean;
  readonly busy: boolean;
  readonly failure: string | null;
  /** Changes are queued, and each is made from the test as the one before left it. */
  readonly change: (make: (latest: ObservedTest) => ObservedChange | null) => void;
  /** Goes on once every change has been saved. */
  readonly afterSaving: (next: () => void) => void;
}

type View = ComponentType<ObservedProps>;

function Opened(props: { View: View; data: SupervisorData; game: ExaminedGame; first: ObservedTest }): VNode {
  const { View, data, game, first } = props;
  const { busy, failure, run } = useTask();
  const [test, setTest] = useState(first);
  const latest = useRef(first);
  const show = (next: ObservedTest): void => {
    // A slow read must not replace a newer one.
    if (next.revision > latest.current.revision) setTest((latest.current = next));
  };
  useLayoutEffect(
    () => data.records.watch(() => void data.records.observedTest(first.id).then(show, () => undefined)),
    [],
  );
  const change: ObservedProps['change'] = (make) =>
    run(async () => {
      const wanted = make(latest.current);
      if (wanted) show(await data.records.observe(first.id, wanted));
    });
  const person = findPerson(data.people, test.person);
  const who = person ? nameAndBadge(person) : t('observed.nobody');
  return (
    <View {...{ data, game, test, who, busy, failure, change }} readOnly={!mayDecide(data, person)} afterSaving={run} />
  );
}

/** Makes a page that opens once the observed test with its `id`, and that test's game, have loaded. */
export function withObservedTest(View: View): (props: { data: SupervisorData; id: string | undefined }) => VNode {
  return function ObservedTestLoader({ data, id = '' }): VNode {
    const opened = useLoaded(async () => {
      const first = await data.records.observedTest(id);
      return { first, game: await loadGame(data.games, first.game) };
    }, [id]);
    if (opened.status === 'loading') return <Loading />;
    if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
    return <Opened {...{ View, data }} {...opened.value} />;
  };
}
