export const schoolAccess = {
  "saved": "已保存。",
  "onlyHere": "目前只有这台电脑能访问学校。要让平板访问，请停止学校，再加上 --lan 重新启动。",
  "groups": {
    "about": "班组是一个班级或一队荷官。主管只能看到自己的班组。",
    "name": "班组名称",
    "people": "人数",
    "language": "语言",
    "supervisors": "主管",
    "noSupervisors": "学校还没有主管。请在员工账户页面邀请。",
    "new": "新建班组",
    "make": "创建班组",
    "settings": "班组信息",
    "empty": "此班组还没有人。",
    "deleteTitle": "删除“{{name}}”？",
    "deleteWarning": "其代码和作业也会一并删除，且无法撤销。"
  },
  "join": {
    "title": "加入 {{name}}",
    "open": "让学员加入",
    "code": "二维码",
    "scan": "扫描二维码，或打开此地址并输入代码：",
    "until": {
      "class": "有效期至 {{date}}。",
      "personal": "只能用一次，有效期至 {{date}}。"
    },
    "options": "更换或关闭代码",
    "lasts": "新代码的有效期",
    "hours": {
      "1": "1 小时",
      "24": "1 天",
      "168": "1 周"
    },
    "newCode": "生成新代码",
    "close": "关闭代码",
    "closed": "此班组没有有效的代码",
    "closedAbout": "已加入的人不受影响。要让更多人加入，请生成代码。",
    "otherAddress": "如果平板无法连接，请换一个地址",
    "plainHttp": "学校使用的是普通 http。离开此网络后，只有已打开的页面能继续使用。要安装应用或离线打开，学校需要使用 HTTPS。",
    "manage": "班组与代码",
    "next": "下一步：布置作业"
  },
  "waiting": {
    "title": "等待中：{{count}} 人",
    "joined": "已加入：{{count}} 人",
    "none": "学员申请加入后，姓名会显示在这里。请只批准你认识的人。",
    "who": "{{name}} 是谁？",
    "choose": "这是谁？",
    "newPerson": "新人员",
    "withoutBadge": "新人员（不填工号）",
    "line": "名册：{{name}}",
    "getsRecords": "此平板将获得 {{name}} 的记录。",
    "getsRecords_moves": "此平板将获得 {{name}} 的记录，此人将移入本班组。",
    "why": {
      "similar": "名册中有人的姓名或工号与之相近。请选择这是谁。",
      "hasTablet": "已有同名的人加入。请先确认申请人是谁，再作选择。",
      "twin": "另一份申请的姓名或工号与之相同。请先确认申请人是谁，再作选择。"
    },
    "admit": "批准",
    "admitAll": "全部批准",
    "admitReady": "批准 {{count}} 人",
    "turnAway": "拒绝",
    "turnAllAway": "全部拒绝",
    "confirm": "以下学员将获得名册中人员的记录"
  },
  "codes": {
    "title": "个人代码",
    "one": "个人代码",
    "about": "个人代码可让一台平板直接以此人的身份登录，无需等待。它在 {{days}} 天内只能用一次。新代码会取代旧代码。",
    "missing": "为没有平板的人生成（{{count}}）",
    "everyone": "为所有人生成（{{count}}）",
    "print": "打印",
    "shownOnce": "请现在打印，之后无法再次显示。每个代码只交给本人。",
    "link": "链接",
    "linkAbout": "请只发给本人。之后无法再次显示。",
    "unused": "此人有一个尚未使用的代码，有效期至 {{date}}。",
    "cancel": "作废代码"
  },
  "tablets": {
    "title": "平板",
    "device": "设备",
    "joined": "加入时间",
    "seen": "最近在线",
    "access": "访问权限",
    "signedIn": "已登录",
    "notJoined": "未登录",
    "unknown": "未知设备",
    "none": "没有平板以此人的身份登录。",
    "records": "查看记录",
    "cutOff": "断开",
    "cutOffTitle": "断开这台平板？",
    "cutOffWarning": "它会立即失去访问权限。已发送的记录仍保留在学校。{{name}} 需要代码才能再次使用它。"
  },
  "account": {
    "signOut": "退出登录",
    "change": "修改密码",
    "current": "当前密码",
    "about": "修改密码后，你在其他所有浏览器上都会退出登录。",
    "changed": "密码已修改。其他所有浏览器均已退出登录。"
  },
  "staff": {
    "invite": "邀请人员",
    "account": "账户",
    "role": "角色",
    "may": {
      "administrator": "管理账户，并可在所有班组中执行任何操作。",
      "supervisor": "负责自己班组的教学、考试和签核，但不能签核本人。",
      "auditor": "可查看和导出全部内容，但不能修改。"
    },
    "state": {
      "active": "正常",
      "invited": "尚未设置密码",
      "disabled": "已停用"
    },
    "ownLine": "本人在名册中的记录（可不选）",
    "ownLineAbout": "如果此人也以荷官身份参加考试，请选出其名册记录。这样此人就不能为自己签核。",
    "makeLink": "生成链接",
    "linkFor": "请把此链接交给 {{name}}",
    "linkAbout": "对方用它来设置密码。它在 {{days}} 天内只能用一次，且无法再次显示。",
    "done": "完成",
    "enable": "启用",
    "reset": {
      "action": "新的密码链接",
      "title": "为 {{name}} 生成新链接？",
      "warning": "对方会立即退出登录，旧密码和旧链接都将失效。"
    },
    "disable": {
      "action": "停用",
      "title": "停用 {{name}} 的账户？",
      "warning": "对方会立即退出且无法再登录。其签核记录会保留。你可以再次启用此账户。"
    }
  },
  "log": {
    "number": "序号",
    "when": "时间",
    "utc": "时间（UTC）",
    "who": "操作人",
    "kind": "类型",
    "what": "操作内容",
    "about": "对象",
    "person": "人员",
    "badge": "工号",
    "personId": "人员标识",
    "group": "班组",
    "account": "账户",
    "details": "详细信息",
    "from": "开始日期",
    "until": "结束日期",
    "commandLine": "命令行",
    "gone": "（已删除）",
    "none": "没有匹配的条目。",
    "newer": "较新",
    "older": "较早",
    "export": {
      "all": "全部导出为 CSV",
      "found": "导出匹配项"
    }
  }
};
