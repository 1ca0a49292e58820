import type { Messages } from "./translate.ts";

export const staffMessages = {
  role: { en: "Role", ko: "역할", ja: "役割", zh: "角色" },
  add: { en: "Add staff", ko: "운영진 추가", ja: "スタッフを追加", zh: "添加员工" },
  emailHint: {
    en: "Of an existing account. Ask your colleague to confirm that they created it.",
    ko: "이미 있는 계정이어야 합니다. 본인이 만든 계정인지 동료에게 확인하세요.",
    ja: "既存のアカウントに限ります。本人が作成したものか確認してください。",
    zh: "须为已有账号。请向同事确认该账号是其本人创建的。",
  },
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
  ownerOnly: {
    en: "Only owners can change the staff.",
    ko: "소유자만 운영진을 변경할 수 있습니다.",
    ja: "スタッフを変更できるのはオーナーだけです。",
    zh: "只有所有者可以更改员工。",
  },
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
