// The base styles come first, so that every other style sheet can override them.
import '../ui/base.css';
import { render } from 'preact';
import { unpackExam } from '../certify/exam/packed-exam';
import { loadExam } from '../features/exam/attempts/load-exam';
import { Launch } from '../features/exam/scorm/exam-launch';
import { findApi, LmsConnection } from '../features/exam/scorm/lms-connection';
import { LmsErrorPage, LmsScreen } from '../features/exam/scorm/lms-screen';
import { withWords } from '../i18n';
import { rounds } from '../storage/device';
import { GAMES } from './games';
import { startLanguage } from './language';
import '../features/exam/words/en/exam';
import '../features/exam/words/en/errors';

/** If an exam is open in two windows of this browser, the older one has to stop. */
function stopOlderWindows(launch: Launch): void {
  const channel = new BroadcastChannel(`dragon-head ${launch.loaded.exam.id} ${launch.lms.candidate.login ?? ''}`);
  channel.onmessage = () => launch.yieldToOtherWindow();
  channel.postMessage(null);
}

/** The entry point of a SCORM package. It runs one exam, without the rest of the app. */
async function start(): Promise<void> {
  await startLanguage();
  const lms = LmsConnection.connect(findApi(window));
  const packed = document.querySelector<HTMLMetaElement>('meta[name="exam"]')?.content ?? '';
  const launch = new Launch(await withWords(loadExam(GAMES, unpackExam(packed).exam)), lms);
  document.title = launch.loaded.exam.name;
  addEventListener('pagehide', () => launch.leave());
  addEventListener('online', () => launch.sendAgain());
  if (launch.writes) stopOlderWindows(launch);
  render(<LmsScreen launch={launch} store={rounds} />, document.body);
}

start().catch((error: unknown) => render(<LmsErrorPage error={error} />, document.body));
