export const join = {
  "title": "加入学校",
  "noSchool": "此应用副本没有连接学校。请扫描教员的二维码，或打开教员给出的地址。",
  "signsOut": "{{name}} 已在此平板上登录。如果其他人加入，{{name}} 将退出登录。",
  "code": {
    "title": "输入你的代码",
    "about": "可以使用班级代码或你的个人代码。不需要电子邮箱和密码。",
    "label": "代码",
    "go": "继续",
    "staff": "我是教员"
  },
  "ask": {
    "name": "你的姓名",
    "badge": "工号（可不填）",
    "language": "你的语言",
    "go": "申请加入"
  },
  "waiting": {
    "title": "正在等待教员批准",
    "about": "{{name}}，你已申请加入 {{group}}。请保持此页面打开，获准后会自动继续。",
    "cancel": "撤回申请"
  },
  "refused": {
    "title": "你的申请未获批准",
    "about": "请先与教员沟通，然后可以再次申请。",
    "again": "重新开始"
  },
  "enter": {
    "title": "欢迎，{{name}}",
    "about": "你在此平板上的练习会发送到学校，教员可以看到。",
    "go": "加入",
    "notMe": "这不是我",
    "earlier": "此平板上有以前的练习（{{count, grouped}} 条记录）。是你的吗？",
    "earlier_named": "此平板上有“{{learner}}”以前的练习（{{count, grouped}} 条记录）。是你的吗？",
    "mine": "是，一并带上",
    "fresh": "不是，从头开始"
  },
  "mine": {
    "title": "我的学校",
    "notJoined": "你尚未在此平板上加入学校。",
    "welcome": "你已加入。作业会显示在首页。",
    "start": "开始",
    "again": "重新加入",
    "plainHttp": "这所学校使用普通 http。没有网络时，只有已打开的页面能继续使用，所以请不要关闭或刷新。要安装应用，学校需要使用 HTTPS。"
  },
  "sending": {
    "title": "你的练习",
    "done": "你已完成的练习都已发送到学校。",
    "waiting": "尚未发送的记录：{{count, grouped}} 条。它们保存在此平板上，学校可以接收时就会发送。",
    "refused": "学校未接收的记录：{{count, grouped}} 条。它们仍保留在此平板上。",
    "reason": "{{reason}}（{{count, grouped}}）",
    "unknown": "学校给出的原因是“{{code}}”。",
    "now": "立即发送"
  },
  "bring": {
    "title": "你在别处练习过吗？",
    "about": "如果你在其他地址用过本应用，请在那里打开它，在“设置”中保存备份，然后在这里选择该文件。",
    "choose": "选择备份文件",
    "who": "此文件中的哪位学员是你？只会添加该学员的练习。",
    "learner": "{{name}}（{{count, grouped}} 条记录）",
    "none": "此文件中没有可以归入你名下的练习。",
    "done": "已添加记录：{{count, grouped}} 条。"
  },
  "leave": {
    "title": "离开",
    "about": "别人使用此平板之前，请先退出登录。再次登录需要代码。",
    "signOut": {
      "action": "退出登录",
      "title": "从此平板退出登录？",
      "warning": "再次登录需要向教员索取代码。现在无法发送的记录会为你保留。"
    },
    "forGood": {
      "action": "退出学校",
      "title": "退出学校，改为独自练习？",
      "warning": "你的练习会留在此平板上，任何人都能打开。之后不再发送任何记录。学校已有的记录会保留。"
    }
  }
};
