import { addWords, type WordFile } from '../../../../i18n';

export const room = {
  title: 'Exams in a room',
  none: 'This group has had no exam in a room. At a sitting, everyone starts together, each on their own device.',
  state: { open: 'Open', started: 'Started', ended: 'Ended' },
  column: { opened: 'Opened', state: 'State', tablet: 'Device', action: 'Action' },
  new: {
    title: 'New sitting',
    group: 'Group',
    about: 'The exam shows on the home screen of everyone in the group. No clock starts until you start it.',
    open: 'Open the sitting',
    goThere: 'Go to it',
    noExam: 'The school has no exam yet. Make one first.',
  },
  know: {
    title: 'What you should know',
    seed: 'The school judges every move and keeps the clock. But once the exam starts, each device holds the seed that its cards and dice come from, so a programmer could work out the answers. That is why you are in the room.',
    network:
      'A device that loses the network goes on, and sends its moves later. The school waits up to {{minutes}} minutes after the time is up. Each gap shows on the result.',
    plainHttp: 'This school is not on HTTPS, so a device cannot reload the page while it has no network.',
    swap: 'If a device goes flat, give the learner a personal code to join on another. They open the exam there and ask to go on, and you allow the swap here. Their clock does not stop.',
    late: 'You can admit a latecomer after the start. They get the full time.',
  },
  step: {
    empty: 'Nobody is in this group yet. Have the class join first.',
    gather: 'Ask everyone to tap the exam on their home screen.',
    admit: 'Admit only the people whom you can see in the room.',
    start: 'Start the exam when everyone is ready.',
    watch: 'The exam is under way. Each result shows here as soon as it is marked.',
    end: 'Nobody is still working. End the sitting, and review each result.',
    ended: 'This sitting has ended.',
  },
  count: { absent: 'Not here', waiting: 'Waiting', admitted: 'Admitted', running: 'Working', over: 'Finished' },
  tablet: {
    absent: 'Not here',
    loading: 'Loading',
    connected: 'Connected',
    silent: 'No contact for {{length}}',
    asking: 'Another device asks to take over',
    noGaps: 'No gaps',
  },
  stage: { waiting: 'Waiting', admitted: 'Admitted', ended: 'Being marked', filed: 'The result was deleted' },
  item: 'Item {{item}} of {{of}}',
  secondLooks: 'Steps given again',
  timeLeft: '{{length}} left',
  catchingUp: 'Time is up. The device has {{length}} to catch up.',
  otherHouse:
    'The exam uses the house “{{exam}}”, but this group practises in “{{group}}”, which has other rules. A dealer who follows the group’s rules may be marked wrong.',
  outOfDate: 'This list is out of date.',
  own: 'Another supervisor has to proctor you.',
  admit: 'Admit',
  admitAll: 'Admit all who are waiting ({{number}})',
  join: 'Show the class’s code',
  unadmit: 'Undo',
  review: 'Review',
  start: {
    action: 'Start the exam',
    title_one: 'Start the exam for 1 person?',
    title_other: 'Start the exam for {{count}} people?',
    warning: 'Each has one attempt of {{minutes}} min. The clock cannot be paused.',
    silent: 'Admitted, but not connected: {{number}}. Their clocks will start too.',
    waiting: 'Waiting, but not admitted: {{number}}. You can admit them later.',
  },
  late: {
    action: 'Admit and start',
    title: 'Admit {{name}} now?',
    warning: 'Their exam starts at once, and they get the full time.',
  },
  swap: {
    code: 'Swap device',
    action: 'Allow the swap',
    title: 'Move the exam of {{name}} to the other device?',
    warning:
      'Check that the device in their hands says “Tell your supervisor”. The old device stops, and any moves that it has not sent are lost.',
  },
  endOne: { action: 'End', title: 'End the attempt of {{name}}?', warning: 'They cannot start again at this sitting.' },
  end: {
    action: 'End the sitting',
    title: 'End the sitting?',
    warning_zero: 'Nobody can be admitted after this.',
    warning_one: '1 person is still working, and their attempt ends now.',
    warning_other: '{{count}} people are still working, and their attempts end now.',
    unfinished: 'An unfinished attempt that still has time goes on record as abandoned, and cannot pass.',
    silent: 'Devices that are not connected: {{number}}. Any moves that they have not sent are lost.',
  },
  gap: {
    away: 'From {{from}} to {{to}}, the school had no contact with the device.',
    swapped: 'From {{from}} to {{to}}, the device was swapped for another.',
    lost: 'From {{from}} to the end at {{to}}, the school had no contact with the device. Any moves made then are lost.',
    moves_zero: 'No move was made in that time.',
    moves_one: '1 move arrived late.',
    moves_other: '{{count}} moves arrived late.',
    afterEnd: 'The attempt had ended on the device at {{end}}, before it was back in contact.',
    afterTime:
      'The device caught up {{length}} after the time was up. Only its own clock says that those moves were made in time.',
    all_one: '1 gap of {{length}}',
    all_other: '{{count}} gaps, {{length}} in all',
    anySwap: 'Device swapped',
    anyAfterTime: 'Caught up after the time was up',
  },
  record: {
    title: 'Sat in a room',
    opened: '{{name}} opened the sitting on {{date}}. The school judged every move.',
    endedBy: {
      supervisor: 'A supervisor ended this attempt.',
      time: 'The time ran out, and the device did not come back.',
    },
    noGaps: 'The device was in contact the whole time.',
    gaps: 'Gaps, in minutes and seconds from the start',
    sitting: 'See the sitting',
    unread: 'The school could not say whether this result has gaps. Reload the page before you sign it off.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/room': WordFile<'room', typeof room>;
  }
}
addWords('features/school/room', 'room', room);
