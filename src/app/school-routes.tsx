import type { VNode } from 'preact';
import { lockedSitting } from '../features/exam/attempts/device-lock';
import type { ScreenProps } from '../game-api/screen';
import { lazyPage, Router, type Routes } from '../ui/router';

const SCREENS: Routes<ScreenProps> = {
  school: lazyPage(async () => (await import('../features/school/school-screen')).SchoolScreen),
  join: lazyPage(async () => (await import('../features/join/join-screen')).JoinScreen),
  'my-school': lazyPage(async () => (await import('../features/join/my-school-screen')).MySchoolScreen),
  homework: lazyPage(async () => (await import('../features/homework/homework-screen')).HomeworkScreen),
  room: lazyPage(async () => (await import('../features/room-exam/room-exam-screen')).RoomExamScreen),
  certificate: lazyPage(
    async () => (await import('../features/certificate-check/certificate-check-screen')).CertificateCheckScreen,
  ),
};

/** The screens of a school. They are listed apart, so that the home screen does not carry their files' names. */
export function SchoolRoutes(props: ScreenProps): VNode {
  const name = lockedSitting() === null ? (props.address.path[0] ?? '') : 'room';
  return <Router routes={SCREENS} name={name} props={props} />;
}
