import type { Minigame } from "../../game/modes/minigames/games.ts";
import type { Messages } from "../translate.ts";

export const minigameNames = {
  rush: { en: "Card Rush", ko: "카드러시", ja: "カードラッシュ", zh: "卡牌冲刺" },
  heist: { en: "Card Heist", ko: "카드하이스트", ja: "カードハイスト", zh: "卡牌潜行" },
  tap: { en: "Card Tap", ko: "카드탭", ja: "カードタップ", zh: "卡牌连点" },
  slot: { en: "Card Slot", ko: "카드슬롯", ja: "カードスロット", zh: "卡牌转轮" },
  sorcery: { en: "Card Sorcery", ko: "카드소서리", ja: "カードソーサリー", zh: "卡牌魔法" },
  flip: { en: "Card Flip", ko: "카드플립", ja: "カードフリップ", zh: "卡牌翻翻乐" },
  slide: { en: "Card Slide", ko: "카드슬라이드", ja: "カードスライド", zh: "卡牌滑块" },
  jumper: { en: "Card Jumper", ko: "카드점퍼", ja: "カードジャンパー", zh: "卡牌跳跃" },
} satisfies Messages<Minigame>;

export const minigameMessages = {
  allGames: { en: "All games", ko: "전체 게임", ja: "ゲーム一覧", zh: "全部游戏" },
  best: { en: "Personal best", ko: "최고 기록", ja: "自己ベスト", zh: "个人最佳" },
  payLeft: { en: "Pay left today", ko: "오늘 남은 보상", ja: "本日の残り報酬", zh: "今日剩余奖励" },
  payScale: {
    en: "{score|# point|# points} is a clear and pays {pay} SNS. Pay follows your score, up to {most} SNS a game.",
    ko: "{score}점이면 클리어이며 {pay} SNS를 받습니다. 보상은 점수에 비례하고 한 판에 최대 {most} SNS입니다.",
    ja: "{score}点でクリアとなり{pay} SNSを獲得。報酬はスコアに比例し、1回最大{most} SNSです。",
    zh: "达到 {score} 分即通关，获得 {pay} SNS。奖励随分数增加，每局最多 {most} SNS。",
  },
  capped: {
    en: "Today's pay is used up. Scores and clears still count.",
    ko: "오늘의 보상을 모두 받았습니다. 기록과 클리어는 계속 인정됩니다.",
    ja: "本日の報酬は上限です。記録とクリアは引き続き有効です。",
    zh: "今日奖励已领完。分数和通关仍然有效。",
  },
  number: { en: "{value}", ko: "{value}", ja: "{value}", zh: "{value}" },
  points: { en: "{score|# point|# points}", ko: "{score}점", ja: "{score}点", zh: "{score} 分" },
  seconds: { en: "{seconds}s", ko: "{seconds}초", ja: "{seconds}秒", zh: "{seconds}秒" },
  combo: { en: "Combo {combo}", ko: "콤보 {combo}", ja: "コンボ {combo}", zh: "连击 {combo}" },
  start: { en: "Start", ko: "시작", ja: "スタート", zh: "开始" },
  again: { en: "Play again", ko: "다시 하기", ja: "もう一度", zh: "再玩一次" },
  closed: {
    en: "This game is closed for now.",
    ko: "지금은 이 게임을 할 수 없습니다.",
    ja: "このゲームは現在休止中です。",
    zh: "该游戏暂未开放。",
  },
  pause: { en: "Pause", ko: "일시정지", ja: "一時停止", zh: "暂停" },
  paused: { en: "Paused", ko: "일시정지됨", ja: "一時停止中", zh: "已暂停" },
  resume: { en: "Resume", ko: "계속하기", ja: "再開", zh: "继续" },
  end: { en: "End the game", ko: "게임 끝내기", ja: "ゲームを終了", zh: "结束游戏" },
  endWarning: {
    en: "The game ends here, and pays for your score so far.",
    ko: "게임이 여기서 끝나고, 지금까지의 점수만큼 보상을 받습니다.",
    ja: "ここでゲームを終え、現在のスコアに応じた報酬を受け取ります。",
    zh: "游戏将就此结束，并按当前分数发放奖励。",
  },
  judging: {
    en: "Your game is kept on this device until it has been scored.",
    ko: "채점이 끝날 때까지 이 기기에 게임 기록을 보관합니다.",
    ja: "採点が終わるまで、プレイ記録はこの端末に保存されます。",
    zh: "计分完成前，本局记录会保存在此设备上。",
  },
  cleared: { en: "Clear!", ko: "클리어!", ja: "クリア！", zh: "通关！" },
  over: { en: "Finished", ko: "종료", ja: "終了", zh: "结束" },
  newBest: { en: "New personal best", ko: "최고 기록 경신", ja: "自己ベスト更新", zh: "刷新个人最佳" },
} satisfies Messages;

export const minigameGenres = {
  rush: { en: "Reflexes", ko: "순발력", ja: "反射神経", zh: "反应" },
  heist: { en: "Stealth", ko: "잠입", ja: "潜入", zh: "潜入" },
  tap: { en: "Speed", ko: "연타", ja: "連打", zh: "手速" },
  slot: { en: "Luck", ko: "행운", ja: "運", zh: "运气" },
  sorcery: { en: "Logic", ko: "추리", ja: "推理", zh: "推理" },
  flip: { en: "Memory", ko: "기억력", ja: "記憶", zh: "记忆" },
  slide: { en: "Puzzle", ko: "퍼즐", ja: "パズル", zh: "拼图" },
  jumper: { en: "Timing", ko: "타이밍", ja: "タイミング", zh: "时机" },
} satisfies Messages<Minigame>;

export const minigameHubMessages = {
  best: { en: "Best {best}", ko: "최고 {best}", ja: "ベスト {best}", zh: "最佳 {best}" },
  unsent: { en: "Open to be paid", ko: "열어서 보상 받기", ja: "開いて報酬を受取", zh: "打开领取奖励" },
  closed: { en: "Closed", ko: "휴무", ja: "休止中", zh: "未开放" },
} satisfies Messages;
