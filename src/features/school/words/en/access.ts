import { addWords, type WordFile } from '../../../../i18n';

export const schoolAccess = {
  "saved": "Saved.",
  "onlyHere": "Only this computer can reach the school. To let tablets in, stop the school and start it again with --lan.",
  "groups": {
    "about": "A group is one class, or one team of dealers. A supervisor sees only their own groups.",
    "name": "Group’s name",
    "people": "People",
    "language": "Language",
    "supervisors": "Supervisors",
    "noSupervisors": "The school has no supervisors yet. Invite one on the page of the staff’s accounts.",
    "new": "New group",
    "make": "Make the group",
    "settings": "About this group",
    "empty": "No one is in this group yet.",
    "deleteTitle": "Delete “{{name}}”?",
    "deleteWarning": "Its code and its homework are deleted too. This cannot be undone."
  },
  "join": {
    "title": "Join {{name}}",
    "open": "Let learners join",
    "code": "QR code",
    "scan": "Scan it, or open this address and type the code:",
    "until": {
      "class": "It works until {{date}}.",
      "personal": "It works once, until {{date}}."
    },
    "options": "Change or close the code",
    "lasts": "A new code works for",
    "hours": {
      "1": "1 hour",
      "24": "1 day",
      "168": "1 week"
    },
    "newCode": "Make a new code",
    "close": "Close the code",
    "closed": "This group has no open code",
    "closedAbout": "Those who have joined stay in. Make a code to let more join.",
    "otherAddress": "If tablets cannot connect, try another address",
    "plainHttp": "The school is on plain http. Away from this network, only a page that is already open goes on working. To install the app or open it offline, the school needs HTTPS.",
    "manage": "Group and codes",
    "next": "Next: set homework"
  },
  "waiting": {
    "title": "Waiting: {{count}}",
    "joined": "Joined: {{count}}",
    "none": "Each learner’s name appears here when they ask to join. Admit only those whom you know.",
    "who": "Who is {{name}}?",
    "choose": "Who is this?",
    "newPerson": "A new person",
    "withoutBadge": "A new person, with no badge",
    "line": "Roster: {{name}}",
    "getsRecords": "This tablet gets the records of {{name}}.",
    "getsRecords_moves": "This tablet gets the records of {{name}}, who moves into this group.",
    "why": {
      "similar": "Someone on the roster has a similar name or badge. Choose who this is.",
      "hasTablet": "Someone of this name has already joined. Make sure who is asking, and then choose.",
      "twin": "Another request has the same name or badge. Make sure who is asking, and then choose."
    },
    "admit": "Admit",
    "admitAll": "Admit all",
    "admitReady": "Admit {{count}}",
    "turnAway": "Refuse",
    "turnAllAway": "Refuse all",
    "confirm": "These learners get the records of people on the roster"
  },
  "codes": {
    "title": "Personal codes",
    "one": "Personal code",
    "about": "A personal code signs one tablet in as that person, with no waiting. It works once, within {{days}} days. A new code replaces their old one.",
    "missing": "For those with no tablet ({{count}})",
    "everyone": "For everyone ({{count}})",
    "print": "Print",
    "shownOnce": "Print these now. They cannot be shown again. Give each code only to its owner.",
    "link": "Link",
    "linkAbout": "Send it only to this person. It cannot be shown again.",
    "unused": "They have a code that is not used yet. It works until {{date}}.",
    "cancel": "Cancel the code"
  },
  "tablets": {
    "title": "Tablets",
    "device": "Device",
    "joined": "Joined",
    "seen": "Last seen",
    "access": "Access",
    "signedIn": "Signed in",
    "notJoined": "Not signed in",
    "unknown": "Unknown device",
    "none": "No tablet is signed in as this person.",
    "records": "Their records",
    "cutOff": "Cut off",
    "cutOffTitle": "Cut this tablet off?",
    "cutOffWarning": "It loses its access at once. What it has sent stays at the school. {{name}} needs a code to use it again."
  },
  "account": {
    "signOut": "Sign out",
    "change": "Change your password",
    "current": "Present password",
    "about": "A new password signs you out of every other browser.",
    "changed": "Your password is changed. Every other browser is signed out."
  },
  "staff": {
    "invite": "Invite someone",
    "account": "Account",
    "role": "Role",
    "may": {
      "administrator": "Manages accounts, and may do everything in every group.",
      "supervisor": "Teaches, examines and signs off their own groups, but never themselves.",
      "auditor": "Reads and exports everything, and changes nothing."
    },
    "state": {
      "active": "Active",
      "invited": "No password yet",
      "disabled": "Disabled"
    },
    "ownLine": "Their own line on the roster (optional)",
    "ownLineAbout": "If they are also examined as a dealer, choose their line. They then cannot sign it off.",
    "makeLink": "Make their link",
    "linkFor": "Give this link to {{name}}",
    "linkAbout": "With it they choose a password. It works once, within {{days}} days, and cannot be shown again.",
    "done": "Done",
    "enable": "Enable",
    "reset": {
      "action": "New password link",
      "title": "Make a new link for {{name}}?",
      "warning": "They are signed out at once. Their old password and any old link stop working."
    },
    "disable": {
      "action": "Disable",
      "title": "Disable the account of {{name}}?",
      "warning": "They are signed out at once, and cannot sign in. Their sign-offs stay. You can enable the account again."
    }
  },
  "log": {
    "number": "Number",
    "when": "When",
    "utc": "Time (UTC)",
    "who": "Done by",
    "kind": "Kind",
    "what": "What was done",
    "about": "About",
    "person": "Person",
    "badge": "Badge",
    "personId": "Person’s key",
    "group": "Group",
    "account": "Account",
    "details": "Details",
    "from": "From",
    "until": "To",
    "commandLine": "The command line",
    "gone": "(deleted)",
    "none": "No entry matches.",
    "newer": "Newer",
    "older": "Older",
    "export": {
      "all": "Export all as CSV",
      "found": "Export the matches"
    }
  }
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/access': WordFile<'schoolAccess', typeof schoolAccess>;
  }
}
addWords('features/school/access', 'schoolAccess', schoolAccess);
