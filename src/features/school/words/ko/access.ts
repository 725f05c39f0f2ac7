export const schoolAccess = {
  "saved": "저장했습니다.",
  "onlyHere": "이 컴퓨터에서만 학교에 접속할 수 있습니다. 태블릿이 접속하려면 학교를 멈춘 뒤 --lan 옵션으로 다시 시작하세요.",
  "groups": {
    "about": "그룹은 한 반 또는 딜러 한 팀입니다. 감독자는 자신이 맡은 그룹만 봅니다.",
    "name": "그룹 이름",
    "people": "인원",
    "language": "언어",
    "supervisors": "감독자",
    "noSupervisors": "아직 감독자가 없습니다. 직원 계정 페이지에서 초대하세요.",
    "new": "새 그룹",
    "make": "그룹 만들기",
    "settings": "그룹 정보",
    "empty": "이 그룹에는 아직 아무도 없습니다.",
    "deleteTitle": "“{{name}}” 그룹을 삭제할까요?",
    "deleteWarning": "그룹의 코드와 숙제도 함께 삭제됩니다. 되돌릴 수 없습니다."
  },
  "join": {
    "title": "{{name}} 참여",
    "open": "학습자 받기",
    "code": "QR 코드",
    "scan": "스캔하거나, 아래 주소를 열고 코드를 입력하세요.",
    "until": {
      "class": "{{date}}까지 쓸 수 있습니다.",
      "personal": "{{date}}까지 한 번만 쓸 수 있습니다."
    },
    "options": "코드 바꾸기 또는 닫기",
    "lasts": "새 코드의 유효 기간",
    "hours": {
      "1": "1시간",
      "24": "1일",
      "168": "1주"
    },
    "newCode": "새 코드 만들기",
    "close": "코드 닫기",
    "closed": "열려 있는 코드가 없습니다",
    "closedAbout": "이미 참여한 사람은 그대로 남습니다. 더 받으려면 코드를 만드세요.",
    "otherAddress": "태블릿이 연결되지 않으면 다른 주소를 써 보세요",
    "plainHttp": "학교가 일반 http로 실행 중입니다. 이 네트워크를 벗어나면 이미 열려 있는 페이지만 계속 작동합니다. 앱을 설치하거나 오프라인에서 열려면 HTTPS가 필요합니다.",
    "manage": "그룹과 코드",
    "next": "다음: 숙제 내기"
  },
  "waiting": {
    "title": "대기 중: {{count}}명",
    "joined": "참여함: {{count}}명",
    "none": "학습자가 참여를 요청하면 이름이 여기에 나타납니다. 아는 사람만 수락하세요.",
    "who": "{{name}} 님은 누구인가요?",
    "choose": "누구인가요?",
    "newPerson": "새 사람",
    "withoutBadge": "새 사람(사번 없이)",
    "line": "명단: {{name}}",
    "getsRecords": "이 태블릿이 {{name}} 님의 기록을 받습니다.",
    "getsRecords_moves": "이 태블릿이 {{name}} 님의 기록을 받고, 이 사람은 이 그룹으로 옮겨집니다.",
    "why": {
      "similar": "명단에 이름이나 사번이 비슷한 사람이 있습니다. 누구인지 고르세요.",
      "hasTablet": "같은 이름으로 이미 참여한 사람이 있습니다. 누가 요청했는지 확인한 뒤 고르세요.",
      "twin": "이름이나 사번이 같은 요청이 또 있습니다. 누가 요청했는지 확인한 뒤 고르세요."
    },
    "admit": "수락",
    "admitAll": "모두 수락",
    "admitReady": "{{count}}명 수락",
    "turnAway": "거절",
    "turnAllAway": "모두 거절",
    "confirm": "다음 학습자는 명단에 있는 사람의 기록을 받습니다"
  },
  "codes": {
    "title": "개인 코드",
    "one": "개인 코드",
    "about": "개인 코드는 태블릿 한 대를 기다림 없이 그 사람으로 로그인시킵니다. {{days}}일 안에 한 번만 쓸 수 있습니다. 새 코드를 만들면 이전 코드는 무효가 됩니다.",
    "missing": "태블릿이 없는 사람용 ({{count}})",
    "everyone": "모든 사람용 ({{count}})",
    "print": "인쇄",
    "shownOnce": "지금 인쇄하세요. 다시 볼 수 없습니다. 코드는 본인에게만 주세요.",
    "link": "링크",
    "linkAbout": "본인에게만 보내세요. 다시 볼 수 없습니다.",
    "unused": "아직 쓰지 않은 코드가 있습니다. {{date}}까지 쓸 수 있습니다.",
    "cancel": "코드 취소"
  },
  "tablets": {
    "title": "태블릿",
    "device": "기기",
    "joined": "참여한 때",
    "seen": "마지막 접속",
    "access": "접속 권한",
    "signedIn": "로그인됨",
    "notJoined": "로그인 안 됨",
    "unknown": "알 수 없는 기기",
    "none": "이 사람으로 로그인된 태블릿이 없습니다.",
    "records": "기록 보기",
    "cutOff": "차단",
    "cutOffTitle": "이 태블릿을 차단할까요?",
    "cutOffWarning": "접속 권한이 즉시 사라집니다. 이미 보낸 기록은 학교에 남습니다. {{name}} 님이 다시 쓰려면 코드가 필요합니다."
  },
  "account": {
    "signOut": "로그아웃",
    "change": "비밀번호 바꾸기",
    "current": "현재 비밀번호",
    "about": "비밀번호를 바꾸면 다른 모든 브라우저에서 로그아웃됩니다.",
    "changed": "비밀번호를 바꿨습니다. 다른 모든 브라우저에서 로그아웃되었습니다."
  },
  "staff": {
    "invite": "초대하기",
    "account": "계정",
    "role": "역할",
    "may": {
      "administrator": "계정을 관리하고 모든 그룹에서 모든 일을 할 수 있습니다.",
      "supervisor": "맡은 그룹을 가르치고 시험하고 승인합니다. 본인은 승인할 수 없습니다.",
      "auditor": "모든 기록을 읽고 내보낼 수 있지만 바꿀 수는 없습니다."
    },
    "state": {
      "active": "사용 중",
      "invited": "비밀번호 미설정",
      "disabled": "사용 중지"
    },
    "ownLine": "명단에 있는 본인(선택)",
    "ownLineAbout": "딜러로서 시험도 본다면 명단에서 본인을 고르세요. 그러면 자기 결과를 승인할 수 없습니다.",
    "makeLink": "링크 만들기",
    "linkFor": "{{name}} 님에게 이 링크를 주세요",
    "linkAbout": "이 링크로 비밀번호를 정합니다. {{days}}일 안에 한 번만 쓸 수 있고 다시 볼 수 없습니다.",
    "done": "완료",
    "enable": "다시 사용",
    "reset": {
      "action": "새 비밀번호 링크",
      "title": "{{name}} 님의 새 링크를 만들까요?",
      "warning": "즉시 로그아웃됩니다. 이전 비밀번호와 링크는 더 이상 쓸 수 없습니다."
    },
    "disable": {
      "action": "사용 중지",
      "title": "{{name}} 님의 계정을 사용 중지할까요?",
      "warning": "즉시 로그아웃되고 다시 로그인할 수 없습니다. 승인 기록은 남습니다. 나중에 다시 사용하게 할 수 있습니다."
    }
  },
  "log": {
    "number": "번호",
    "when": "시각",
    "utc": "시각(UTC)",
    "who": "실행한 사람",
    "kind": "종류",
    "what": "내용",
    "about": "대상",
    "person": "사람",
    "badge": "사번",
    "personId": "사람 식별값",
    "group": "그룹",
    "account": "계정",
    "details": "세부 정보",
    "from": "시작일",
    "until": "종료일",
    "commandLine": "명령줄",
    "gone": "(삭제됨)",
    "none": "일치하는 항목이 없습니다.",
    "newer": "최근 항목",
    "older": "이전 항목",
    "export": {
      "all": "전체를 CSV로 내보내기",
      "found": "일치 항목 내보내기"
    }
  }
};
