import type { RuleCode } from "../game/core/refusal.ts";
import { faultMessages } from "./faults.ts";
import { expeditionRefusals } from "./refusals-expedition.ts";
import { growthRefusals } from "./refusals-growth.ts";
import { liveRefusals } from "./refusals-live.ts";
import { loadoutRefusals } from "./refusals-loadout.ts";
import { minigamesRefusals } from "./refusals-minigames.ts";
import { operationsRefusals } from "./refusals-operations.ts";
import { practiceRefusals } from "./refusals-practice.ts";
import { puzzleRefusals } from "./refusals-puzzle.ts";
import { raidRefusals } from "./refusals-raid.ts";
import { relicRunRefusals } from "./refusals-relic-run.ts";
import { routineRefusals } from "./refusals-routine.ts";
import { rpgRefusals } from "./refusals-rpg.ts";
import { storyRefusals } from "./refusals-story.ts";
import { towerRefusals } from "./refusals-tower.ts";
import { workshopRefusals } from "./refusals-workshop.ts";
import type { Messages } from "./translate.ts";

const ruleMessages = {
  ...routineRefusals,
  ...relicRunRefusals,
  ...loadoutRefusals,
  ...minigamesRefusals,
  ...rpgRefusals,
  ...expeditionRefusals,
  ...raidRefusals,
  ...operationsRefusals,
  ...towerRefusals,
  ...storyRefusals,
  ...puzzleRefusals,
  ...liveRefusals,
  ...practiceRefusals,
  ...workshopRefusals,
  ...growthRefusals,
  invalid_request: {
    en: "The request is not valid. Check “{field}”.",
    ko: "요청이 올바르지 않습니다. “{field}” 항목을 확인하세요.",
    ja: "リクエストが正しくありません。「{field}」を確認してください。",
    zh: "请求无效，请检查“{field}”。",
  },
  unknown_pack: {
    en: "That pack is not on sale.",
    ko: "판매 중인 팩이 아닙니다.",
    ja: "そのパックは販売されていません。",
    zh: "该卡包未在销售。",
  },
  unknown_card: {
    en: "There is no card {cardId}.",
    ko: "{cardId}번 카드는 없습니다.",
    ja: "カード{cardId}は存在しません。",
    zh: "不存在 {cardId} 号卡牌。",
  },
  card_not_owned: {
    en: "You do not own card {cardId}.",
    ko: "{cardId}번 카드를 보유하고 있지 않습니다.",
    ja: "カード{cardId}を持っていません。",
    zh: "你还没有 {cardId} 号卡牌。",
  },
  duplicate_card: {
    en: "A deck is five different cards.",
    ko: "덱은 서로 다른 카드 5장이어야 합니다.",
    ja: "デッキは異なる5枚のカードで組みます。",
    zh: "卡组须由五张不同的卡牌组成。",
  },
  insufficient_sns: {
    en: "You need {missing} more SNS.",
    ko: "{missing} SNS가 부족합니다.",
    ja: "SNSがあと{missing}必要です。",
    zh: "还差 {missing} SNS。",
  },
  daily_limit: {
    en: "That would pass today's limit. Left today: {left}.",
    ko: "오늘의 한도를 넘습니다. 남은 횟수: {left}",
    ja: "本日の上限を超えます。残り：{left}",
    zh: "将超出今日上限。今日剩余：{left}",
  },
  stale_terms: {
    en: "This pack's price or odds have changed, and nothing was charged. It now costs {price} SNS, or {tenPrice} for ten.",
    ko: "팩의 가격이나 확률이 바뀌어 결제하지 않았습니다. 현재 가격은 1회 {price} SNS, 10회 {tenPrice} SNS입니다.",
    ja: "パックの価格または確率が変わったため、SNSは消費されていません。現在は1回{price} SNS、10連{tenPrice} SNSです。",
    zh: "该卡包的价格或概率已变更，本次未扣费。现价为单抽 {price} SNS，十连 {tenPrice} SNS。",
  },
  battle_running: {
    en: "Finish or forfeit your current battle first.",
    ko: "진행 중인 배틀을 먼저 끝내거나 기권하세요.",
    ja: "進行中のバトルを終えるか、降参してください。",
    zh: "请先完成或放弃当前对战。",
  },
  no_battle: {
    en: "There is no battle to play.",
    ko: "진행할 배틀이 없습니다.",
    ja: "進行中のバトルはありません。",
    zh: "当前没有对战。",
  },
  stale_move: {
    en: "The battle has moved on in another tab or device.",
    ko: "다른 탭이나 기기에서 배틀이 진행되었습니다.",
    ja: "別のタブまたは端末でバトルが進みました。",
    zh: "对战已在其他标签页或设备上继续。",
  },
  illegal_move: {
    en: "That card cannot go there.",
    ko: "그 카드는 거기에 놓을 수 없습니다.",
    ja: "そのカードはそこに置けません。",
    zh: "这张卡不能放在那里。",
  },
  save_damaged: {
    en: "The save is damaged at “{field}”. It has been left as it is.",
    ko: "저장 데이터의 “{field}” 부분이 손상되었습니다. 데이터는 그대로 두었습니다.",
    ja: "セーブデータの「{field}」が壊れています。データはそのまま残しています。",
    zh: "存档的“{field}”部分已损坏。存档已原样保留。",
  },
  save_too_new: {
    en: "This save is from a newer version of the game. It has been left as it is.",
    ko: "더 새로운 버전에서 만든 저장 데이터입니다. 데이터는 그대로 두었습니다.",
    ja: "新しいバージョンのセーブデータです。データはそのまま残しています。",
    zh: "此存档来自更新版本的游戏。存档已原样保留。",
  },
  feature_off: {
    en: "This is switched off for now.",
    ko: "지금은 이용할 수 없는 기능입니다.",
    ja: "この機能は現在停止中です。",
    zh: "该功能暂时关闭。",
  },
  unknown_edition: {
    en: "Card {cardId} has no such edition.",
    ko: "{cardId}번 카드에는 그런 등급이 없습니다.",
    ja: "カード{cardId}にそのレア度はありません。",
    zh: "{cardId} 号卡牌没有该稀有度。",
  },
  carry_closed: {
    en: "This account has already spent SNS or taken over a guest's game.",
    ko: "이미 SNS를 사용했거나 게스트 게임을 가져온 계정입니다.",
    ja: "このアカウントはすでにSNSを使ったか、ゲストのデータを引き継いでいます。",
    zh: "该账号已使用过 SNS 或已继承过游客进度。",
  },
  stale_carry: {
    en: "What carries over has just changed. Look again, and confirm.",
    ko: "가져올 내용이 방금 바뀌었습니다. 다시 확인해 주세요.",
    ja: "引き継ぐ内容が変わりました。もう一度確認してください。",
    zh: "可继承的内容刚刚发生变化，请重新确认。",
  },
} satisfies Messages<RuleCode>;

const hostMessages = {
  malformed_json: {
    en: "The request's body is not JSON.",
    ko: "요청 본문이 JSON이 아닙니다.",
    ja: "リクエストの本文がJSONではありません。",
    zh: "请求正文不是 JSON。",
  },
  json_required: {
    en: "Send the body as application/json.",
    ko: "본문을 application/json 형식으로 보내세요.",
    ja: "本文はapplication/jsonで送ってください。",
    zh: "请以 application/json 格式发送正文。",
  },
  too_large: {
    en: "That is larger than the limit of {kilobytes} kB.",
    ko: "크기 한도인 {kilobytes} kB를 넘습니다.",
    ja: "サイズの上限（{kilobytes} kB）を超えています。",
    zh: "超过了 {kilobytes} kB 的大小上限。",
  },
  too_deep: {
    en: "The request is nested more than {levels} levels deep.",
    ko: "요청의 중첩이 {levels}단계를 넘습니다.",
    ja: "リクエストの入れ子が{levels}段を超えています。",
    zh: "请求的嵌套超过了 {levels} 层。",
  },
  cross_site: {
    en: "Another site cannot act for you here.",
    ko: "다른 사이트에서 보낸 요청은 받을 수 없습니다.",
    ja: "ほかのサイトからのリクエストは受け付けられません。",
    zh: "不接受来自其他网站的请求。",
  },
  rate_limited: {
    en: "Too many requests. Try again in {seconds} s.",
    ko: "요청이 너무 많습니다. {seconds}초 뒤에 다시 시도하세요.",
    ja: "リクエストが多すぎます。{seconds}秒後にもう一度お試しください。",
    zh: "请求过于频繁，请在 {seconds} 秒后重试。",
  },
  not_found: faultMessages.not_found,
  sign_in_required: {
    en: "Sign in first.",
    ko: "먼저 로그인하세요.",
    ja: "先にログインしてください。",
    zh: "请先登录。",
  },
  forbidden: {
    en: "Your account is not allowed to do this.",
    ko: "이 계정에는 권한이 없습니다.",
    ja: "このアカウントには権限がありません。",
    zh: "你的账号没有此权限。",
  },
  key_reused: {
    en: "That Idempotency-Key was used for a different command.",
    ko: "이 Idempotency-Key는 다른 명령에 이미 사용되었습니다.",
    ja: "このIdempotency-Keyは別のコマンドで使用済みです。",
    zh: "该 Idempotency-Key 已用于其他指令。",
  },
  wrong_token: {
    en: "That set-up token is wrong.",
    ko: "설정 토큰이 올바르지 않습니다.",
    ja: "セットアップトークンが違います。",
    zh: "设置令牌不正确。",
  },
  already_set_up: {
    en: "This game already has an owner.",
    ko: "이 게임에는 이미 소유자가 있습니다.",
    ja: "このゲームにはすでにオーナーがいます。",
    zh: "此游戏已有所有者。",
  },
  stale_config: {
    en: "Someone has published version {version} since you began. Nothing was published.",
    ko: "작업하는 동안 다른 사람이 버전 {version}을(를) 게시했습니다. 아무것도 게시하지 않았습니다.",
    ja: "作業中に別の人がバージョン{version}を公開しました。何も公開されていません。",
    zh: "在你编辑期间，有人发布了版本 {version}。本次未发布任何内容。",
  },
  invalid_config: {
    en: "The checks found problems ({count}). Nothing was published.",
    ko: "검사에서 문제 {count}건이 발견되어 게시하지 않았습니다.",
    ja: "チェックで{count}件の問題が見つかったため、公開していません。",
    zh: "检查发现 {count} 个问题，未发布。",
  },
  stale_draft: {
    en: "Your draft was changed in another tab. It has been reloaded; make this edit again.",
    ko: "다른 탭에서 초안이 바뀌어 다시 불러왔습니다. 이 편집을 다시 해 주세요.",
    ja: "別のタブで下書きが変更されたため再読み込みしました。もう一度編集してください。",
    zh: "草稿已在其他标签页中更改并已重新加载，请再编辑一次。",
  },
  busy: {
    en: "Too much is happening at once. Try again.",
    ko: "요청이 한꺼번에 몰렸습니다. 다시 시도하세요.",
    ja: "操作が集中しています。もう一度お試しください。",
    zh: "同时进行的操作过多，请重试。",
  },
  unavailable: {
    en: "The server could not answer. Try again in a moment.",
    ko: "서버가 응답하지 못했습니다. 잠시 후 다시 시도하세요.",
    ja: "サーバーが応答できませんでした。しばらくしてからお試しください。",
    zh: "服务器未能响应，请稍后重试。",
  },
  already_scheduled: {
    en: "Version {version} is already waiting to start. Cancel it first.",
    ko: "버전 {version}이(가) 이미 예약되어 있습니다. 먼저 취소하세요.",
    ja: "バージョン{version}がすでに予約されています。先に取り消してください。",
    zh: "版本 {version} 已在预约中，请先取消。",
  },
  not_scheduled: {
    en: "That version is not waiting to start.",
    ko: "예약 대기 중인 버전이 아닙니다.",
    ja: "そのバージョンは予約中ではありません。",
    zh: "该版本不在预约中。",
  },
  start_in_past: {
    en: "That time has passed. Nothing was scheduled.",
    ko: "이미 지난 시각입니다. 예약되지 않았습니다.",
    ja: "その時刻は過ぎています。予約されませんでした。",
    zh: "该时间已过，未作预约。",
  },
  bad_picture: {
    en: "That file cannot be read as a picture. Use a PNG, JPEG or WebP.",
    ko: "그림으로 읽을 수 없는 파일입니다. PNG, JPEG, WebP를 사용하세요.",
    ja: "画像として読めないファイルです。PNG、JPEG、WebPを使ってください。",
    zh: "无法将该文件读取为图片，请使用 PNG、JPEG 或 WebP。",
  },
  suspended: {
    en: "This account is suspended. Please contact support.",
    ko: "이용이 정지된 계정입니다. 고객 지원에 문의하세요.",
    ja: "このアカウントは利用停止中です。サポートにお問い合わせください。",
    zh: "此账号已被停用，请联系客服。",
  },
  maintenance: {
    en: "The game is under maintenance.",
    ko: "게임 점검 중입니다.",
    ja: "ただいまメンテナンス中です。",
    zh: "游戏正在维护。",
  },
  unknown_account: {
    en: "There is no such account.",
    ko: "해당 계정이 없습니다.",
    ja: "そのアカウントは存在しません。",
    zh: "没有该账号。",
  },
  unknown_mail: {
    en: "That mail has expired or was withdrawn.",
    ko: "만료되었거나 회수된 우편입니다.",
    ja: "そのメールは期限切れか、取り下げられました。",
    zh: "该邮件已过期或已撤回。",
  },
  expiry_in_past: {
    en: "The expiry time has passed.",
    ko: "만료 시각이 이미 지났습니다.",
    ja: "期限が過去の日時です。",
    zh: "到期时间已过。",
  },
  already_staff: {
    en: "That account is already staff.",
    ko: "이미 운영진인 계정입니다.",
    ja: "すでにスタッフです。",
    zh: "该账号已是员工。",
  },
  last_owner: {
    en: "Make someone else an owner first.",
    ko: "먼저 다른 사람을 소유자로 지정하세요.",
    ja: "先に別の人をオーナーにしてください。",
    zh: "请先将其他人设为所有者。",
  },
  wrong_email: {
    en: "That is not this account's address. Nothing was deleted.",
    ko: "이 계정의 이메일이 아닙니다. 아무것도 삭제되지 않았습니다.",
    ja: "このアカウントのアドレスではありません。何も削除されていません。",
    zh: "这不是该账号的邮箱，未删除任何内容。",
  },
  no_move: {
    en: "There is no move to make: the board is full, or the side to move has no cards.",
    ko: "둘 수 있는 수가 없습니다. 보드가 가득 찼거나 차례인 쪽에 카드가 없습니다.",
    ja: "打てる手がありません。盤面が埋まっているか、手番側にカードがありません。",
    zh: "无棋可走：棋盘已满，或行动方没有卡牌。",
  },
  too_few_cards: {
    en: "This battle cannot be finished. Empty cells: {cells}. Cards in hand: {cards}.",
    ko: "끝까지 진행할 수 없는 배틀입니다. 빈칸은 {cells}개인데 남은 카드는 {cards}장입니다.",
    ja: "このバトルは最後まで進められません。空きマス{cells}に対して手札は{cards}枚です。",
    zh: "这场对战无法下完：有 {cells} 个空格，但手牌只有 {cards} 张。",
  },
  search_limit: {
    en: "This position is too large to solve here. Try again one move later.",
    ko: "이 국면은 너무 복잡해서 풀 수 없습니다. 한 수 진행한 뒤 다시 시도하세요.",
    ja: "この局面は複雑すぎて解析できません。1手進めてからお試しください。",
    zh: "该局面过于复杂，无法求解。请走一步后再试。",
  },
  solver_busy: {
    en: "The solver is busy. Try again in a moment.",
    ko: "분석 요청이 많습니다. 잠시 후 다시 시도하세요.",
    ja: "解析が混み合っています。少し待ってからお試しください。",
    zh: "求解器正忙，请稍后再试。",
  },
} satisfies Messages;

const browserMessages = {
  offline: faultMessages.offline,
  unconfirmed: {
    en: "The connection dropped. Your last action will be completed, once, when it is back.",
    ko: "연결이 끊겼습니다. 연결이 돌아오면 마지막 동작이 한 번만 처리됩니다.",
    ja: "接続が切れました。復旧すると、最後の操作が1回だけ実行されます。",
    zh: "连接已断开。恢复后，上一步操作只会执行一次。",
  },
  storage_failed: {
    en: "This browser's storage is full or blocked, so nothing was changed.",
    ko: "브라우저 저장 공간이 가득 찼거나 차단되어 아무것도 바꾸지 않았습니다.",
    ja: "ブラウザの保存領域がいっぱいか無効のため、何も変更していません。",
    zh: "浏览器存储已满或被禁用，未做任何更改。",
  },
} satisfies Messages;

export const refusalMessages = { ...ruleMessages, ...hostMessages, ...browserMessages };

/** A refusal that the API can send. */
export type ApiCode = RuleCode | keyof typeof hostMessages;
export type RefusalCode = keyof typeof refusalMessages;
