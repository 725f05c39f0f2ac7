import type { ScreenProps } from '../../game-api/screen';
import type { Routes } from '../../ui/router';
import { EditExamPage } from './exams/edit-exam-page';
import { ExamsPage } from './exams/exams-page';
import { GiveExamPage } from './exams/give-exam-page';
import { ObservedPage } from './observed/observed-page';
import { ObservingPage } from './observed/observing-page';
import { StartObservingPage } from './observed/start-page';
import { ObservedTestPage } from './observed/test-page';
import { ResultsPage } from './results/results-page';
import { ReviewPage } from './results/review-page';
import { ImportPage } from './roster/import-page';
import { PersonPage } from './roster/person-page';
import { RosterPage } from './roster/roster-page';
import type { SupervisorData } from './shared/supervisor-data';
import '../houses/words/en/houses';
import '../exam/name-fonts.css';
import '../exam/words/en/exam';
import '../houses/houses.css';
import '../learn/page.css';
import './supervisor.css';
import './words/en/supervisor';
import './words/en/records';
import './words/en/observed';
import '../exam/words/en/errors';

export interface RecordPageProps extends ScreenProps {
  readonly data: SupervisorData;
  /** The parts of the path that follow the page's name. */
  readonly id: string | undefined;
  readonly second: string | undefined;
}

/** The pages that have the same name on a device and at a school. */
export const RECORD_PAGES: Routes<RecordPageProps> = {
  roster: RosterPage,
  import: ImportPage,
  person: PersonPage,
  exams: ExamsPage,
  exam: EditExamPage,
  give: ({ data, id, second }) => <GiveExamPage data={data} examId={id} personId={second} />,
  results: ResultsPage,
  result: ({ data, id }) => <ReviewPage data={data} id={id ?? ''} />,
  observed: ObservedPage,
  observe: StartObservingPage,
  observing: ObservingPage,
  'observed-test': ObservedTestPage,
};
