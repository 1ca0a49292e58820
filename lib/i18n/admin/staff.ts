import type { Messages } from "../translate.ts";

export const staffMessages = {
  role: { en: "Role", ko: "역할", ja: "役割", zh: "角色" },
  invite: { en: "Invite staff", ko: "운영진 초대", ja: "スタッフを招待", zh: "邀请员工" },
  change: { en: "Change role", ko: "역할 변경", ja: "役割を変更", zh: "更改角色" },
  remove: { en: "Remove", ko: "제외", ja: "削除", zh: "移除" },
  removeIntro: {
    en: "{email} loses the console at once. Their game is untouched.",
    ko: "{email} 계정은 즉시 콘솔을 쓸 수 없게 됩니다. 게임 데이터는 그대로입니다.",
    ja: "{email}はすぐにコンソールを使えなくなります。ゲームのデータはそのままです。",
    zh: "{email} 将立即无法使用控制台，其游戏进度不受影响。",
  },
  onlyOwner: {
    en: "The only owner cannot be changed.",
    ko: "유일한 소유자는 변경할 수 없습니다.",
    ja: "唯一のオーナーは変更できません。",
    zh: "唯一的所有者无法更改。",
  },
  suspended: {
    en: "Suspended: no rights",
    ko: "정지됨: 권한 없음",
    ja: "利用停止中：権限なし",
    zh: "已停用：无权限",
  },
  ownerOnly: {
    en: "Only owners can change the staff.",
    ko: "소유자만 운영진을 변경할 수 있습니다.",
    ja: "スタッフを変更できるのはオーナーだけです。",
    zh: "只有所有者可以更改员工。",
  },
} satisfies Messages;

export const invitationMessages = {
  terms: {
    en: "The first person to accept the link gets the role. It works for {days} days.",
    ko: "링크를 가장 먼저 수락한 사람이 역할을 받습니다. 링크는 {days}일 동안 유효합니다.",
    ja: "リンクを最初に承諾した人に役割が付与されます。有効期間は{days}日です。",
    zh: "最先接受链接的人将获得该角色。链接 {days} 天内有效。",
  },
  create: { en: "Create link", ko: "링크 만들기", ja: "リンクを作成", zh: "创建链接" },
  shownOnce: {
    en: "This link is shown only once. Copy it now, and send it to your colleague alone.",
    ko: "이 링크는 한 번만 표시됩니다. 지금 복사해서 동료 본인에게만 보내세요.",
    ja: "このリンクは一度しか表示されません。今コピーして、本人だけに送ってください。",
    zh: "此链接只显示一次。请立即复制，并只发给该同事本人。",
  },
  open: { en: "Open invitations", ko: "대기 중인 초대", ja: "未使用の招待", zh: "待接受的邀请" },
  none: {
    en: "No invitation is open.",
    ko: "대기 중인 초대가 없습니다.",
    ja: "未使用の招待はありません。",
    zh: "没有待接受的邀请。",
  },
  revoke: { en: "Revoke", ko: "초대 취소", ja: "取り消す", zh: "撤销" },
  signInFirst: {
    en: "You are invited to the staff. Create an account, or sign in with one that you have. If you are asked to confirm your address, open this link again afterwards.",
    ko: "운영진으로 초대받았습니다. 계정을 만들거나 기존 계정으로 로그인하세요. 이메일 확인을 요청받으면 확인을 마친 뒤 이 링크를 다시 여세요.",
    ja: "スタッフに招待されています。アカウントを作成するか、既存のアカウントでログインしてください。メールアドレスの確認を求められた場合は、確認後にこのリンクをもう一度開いてください。",
    zh: "你已受邀成为员工。请创建账号，或使用已有账号登录。如需验证邮箱，请在验证后再次打开此链接。",
  },
  gone: {
    en: "This invitation has been used, was revoked or has expired. Ask an owner for a new link.",
    ko: "이미 사용되었거나 취소 또는 만료된 초대입니다. 소유자에게 새 링크를 요청하세요.",
    ja: "この招待は使用済みか、取り消されたか、期限切れです。オーナーに新しいリンクを依頼してください。",
    zh: "此邀请已被使用、撤销或已过期。请向所有者索取新链接。",
  },
  offered: { en: "Invitation: {role}", ko: "초대: {role}", ja: "招待：{role}", zh: "邀请：{role}" },
  acceptAs: {
    en: "The role goes to {email}.",
    ko: "{email} 계정이 이 역할을 받습니다.",
    ja: "この役割は{email}に付与されます。",
    zh: "该角色将授予 {email}。",
  },
  accept: { en: "Accept the invitation", ko: "초대 수락", ja: "招待を承諾", zh: "接受邀请" },
  member: {
    en: "{email} is on the staff. Role: {role}.",
    ko: "{email} 계정은 운영진입니다. 역할: {role}.",
    ja: "{email}はスタッフです。役割：{role}。",
    zh: "{email} 已是员工。角色：{role}。",
  },
  enter: { en: "Open the console", ko: "콘솔 열기", ja: "コンソールを開く", zh: "打开控制台" },
} satisfies Messages;

export const roleDescriptions = {
  owner: {
    en: "Does everything, and manages the staff.",
    ko: "모든 작업을 하고 운영진을 관리합니다.",
    ja: "すべての操作とスタッフの管理ができます。",
    zh: "可执行所有操作并管理员工。",
  },
  editor: {
    en: "Edits, publishes and rolls back cards, packs and prices.",
    ko: "카드, 팩, 가격을 편집·게시·롤백합니다.",
    ja: "カード、パック、価格の編集・公開・ロールバックができます。",
    zh: "编辑、发布和回滚卡牌、卡包与价格。",
  },
  support: {
    en: "Grants, takes back, suspends, sends mail and switches maintenance.",
    ko: "지급, 회수, 이용 정지, 우편 발송, 점검 전환을 합니다.",
    ja: "付与、回収、利用停止、メール送信、メンテナンスの切り替えができます。",
    zh: "发放、收回、停用账号、发送邮件和切换维护。",
  },
  viewer: {
    en: "Sees everything, as every role does, and changes nothing.",
    ko: "다른 역할처럼 모든 것을 볼 수 있지만 변경은 할 수 없습니다.",
    ja: "ほかの役割と同じくすべて閲覧できますが、変更はできません。",
    zh: "与其他角色一样可查看全部内容，但不能更改。",
  },
} satisfies Messages;
