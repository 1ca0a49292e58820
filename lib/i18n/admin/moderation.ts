import type { NicknameFault } from "../../game/systems/moderation/filter.ts";
import type { Messages } from "../translate.ts";

export const reportMessages = {
  intro: {
    en: "Players with open reports. Open one to read them and act. Nobody is shown who sent a report.",
    ko: "처리되지 않은 신고가 있는 플레이어입니다. 플레이어를 열어 내용을 읽고 조치하세요. 신고자는 누구에게도 표시되지 않습니다.",
    ja: "未対応の通報があるプレイヤーです。開いて内容を読み、対応してください。通報者は誰にも表示されません。",
    zh: "以下玩家有待处理的举报。打开后可查看并处理。举报人不会向任何人显示。",
  },
  seenAs: { en: "Seen as", ko: "당시 닉네임", ja: "当時の名前", zh: "当时昵称" },
  reporters: { en: "Reporters", ko: "신고자 수", ja: "通報者数", zh: "举报人数" },
  where: { en: "Where", ko: "장소", ja: "場所", zh: "位置" },
  outcome: { en: "Outcome", ko: "처리 결과", ja: "対応", zh: "处理结果" },
  open: { en: "Open", ko: "미처리", ja: "未対応", zh: "待处理" },
  close: { en: "Close reports", ko: "신고 종결", ja: "通報を完了にする", zh: "关闭举报" },
  closeIntro: {
    en: "The open reports shown here leave the queue. The player is not told.",
    ko: "여기에 표시된 미처리 신고가 대기열에서 빠집니다. 플레이어에게는 알리지 않습니다.",
    ja: "表示中の未対応の通報を一覧から外します。プレイヤーには通知されません。",
    zh: "此处待处理的举报将移出队列，玩家不会收到通知。",
  },
  past: { en: "Earlier nicknames", ko: "이전 닉네임", ja: "以前のニックネーム", zh: "曾用昵称" },
  locked: { en: "Locked", ko: "잠김", ja: "ロック中", zh: "已锁定" },
  hidden: { en: "Hidden by the filter", ko: "필터로 숨김", ja: "フィルターで非表示", zh: "已被过滤器隐藏" },
  rename: { en: "Reset nickname", ko: "닉네임 재설정", ja: "ニックネームをリセット", zh: "重置昵称" },
  renameIntro: {
    en: "Others see the change at once. The player gets a mail with your reason, and cannot take a removed name again.",
    ko: "다른 플레이어에게 즉시 반영됩니다. 플레이어는 사유가 담긴 우편을 받으며, 삭제된 닉네임은 다시 쓸 수 없습니다.",
    ja: "変更はすぐに反映されます。プレイヤーには理由を記したメールが届き、削除された名前は再び使えません。",
    zh: "更改立即对其他玩家生效。该玩家会收到写有原因的邮件，且不能再使用被移除的昵称。",
  },
  newName: { en: "New nickname", ko: "새 닉네임", ja: "新しいニックネーム", zh: "新昵称" },
  newNameHint: {
    en: "Leave it empty to clear the nickname.",
    ko: "비워 두면 닉네임을 지웁니다.",
    ja: "空欄にするとニックネームを削除します。",
    zh: "留空即清除昵称。",
  },
  lock: {
    en: "The player cannot change it",
    ko: "플레이어가 바꿀 수 없게 잠그기",
    ja: "プレイヤーが変更できないようにする",
    zh: "禁止玩家更改",
  },
  unchanged: {
    en: "Change the nickname or its lock first.",
    ko: "먼저 닉네임이나 잠금을 바꾸세요.",
    ja: "先にニックネームかロックを変更してください。",
    zh: "请先更改昵称或锁定状态。",
  },
  length: { en: "For how long", ko: "기간", ja: "期間", zh: "时长" },
  days: { en: "{days|# day|# days}", ko: "{days}일", ja: "{days}日間", zh: "{days} 天" },
  untilRestored: { en: "Until restored", ko: "해제할 때까지", ja: "解除するまで", zh: "直到恢复" },
  untilTime: { en: "Until a time that I choose", ko: "직접 정한 시각까지", ja: "指定した日時まで", zh: "到指定时间" },
  until: { en: "Until", ko: "종료 시각", ja: "終了日時", zh: "截止时间" },
  changeEnd: { en: "Change the end", ko: "종료 시각 변경", ja: "終了日時を変更", zh: "更改截止时间" },
  noContact: {
    en: "Players are not told whom to write to until you fill in Operator and publish.",
    ko: "‘운영 주체’를 입력하고 게시하기 전에는 플레이어에게 문의처가 안내되지 않습니다.",
    ja: "「運営者」を入力して公開するまで、プレイヤーに問い合わせ先は案内されません。",
    zh: "填写“运营方”并发布前，玩家不会得知联系方式。",
  },
  tryName: { en: "Try a nickname", ko: "닉네임 시험하기", ja: "ニックネームを試す", zh: "测试昵称" },
  tryDraft: {
    en: "It is tried against the lists in your draft.",
    ko: "초안의 목록으로 검사합니다.",
    ja: "下書きのリストで判定します。",
    zh: "按草稿中的列表检查。",
  },
  tryPublished: {
    en: "Shows whether the nickname filter, with its published word lists, would refuse it.",
    ko: "게시된 단어 목록을 기준으로 닉네임 필터가 이 이름을 거부하는지 보여 줍니다.",
    ja: "公開中の単語リストで、ニックネームフィルターがこの名前を拒否するかを表示します。",
    zh: "显示昵称过滤器按已发布的词表是否会拒绝该昵称。",
  },
  passes: {
    en: "This nickname is allowed.",
    ko: "사용할 수 있는 닉네임입니다.",
    ja: "このニックネームは使えます。",
    zh: "该昵称可以使用。",
  },
} satisfies Messages;

export const faultNames = {
  library: {
    en: "Refused: it reads as “{word}”, from the built-in English list.",
    ko: "거부: 기본 영어 목록의 “{word}”(으)로 읽힙니다.",
    ja: "不可：組み込みの英語リストの「{word}」と読めます。",
    zh: "不可用：可读作内置英语列表中的“{word}”。",
  },
  blockedWords: {
    en: "Refused: it reads as the blocked word “{word}”.",
    ko: "거부: 금지어 “{word}”(으)로 읽힙니다.",
    ja: "不可：禁止ワード「{word}」と読めます。",
    zh: "不可用：可读作屏蔽词“{word}”。",
  },
  reservedWords: {
    en: "Refused: it reads as the reserved word “{word}”.",
    ko: "거부: 예약어 “{word}”(으)로 읽힙니다.",
    ja: "不可：予約ワード「{word}」と読めます。",
    zh: "不可用：可读作保留词“{word}”。",
  },
} satisfies Messages<NicknameFault["list"]>;

export const sightingNames = {
  board: { en: "Leaderboard", ko: "순위표", ja: "ランキング", zh: "排行榜" },
  invitation: { en: "Invitation", ko: "초대", ja: "招待", zh: "邀请" },
  live: { en: "Live battle", ko: "라이브 배틀", ja: "ライブバトル", zh: "实时对战" },
  ranked: { en: "Ranked battle", ko: "랭크 배틀", ja: "ランクバトル", zh: "排位对战" },
  history: { en: "Battle history", ko: "배틀 기록", ja: "バトル履歴", zh: "对战记录" },
  code: { en: "Friend code", ko: "친구 코드", ja: "フレンドコード", zh: "好友码" },
  friend: { en: "Friends or requests", ko: "친구 또는 요청", ja: "フレンドまたは申請", zh: "好友或申请" },
} satisfies Messages;

export const reportOutcomeNames = {
  renamed: { en: "Nickname reset", ko: "닉네임 재설정됨", ja: "名前をリセット", zh: "已重置昵称" },
  suspended: { en: "Suspended", ko: "이용 정지", ja: "利用停止", zh: "已停用" },
  closed: { en: "Closed", ko: "종결", ja: "完了", zh: "已关闭" },
} satisfies Messages;
