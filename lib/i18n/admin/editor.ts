import type { ProblemCode } from "../../game/kernel/problem.ts";
import { expeditionProblems } from "../expedition/labels.ts";
import { liveProblems } from "../live/labels.ts";
import { loadoutProblems } from "../loadout/labels.ts";
import { minigamesProblems } from "../minigames/labels.ts";
import { operationsProblems } from "../operations/labels.ts";
import { raidProblems } from "../raid/labels.ts";
import { rankedProblems } from "../rating/labels.ts";
import { relicRunProblems } from "../relic-run/labels.ts";
import { rpgProblems } from "../rpg/labels.ts";
import { storyProblems } from "../story/labels.ts";
import { towerProblems } from "../tower/labels.ts";
import type { Messages } from "../translate.ts";

export const editorMessages = {
  add: { en: "Add", ko: "추가", ja: "追加", zh: "添加" },
  edit: { en: "Edit", ko: "편집", ja: "編集", zh: "编辑" },
  view: { en: "View", ko: "보기", ja: "表示", zh: "查看" },
  remove: { en: "Remove", ko: "삭제", ja: "削除", zh: "移除" },
  removeQuestion: {
    en: "Remove this from your draft? Players notice nothing until you publish.",
    ko: "초안에서 삭제할까요? 게시하기 전에는 플레이어에게 영향이 없습니다.",
    ja: "下書きから削除しますか？公開するまでプレイヤーには影響しません。",
    zh: "要从草稿中移除吗？发布前玩家不受影响。",
  },
  save: { en: "Save to draft", ko: "초안에 저장", ja: "下書きに保存", zh: "保存到草稿" },
  saved: {
    en: "Saved to your draft. Players see it once you publish.",
    ko: "초안에 저장했습니다. 게시하면 플레이어에게 적용됩니다.",
    ja: "下書きに保存しました。公開するとプレイヤーに反映されます。",
    zh: "已保存到草稿，发布后玩家可见。",
  },
  fixFirst: {
    en: "Correct the marked fields first.",
    ko: "표시된 항목을 먼저 고치세요.",
    ja: "印の付いた項目を先に直してください。",
    zh: "请先修正标出的字段。",
  },
  set: { en: "Set: {field}", ko: "{field} 사용", ja: "{field}を設定", zh: "设置{field}" },
  all: { en: "All", ko: "전체", ja: "すべて", zh: "全部" },
  status: { en: "Draft", ko: "초안", ja: "下書き", zh: "草稿" },
  added: { en: "New", ko: "추가됨", ja: "新規", zh: "新增" },
  changed: { en: "Changed", ko: "변경됨", ja: "変更", zh: "已改" },
  faulty: { en: "Problem", ko: "문제", ja: "問題あり", zh: "有问题" },
  shown: {
    en: "{shown} of {total}",
    ko: "{total}개 중 {shown}개",
    ja: "{total}件中{shown}件",
    zh: "{shown} / {total}",
  },
  draftChanges: {
    en: "Changes in your draft: {count}",
    ko: "초안의 변경 사항: {count}",
    ja: "下書きの変更：{count}件",
    zh: "草稿中的更改：{count}",
  },
  review: { en: "Review and publish", ko: "검토 후 게시", ja: "確認して公開", zh: "检查并发布" },
  preview: { en: "Preview", ko: "미리보기", ja: "プレビュー", zh: "预览" },
  pictureHint: {
    en: "PNG, JPEG or WebP, up to {megabytes} MB. It is fitted into a square.",
    ko: "PNG, JPEG, WebP, 최대 {megabytes} MB. 정사각형에 맞춰집니다.",
    ja: "PNG、JPEG、WebP、{megabytes} MBまで。正方形に収めます。",
    zh: "PNG、JPEG 或 WebP，最大 {megabytes} MB，会缩放到正方形内。",
  },
  addBannerOn: {
    en: "New banner on {date}",
    ko: "{date}에 새 배너",
    ja: "{date}に新しいバナー",
    zh: "在 {date} 新建活动",
  },
  previousMonth: { en: "Previous month", ko: "이전 달", ja: "前の月", zh: "上个月" },
  nextMonth: { en: "Next month", ko: "다음 달", ja: "次の月", zh: "下个月" },
  today: { en: "Today", ko: "오늘", ja: "今日", zh: "今天" },
  unsavedQuestion: {
    en: "Your edits are not saved to the draft. Discard them?",
    ko: "수정한 내용이 초안에 저장되지 않았습니다. 버릴까요?",
    ja: "編集内容は下書きに保存されていません。破棄しますか？",
    zh: "修改尚未保存到草稿，要放弃吗？",
  },
} satisfies Messages;

export const publishMessages = {
  live: {
    en: "Version {version} is live.",
    ko: "현재 버전은 {version}입니다.",
    ja: "公開中のバージョンは{version}です。",
    zh: "当前线上版本为 {version}。",
  },
  noChanges: {
    en: "Your draft has no changes.",
    ko: "초안에 변경 사항이 없습니다.",
    ja: "下書きに変更はありません。",
    zh: "草稿没有更改。",
  },
  checks: { en: "Checks", ko: "검사", ja: "チェック", zh: "检查" },
  passed: {
    en: "All checks pass.",
    ko: "모든 검사를 통과했습니다.",
    ja: "すべてのチェックに合格しました。",
    zh: "全部检查通过。",
  },
  changes: { en: "Changes", ko: "변경 사항", ja: "変更点", zh: "更改" },
  field: { en: "Field", ko: "항목", ja: "項目", zh: "字段" },
  before: { en: "Before", ko: "이전", ja: "変更前", zh: "之前" },
  after: { en: "After", ko: "이후", ja: "変更後", zh: "之后" },
  theirs: { en: "Published since", ko: "그사이 게시된 값", ja: "その後の公開値", zh: "他人已发布" },
  mine: { en: "Yours", ko: "내 값", ja: "自分の値", zh: "你的值" },
  conflicts: { en: "Conflicts", ko: "충돌", ja: "競合", zh: "冲突" },
  conflictIntro: {
    en: "Someone has published a change to fields that your draft changes too. Choose which values stay.",
    ko: "내 초안이 바꾸는 항목을 다른 사람이 먼저 바꿔 게시했습니다. 남길 값을 고르세요.",
    ja: "下書きで変更している項目を、別の人が先に変更して公開しました。残す値を選んでください。",
    zh: "有人已发布了对相同字段的更改，请选择保留哪一方的值。",
  },
  keepMine: { en: "Keep mine", ko: "내 값 유지", ja: "自分の値を残す", zh: "保留我的" },
  keepTheirs: { en: "Keep theirs", ko: "게시된 값 유지", ja: "公開値を残す", zh: "保留对方的" },
  publishNow: { en: "Publish now", ko: "지금 게시", ja: "今すぐ公開", zh: "立即发布" },
  blocked: {
    en: "Settle the problems above first.",
    ko: "위의 문제를 먼저 해결하세요.",
    ja: "先に上の問題を解決してください。",
    zh: "请先解决上面的问题。",
  },
  published: {
    en: "Version {version} is published.",
    ko: "버전 {version}을(를) 게시했습니다.",
    ja: "バージョン{version}を公開しました。",
    zh: "版本 {version} 已发布。",
  },
  discard: { en: "Discard draft", ko: "초안 버리기", ja: "下書きを破棄", zh: "丢弃草稿" },
  discardQuestion: {
    en: "Discard every change in your draft?",
    ko: "초안의 모든 변경 사항을 버릴까요?",
    ja: "下書きの変更をすべて破棄しますか？",
    zh: "要丢弃草稿中的全部更改吗？",
  },
  later: { en: "Start at a set time", ko: "정해진 시각에 시작", ja: "日時を指定して開始", zh: "在指定时间生效" },
  schedule: { en: "Schedule", ko: "예약", ja: "予約する", zh: "预约" },
  scheduled: {
    en: "Version {version} is scheduled.",
    ko: "버전 {version}이(가) 예약되었습니다.",
    ja: "バージョン{version}を予約しました。",
    zh: "版本 {version} 已预约。",
  },
} satisfies Messages;

export const problemMessages = {
  ...relicRunProblems,
  ...minigamesProblems,
  ...rpgProblems,
  ...expeditionProblems,
  ...loadoutProblems,
  ...raidProblems,
  ...operationsProblems,
  ...towerProblems,
  ...storyProblems,
  ...liveProblems,
  ...rankedProblems,
  required: { en: "This is needed.", ko: "필수 항목입니다.", ja: "必須です。", zh: "此项必填。" },
  too_small: {
    en: "At least {min}.",
    ko: "{min} 이상이어야 합니다.",
    ja: "{min}以上にしてください。",
    zh: "不得小于 {min}。",
  },
  too_big: {
    en: "At most {max}.",
    ko: "{max} 이하여야 합니다.",
    ja: "{max}以下にしてください。",
    zh: "不得大于 {max}。",
  },
  too_long: {
    en: "At most {max} characters.",
    ko: "{max}자 이하여야 합니다.",
    ja: "{max}文字以内にしてください。",
    zh: "最多 {max} 个字符。",
  },
  invalid: {
    en: "This is not a valid value.",
    ko: "올바른 값이 아닙니다.",
    ja: "正しい値ではありません。",
    zh: "该值无效。",
  },
  duplicate_id: {
    en: "{id} appears twice.",
    ko: "{id} 항목이 중복됩니다.",
    ja: "{id}が重複しています。",
    zh: "{id} 重复。",
  },
  removed_id: {
    en: "{id} has been published, so it can be retired but not removed.",
    ko: "{id} 항목은 이미 게시되어 삭제할 수 없고 종료만 할 수 있습니다.",
    ja: "{id}は公開済みのため削除できません。提供終了にしてください。",
    zh: "{id} 已发布，只能下架，不能移除。",
  },
  fixed_field: {
    en: "Players may own this, so the field cannot change once it is published. Retire the entry and add a new one.",
    ko: "플레이어가 보유하고 있을 수 있어 게시한 뒤에는 이 항목을 바꿀 수 없습니다. 종료하고 새로 추가하세요.",
    ja: "プレイヤーが所持している可能性があるため、公開後はこの項目を変更できません。提供終了にして新しく追加してください。",
    zh: "玩家可能已经拥有，发布后不能更改此字段。请将其下架并另行新增。",
  },
  only_grows: {
    en: "Players may be using all {min}, so the number can only grow.",
    ko: "플레이어가 {min}개를 모두 쓰고 있을 수 있어 늘릴 수만 있습니다.",
    ja: "プレイヤーが{min}個すべてを使っている可能性があるため、増やすことしかできません。",
    zh: "玩家可能已用满 {min} 个，因此只能增加。",
  },
  day_moves: {
    en: "Moving the day's start can reset today's limits and rewards early for everyone. A rollback does not move it back.",
    ko: "하루의 시작을 옮기면 모든 플레이어의 오늘 한도와 보상이 일찍 초기화될 수 있습니다. 롤백해도 되돌아가지 않습니다.",
    ja: "1日の開始を動かすと、全員の今日の上限と報酬が早くリセットされることがあります。ロールバックしても元に戻りません。",
    zh: "更改每日起点可能让所有人今天的上限和奖励提前重置。回滚不会将其改回。",
  },
  unknown_id: {
    en: "There is no “{id}”.",
    ko: "“{id}” 항목이 없습니다.",
    ja: "「{id}」は存在しません。",
    zh: "“{id}”不存在。",
  },
  retired_id: {
    en: "{id} is retired.",
    ko: "{id} 항목은 종료되었습니다.",
    ja: "{id}は提供終了しています。",
    zh: "{id} 已下架。",
  },
  rates_sum: {
    en: "The rates add up to {total}%, not 100%.",
    ko: "확률의 합이 100%가 아니라 {total}%입니다.",
    ja: "確率の合計が100%ではなく{total}%です。",
    zh: "概率合计为 {total}%，而不是 100%。",
  },
  empty_pool: {
    en: "This rarity can be drawn, but it has no cards.",
    ko: "뽑힐 수 있는 등급인데 카드가 없습니다.",
    ja: "抽選対象のレア度ですが、カードがありません。",
    zh: "该稀有度可被抽到，但没有任何卡牌。",
  },
  ends_before_start: {
    en: "The end has to come after the start.",
    ko: "종료는 시작보다 뒤여야 합니다.",
    ja: "終了は開始より後にしてください。",
    zh: "结束时间必须晚于开始时间。",
  },
  banner_overlap: {
    en: "This overlaps banner “{id}” on the same pack.",
    ko: "같은 팩의 “{id}” 배너와 기간이 겹칩니다.",
    ja: "同じパックのバナー「{id}」と期間が重なっています。",
    zh: "与同一卡包的活动“{id}”时间重叠。",
  },
  shares_sum: {
    en: "The shares of one rarity add up to {total}%. They may not pass 100%, and have to reach it if no other card is left.",
    ko: "한 등급의 비중 합이 {total}%입니다. 100%를 넘을 수 없고, 다른 카드가 없으면 100%여야 합니다.",
    ja: "同レア度の割合の合計が{total}%です。100%を超えられず、他のカードがない場合は100%が必要です。",
    zh: "同一稀有度的占比合计为 {total}%。不得超过 100%；若无其他卡牌则须等于 100%。",
  },
  not_in_pack: {
    en: "The pack never gives this card's rarity.",
    ko: "이 팩에서는 이 카드의 등급이 나오지 않습니다.",
    ja: "このパックからはこのレア度が出ません。",
    zh: "该卡包不会开出此稀有度。",
  },
  dependency_off: {
    en: "This needs “{needs}”, which is off.",
    ko: "꺼져 있는 “{needs}” 기능이 필요합니다.",
    ja: "オフになっている「{needs}」が必要です。",
    zh: "需要先开启“{needs}”。",
  },
  uncapped_reward: {
    en: "A reward that can be earned again and again needs a daily cap.",
    ko: "반복해서 받을 수 있는 보상에는 일일 한도가 필요합니다.",
    ja: "繰り返し得られる報酬には1日の上限が必要です。",
    zh: "可重复获得的奖励必须设置每日上限。",
  },
  gainful_loop: {
    en: "Players could print SNS: a draw costs {cost} and dismantles for {worth} on average. Set a daily limit of at most {limit}, raise the price, or pay less for dismantling.",
    ko: "SNS를 무한히 만들 수 있습니다. 1회 뽑기 비용은 {cost}인데 분해하면 평균 {worth}을(를) 받습니다. 일일 한도를 {limit} 이하로 두거나, 가격을 올리거나, 분해 보상을 낮추세요.",
    ja: "SNSを無限に増やせます。1回{cost}で引け、分解すると平均{worth}になります。1日の上限を{limit}以下にするか、価格を上げるか、分解報酬を下げてください。",
    zh: "玩家可以无限刷 SNS：每抽花费 {cost}，分解平均可得 {worth}。请将每日上限设为 {limit} 以内、提高价格或降低分解收益。",
  },
  unknown_picture: {
    en: "This picture has not been uploaded here.",
    ko: "이 서버에 올린 적 없는 그림입니다.",
    ja: "この画像はアップロードされていません。",
    zh: "该图片尚未上传到此服务器。",
  },
  share_too_low: {
    en: "Without a banner this card has {even}% of its rarity. A pick-up may not give it less.",
    ko: "배너가 없을 때 이 카드는 등급 내 {even}%입니다. 픽업 비율이 그보다 낮을 수는 없습니다.",
    ja: "バナーがなくてもこのカードはレア度内で{even}%です。ピックアップでそれより下げることはできません。",
    zh: "没有活动时该卡占其稀有度的 {even}%，概率提升不能低于此值。",
  },
  ten_costs_more: {
    en: "Ten draws cost more than ten single ones. Is that meant?",
    ko: "10연차가 1회 뽑기 열 번보다 비쌉니다. 의도한 값인가요?",
    ja: "10連が単発10回より高くなっています。意図したものですか？",
    zh: "十连比十次单抽更贵，确定如此吗？",
  },
  daily_gain: {
    en: "Buying this pack and dismantling its cards would gain a player {after} SNS a day, up from {before}. Is that meant?",
    ko: "이 팩을 사서 분해하면 하루 {after} SNS를 벌 수 있습니다(기존 {before}). 의도한 값인가요?",
    ja: "このパックを買って分解すると1日{after} SNS増やせます（変更前は{before}）。意図したものですか？",
    zh: "购买此卡包再分解，每天可净赚 {after} SNS（原为 {before}），确定如此吗？",
  },
} satisfies Messages<ProblemCode>;

export const fieldRules = {
  id: {
    en: "Use up to 32 letters, digits and hyphens, starting with a small letter, such as full-moon.",
    ko: "영문 소문자로 시작하는 32자 이내의 영문자, 숫자, 하이픈을 쓰세요. 예: full-moon",
    ja: "小文字で始まる32文字以内の英字、数字、ハイフンにしてください。例：full-moon",
    zh: "请使用以小写字母开头、不超过 32 位的字母、数字和连字符，如 full-moon。",
  },
  percent: {
    en: "Enter a percentage with at most four decimals.",
    ko: "소수점 넷째 자리까지의 백분율을 입력하세요.",
    ja: "小数第4位までの百分率を入力してください。",
    zh: "请输入最多四位小数的百分比。",
  },
  integer: {
    en: "Enter a whole number.",
    ko: "정수를 입력하세요.",
    ja: "整数を入力してください。",
    zh: "请输入整数。",
  },
  time: {
    en: "Enter a date and a time that the clock shows once in this zone.",
    ko: "이 시간대에 한 번만 존재하는 날짜와 시각을 입력하세요.",
    ja: "このタイムゾーンで一度だけ訪れる日時を入力してください。",
    zh: "请输入在该时区只出现一次的日期和时间。",
  },
} satisfies Messages;
