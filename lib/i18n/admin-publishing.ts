import type { Messages } from "./translate.ts";

export const forecastMessages = {
  title: {
    en: "What it means for players",
    ko: "플레이어에게 미치는 영향",
    ja: "プレイヤーへの影響",
    zh: "对玩家的影响",
  },
  method: {
    en: "Costs are for one copy of a featured card in any edition, from an empty pity counter, at the cheapest price a draw. Days assume that half of the battles are won, and that one full patrol, attendance and every mission are claimed.",
    ko: "비용은 천장 0에서 시작해 가장 싼 1회 가격으로 픽업 카드 1장(에디션 무관)을 얻는 기준입니다. 일수는 배틀의 절반을 이기고 순찰 1회분, 출석, 모든 미션 보상을 받는다고 가정합니다.",
    ja: "費用は、天井カウント0から最安の1回価格でピックアップカードを1枚（エディション不問）得る場合です。日数は、バトルの半分に勝ち、パトロール1回分、ログインボーナス、全ミッションを受け取ると仮定します。",
    zh: "花费按保底计数为零、单抽最低价、获得一张任意版本的提升卡计算。天数假设对战胜负各半，并领取一次满额巡逻、签到和全部任务奖励。",
  },
  unchanged: {
    en: "No rarity's odds and no featured card's cost change.",
    ko: "등급별 확률과 픽업 카드의 비용은 바뀌지 않습니다.",
    ja: "レア度ごとの確率とピックアップカードの費用は変わりません。",
    zh: "各稀有度的概率和提升卡的花费均无变化。",
  },
  battlesPerDay: { en: "Battles a day", ko: "하루 배틀 수", ja: "1日のバトル数", zh: "每日对战次数" },
  effectiveOdds: { en: "Effective odds", ko: "실효 확률", ja: "実効確率", zh: "综合概率" },
  expected: { en: "Expected cost", ko: "기대 비용", ja: "期待費用", zh: "期望花费" },
  unlucky: { en: "Unluckiest 1 in 100", ko: "운 없는 1%", ja: "不運な1%", zh: "最倒霉的 1%" },
  worst: { en: "Worst case", ko: "최악의 경우", ja: "最悪の場合", zh: "最坏情况" },
  days: { en: "Days of play", ko: "필요한 플레이 일수", ja: "必要なプレイ日数", zh: "所需游戏天数" },
  noCeiling: { en: "No ceiling", ko: "상한 없음", ja: "上限なし", zh: "无上限" },
  outOfReach: { en: "Out of reach", ko: "획득 불가", ja: "入手不可", zh: "无法获得" },
  chance: { en: "Chance a draw", ko: "1회당 확률", ja: "1回あたりの確率", zh: "单抽概率" },
} satisfies Messages;

export const historyMessages = {
  intro: {
    en: "Open a version to see what it changed, to roll back to it, or to cancel its schedule.",
    ko: "버전을 열어 변경 내용을 보고, 롤백하거나 예약을 취소할 수 있습니다.",
    ja: "バージョンを開くと、変更内容の確認、ロールバック、予約の取り消しができます。",
    zh: "打开版本可查看改动、回滚或取消预约。",
  },
  versionColumn: { en: "Version", ko: "버전", ja: "バージョン", zh: "版本" },
  version: { en: "Version {version}", ko: "버전 {version}", ja: "バージョン{version}", zh: "版本 {version}" },
  status: { en: "Status", ko: "상태", ja: "状態", zh: "状态" },
  seeded: {
    en: "The game's default content",
    ko: "게임의 기본 콘텐츠",
    ja: "ゲームの初期コンテンツ",
    zh: "游戏默认内容",
  },
  itsChanges: { en: "What it changed", ko: "이 버전의 변경 내용", ja: "このバージョンの変更", zh: "该版本的改动" },
  rollBack: {
    en: "Roll back to version {version}",
    ko: "버전 {version}(으)로 롤백",
    ja: "バージョン{version}に戻す",
    zh: "回滚到版本 {version}",
  },
  rollBackIntro: {
    en: "This publishes its content as a new version. Anything added since is retired and not removed, so players keep what they own.",
    ko: "이 내용을 새 버전으로 게시합니다. 이후 추가된 항목은 삭제되지 않고 단종되므로 플레이어는 가진 것을 그대로 유지합니다.",
    ja: "この内容を新しいバージョンとして公開します。その後に追加されたものは削除ではなく提供終了になり、所持品は残ります。",
    zh: "将其内容发布为新版本。之后新增的内容只会下架而不会删除，玩家已拥有的不受影响。",
  },
  sameAsLive: {
    en: "The live version has the same content.",
    ko: "현재 버전과 내용이 같습니다.",
    ja: "現在のバージョンと同じ内容です。",
    zh: "与当前版本内容相同。",
  },
  cancelSchedule: { en: "Cancel the schedule", ko: "예약 취소", ja: "予約を取り消す", zh: "取消预约" },
  copyToDraft: {
    en: "Copy its changes to my draft",
    ko: "변경 내용을 내 초안으로 복사",
    ja: "変更を下書きにコピー",
    zh: "将改动复制到我的草稿",
  },
  waiting: {
    en: "Version {version} starts on {time}. Publishing before then suspends it; History can copy its changes back to a draft.",
    ko: "버전 {version}이(가) {time}에 시작됩니다. 그 전에 게시하면 예약이 중단되며, 버전 기록에서 변경 내용을 초안으로 되가져올 수 있습니다.",
    ja: "バージョン{version}は{time}に開始します。それより前に公開すると予約は保留になり、履歴から変更を下書きに戻せます。",
    zh: "版本 {version} 将于 {time} 生效。在此之前发布会使其中止；可在历史版本中把改动复制回草稿。",
  },
} satisfies Messages;

export const versionStatusNames = {
  scheduled: { en: "Scheduled", ko: "예약됨", ja: "予約中", zh: "已预约" },
  live: { en: "Live", ko: "적용 중", ja: "公開中", zh: "生效中" },
  past: { en: "Past", ko: "지난 버전", ja: "過去", zh: "已过期" },
  cancelled: { en: "Cancelled", ko: "취소됨", ja: "取消済み", zh: "已取消" },
  suspended: { en: "Suspended", ko: "중단됨", ja: "保留", zh: "已中止" },
} satisfies Messages;
