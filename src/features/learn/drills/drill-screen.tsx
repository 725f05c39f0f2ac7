import { useEffect, useMemo } from 'preact/hooks';
import { navigate, urlOfPath } from '../../../ui/address';
import { Loading, ErrorPage } from '../../../ui/error-page';
import { useLoaded } from '../../../ui/use-loaded';
import { drillAt, todaysDrill } from './prepare-drill';
import { DrillTable } from './drill-table';
import { withStudy } from '../with-study';

export const DrillScreen = withStudy(({ study, display, path }) => {
  const sheet = useLoaded(() => drillAt(study, path), [study]);
  if (sheet.status === 'loading') return <Loading />;
  if (sheet.status === 'failed') return <ErrorPage error={sheet.error} />;
  return <DrillTable study={study} display={display} sheet={sheet.value} />;
});

/** Today's reviews. With none to do, it goes straight on to what would follow them. */
export const TodayScreen = withStudy(({ study, display }) => {
  const sheet = useMemo(() => todaysDrill(study), [study]);
  const empty = sheet.items.length === 0;
  useEffect(() => {
    if (empty) navigate(study.nextLesson ? urlOfPath('lesson', study.nextLesson) : urlOfPath('progress'), 'replace');
  }, [empty]);
  return empty ? <Loading /> : <DrillTable study={study} display={display} sheet={sheet} />;
});
