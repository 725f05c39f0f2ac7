import { useEffect, useMemo } from 'preact/hooks';
import { navigate, urlOfPath } from '../../../ui/address';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { useLoaded } from '../../../ui/use-loaded';
import { withStudy } from '../with-study';
import { DrillTable } from './drill-table';
import { prepareDrill, todaysDrill, withItems } from './prepare-drill';

export const DrillScreen = withStudy(({ study, display, path }) => {
  const drill = useLoaded(
    async () => withItems(await prepareDrill(study, path), new URLSearchParams(location.search).get('items')),
    [study],
  );
  if (drill.status === 'loading') return <Loading />;
  if (drill.status === 'failed') return <ErrorPage error={drill.error} />;
  return <DrillTable study={study} display={display} drill={drill.value} />;
});

/** Today's reviews. If there are none, it goes to the next lesson or to the progress screen. */
export const TodayScreen = withStudy(({ study, display }) => {
  const drill = useMemo(() => todaysDrill(study), [study]);
  const empty = drill.items.length === 0;
  useEffect(() => {
    if (empty) navigate(study.nextLesson ? urlOfPath('lesson', study.nextLesson) : urlOfPath('progress'), 'replace');
  }, [empty]);
  return empty ? <Loading /> : <DrillTable study={study} display={display} drill={drill} />;
});
