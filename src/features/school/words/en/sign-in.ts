import { addWords, type WordFile } from '../../../../i18n';

export const signIn = {
  title: 'Sign in',
  about: 'For instructors, supervisors and auditors.',
  username: 'Sign-in name',
  password: 'Password',
  newPassword: 'New password',
  passwordRule: 'At least {{min}} characters.',
  show: 'Show',
  hide: 'Hide',
  inClear:
    'Others on this Wi-Fi could read a password that is typed here. If you can, sign in on the computer that runs the school. If not, use a password that you use nowhere else. Running the school on HTTPS ends this risk.',
  forgot:
    'Forgot your password? An administrator can send you a new link. On the school’s computer, this command also makes one:',
  learner: 'I am a learner',
  notSetUp: {
    title: 'This school is not set up yet',
    about: 'When the school started, it printed a link. Open that link to make the administrator.',
  },
  setUp: {
    title: 'Set up your school',
    about: 'You will be its administrator. Next comes the QR code with which your learners join.',
    schoolName: 'Name of the school or casino',
    name: 'Your full name',
    nameNote: 'It is printed on the certificates that you sign.',
    firstGroup: 'Group 1',
    go: 'Start the school',
  },
  choose: {
    title: 'Choose your password',
    about: 'This link is for {{name}}. It works once.',
    go: 'Save and sign in',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/sign-in': WordFile<'signIn', typeof signIn>;
  }
}
addWords('features/school/sign-in', 'signIn', signIn);
