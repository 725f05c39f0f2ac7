import { useEffect, useMemo } from 'preact/hooks';
import { go, urlOfPath } from '../address';
import { Loading } from '../parts/trouble';
import { drillAt, todaysDrill } from './drill-sheet';
import { DrillTable } from './drill-table';
import { withStudy } from './with-study';

export const DrillScreen = withStudy(({ study, display, path }) => {
  const sheet = useMemo(() => drillAt(study, path), [study]);
  return <DrillTable study={study} display={display} sheet={sheet} />;
});

/** Today's reviews. With none to do, it goes straight on to what would follow them. */
export const TodayScreen = withStudy(({ study, display }) => {
  const sheet = useMemo(() => todaysDrill(study), [study]);
  const empty = sheet.items.length === 0;
  useEffect(() => {
    if (empty) go(study.nextLesson ? urlOfPath('lesson', study.nextLesson) : urlOfPath('progress'), 'replace');
  }, [empty]);
  return empty ? <Loading /> : <DrillTable study={study} display={display} sheet={sheet} />;
});
