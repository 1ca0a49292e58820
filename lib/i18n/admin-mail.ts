import type { Messages } from "./translate.ts";

export const mailMessages = {
  compose: { en: "New mail", ko: "새 우편", ja: "新しいメール", zh: "新邮件" },
  toAll: { en: "To all players", ko: "모든 플레이어에게", ja: "すべてのプレイヤーへ", zh: "致全体玩家" },
  toPlayer: { en: "To {email}", ko: "{email}에게", ja: "{email}へ", zh: "致 {email}" },
  forOnePlayer: {
    en: "To write to one player, start from their page under Players.",
    ko: "한 명에게 보내려면 플레이어 메뉴에서 그 플레이어의 페이지를 여세요.",
    ja: "1人に送るには、「プレイヤー」からその人のページを開いてください。",
    zh: "如需写给单个玩家，请从“玩家”中打开其页面。",
  },
  language: { en: "Language of the mail", ko: "우편 언어", ja: "メールの言語", zh: "邮件语言" },
  title: { en: "Title", ko: "제목", ja: "件名", zh: "标题" },
  body: { en: "Message", ko: "본문", ja: "本文", zh: "正文" },
  oneLanguage: {
    en: "One language is enough. A player whose language is missing reads English, or else the first that is filled in.",
    ko: "한 언어만 써도 됩니다. 자기 언어가 없는 플레이어에게는 영어가, 영어도 없으면 작성된 첫 언어가 보입니다.",
    ja: "1言語だけでも構いません。自分の言語がないプレイヤーには英語、なければ最初に記入された言語が表示されます。",
    zh: "填写一种语言即可。缺少玩家的语言时显示英语，否则显示第一种已填写的语言。",
  },
  letExpire: { en: "Let it expire", ko: "만료 기한 두기", ja: "期限を設ける", zh: "设置到期时间" },
  expires: { en: "Expires", ko: "만료", ja: "期限", zh: "到期" },
  futureTime: {
    en: "Enter a time in the future.",
    ko: "미래의 시각을 입력하세요.",
    ja: "未来の日時を入力してください。",
    zh: "请输入将来的时间。",
  },
  alsoLater: {
    en: "Also for accounts created later",
    ko: "나중에 가입하는 계정에도 보내기",
    ja: "今後作成されるアカウントにも送る",
    zh: "也发给之后创建的账号",
  },
  unwritten: {
    en: "Write a title and a message.",
    ko: "제목과 본문을 쓰세요.",
    ja: "件名と本文を入力してください。",
    zh: "请填写标题和正文。",
  },
  unfinished: {
    en: "{language} needs both a title and a message.",
    ko: "{language}: 제목과 본문이 모두 필요합니다.",
    ja: "{language}：件名と本文の両方が必要です。",
    zh: "{language}：标题和正文都需要填写。",
  },
  fixFields: {
    en: "Correct the marked fields.",
    ko: "표시된 항목을 고치세요.",
    ja: "印の付いた項目を修正してください。",
    zh: "请修正标出的字段。",
  },
  review: { en: "Review and send", ko: "확인 후 발송", ja: "確認して送信", zh: "检查并发送" },
  reaches: {
    en: "This goes to every account: {recipients} in all. Each can claim what is attached.",
    ko: "모든 계정({recipients}개)에 발송되며, 각 계정이 첨부를 받을 수 있습니다.",
    ja: "すべてのアカウント（{recipients}件）に届き、それぞれが添付を受け取れます。",
    zh: "将发给全部 {recipients} 个账号，每个账号都可领取附件。",
  },
  reachesLater: {
    en: "This goes to every account, {recipients} so far, and to each new one. Anyone can claim it again with another account.",
    ko: "현재의 모든 계정({recipients}개)과 앞으로 가입할 계정에 발송됩니다. 누구나 계정을 새로 만들어 다시 받을 수 있습니다.",
    ja: "現在のすべてのアカウント（{recipients}件）と今後の新規アカウントに届きます。別のアカウントを作れば誰でも再び受け取れます。",
    zh: "将发给现有的 {recipients} 个账号及今后的每个新账号。任何人都可以用新账号再次领取。",
  },
  send: { en: "Send", ko: "발송", ja: "送信", zh: "发送" },
  sendToAll: { en: "Send to all", ko: "전체 발송", ja: "全員に送信", zh: "发送给全员" },
  sent: { en: "The mail is sent.", ko: "우편을 보냈습니다.", ja: "メールを送信しました。", zh: "邮件已发送。" },
  sentMail: { en: "Sent mail", ko: "보낸 우편", ja: "送信済みメール", zh: "已发邮件" },
  to: { en: "To", ko: "받는 사람", ja: "宛先", zh: "收件人" },
  details: { en: "Details", ko: "상세", ja: "詳細", zh: "详情" },
  open: { en: "Open", ko: "열기", ja: "開く", zh: "打开" },
  withdraw: { en: "Withdraw", ko: "우편 회수", ja: "取り下げる", zh: "撤回" },
  withdrawIntro: {
    en: "Withdrawing takes it out of the inboxes where it is unclaimed, for good. What was claimed stays with the players.",
    ko: "회수하면 아직 받지 않은 우편함에서 사라지며 되돌릴 수 없습니다. 이미 받은 것은 그대로 남습니다.",
    ja: "取り下げると未受け取りの受信箱から消え、元に戻せません。受け取り済みの分はそのまま残ります。",
    zh: "撤回后会从尚未领取的收件箱中永久移除，已领取的内容不受影响。",
  },
  withdrawn: { en: "Withdrawn", ko: "회수됨", ja: "取り下げ済み", zh: "已撤回" },
  expired: { en: "Expired", ko: "만료됨", ja: "期限切れ", zh: "已过期" },
} satisfies Messages;

export const audienceNames = {
  player: { en: "One player", ko: "플레이어 한 명", ja: "プレイヤー1人", zh: "单个玩家" },
  existing: { en: "All existing accounts", ko: "기존 계정 전체", ja: "既存の全アカウント", zh: "全部现有账号" },
  everyone: {
    en: "All accounts, also later ones",
    ko: "이후 가입 포함 전체 계정",
    ja: "今後の分を含む全アカウント",
    zh: "全部账号（含之后创建的）",
  },
} satisfies Messages;
