import { addWords, type WordFile } from '../../../../i18n';

export const accessLog = {
  name: {
    schoolSetUp: 'Set-up',
    accountInvited: 'Invitation',
    accountRenamed: 'Account renamed',
    roleChanged: 'Change of role',
    accountDisabled: 'Account disabled',
    accountEnabled: 'Account enabled',
    accountLinked: 'Account linked',
    accountUnlinked: 'Account unlinked',
    passwordReset: 'Password reset',
    passwordChosen: 'New password',
    groupMade: 'New group',
    groupRenamed: 'Group renamed',
    groupDeleted: 'Group deleted',
    supervisorAdded: 'Supervisor added',
    supervisorRemoved: 'Supervisor removed',
    admitted: 'Admission',
    movedOnJoining: 'Moved on joining',
    personalCode: 'Personal code',
    codeCancelled: 'Code cancelled',
    tabletCutOff: 'Device cut off',
  },
  kind: {
    schoolSetUp: 'Set the school up, and became its administrator.',
    accountInvited: 'Invited someone, with the role {{role, word(in: school.role)}}.',
    accountRenamed: 'Renamed an account from “{{from}}” to “{{to}}”.',
    roleChanged: 'Changed a role from {{from, word(in: school.role)}} to {{to, word(in: school.role)}}.',
    accountDisabled: 'Disabled an account.',
    accountEnabled: 'Enabled an account again.',
    accountLinked: 'Linked an account to its own line on the roster.',
    accountUnlinked: 'Unlinked an account from a line on the roster.',
    passwordReset: 'Reset a password, and made a link to choose another.',
    passwordChosen: 'Chose a new password.',
    groupMade: 'Made the group “{{name}}”.',
    groupRenamed: 'Renamed a group from “{{from}}” to “{{to}}”.',
    groupDeleted: 'Deleted the group “{{name}}”.',
    supervisorAdded: 'Gave a group to a supervisor.',
    supervisorRemoved: 'Took a group away from a supervisor.',
    admitted: 'Admitted a device as a new person.',
    movedOnJoining: 'Moved a person into the group that they joined.',
    personalCode: 'Made a personal code.',
    codeCancelled: 'Cancelled a personal code.',
    tabletCutOff: 'Cut a device off.',
    admitted_line: 'Admitted a device as a person on the roster.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/access-log': WordFile<'schoolLog', typeof accessLog>;
  }
}
addWords('features/school/access-log', 'schoolLog', accessLog);
