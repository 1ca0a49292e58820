import type { Localized } from "../../game/kernel/locale.ts";
import type { Capture } from "../../game/systems/review/capture.ts";
import type { Ground } from "../../game/systems/review/grounds.ts";
import type { Messages } from "../translate.ts";

/** `{their}` is the side that did not move. `{how}` is the two numbers, or the special rule. */
export const groundMessages = {
  exposed: {
    en: "This left {victim}'s {defence} facing {their} {attack}.",
    ko: "{victim}의 {defence} 면이 {their} {attack} 면에 노출되었습니다.",
    ja: "{victim}の{defence}を{their}{attack}にさらしました。",
    zh: "这让{victim}的 {defence} 暴露在{their} {attack} 面前。",
  },
  exposedToRule: {
    en: "This let {their} {attacker} take {victim} with {how}.",
    ko: "{their} {attacker} 카드가 {how} 규칙으로 {victim} 카드를 뺏을 수 있게 되었습니다.",
    ja: "{their}{attacker}に{how}で{victim}を取る隙を与えました。",
    zh: "这让{their}{attacker}能用{how}夺走{victim}。",
  },
  missed: {
    en: "This missed taking {victim} with {attacker} ({how}).",
    ko: "{attacker} 카드로 {victim} 카드를 뺏을 기회({how})를 놓쳤습니다.",
    ja: "{attacker}で{victim}を取る手（{how}）を逃しました。",
    zh: "错过了用{attacker}夺走{victim}的机会（{how}）。",
  },
  lostForGood: {
    en: "With best play {their} {attacker} takes {victim} ({how}) and keeps it.",
    ko: "최선으로 두면 {their} {attacker} 카드가 {victim} 카드를 뺏어({how}) 끝까지 지킵니다.",
    ja: "最善なら{their}{attacker}が{victim}を取り（{how}）、最後まで守ります。",
    zh: "最佳应对下，{their}{attacker}会夺走{victim}（{how}）并守到最后。",
  },
  spent: {
    en: "This spent {attacker} too early: at move {number} it could take {victim} ({how}).",
    ko: "{attacker} 카드를 너무 일찍 냈습니다. {number}수에 {victim} 카드를 뺏을 수 있었습니다({how}).",
    ja: "{attacker}を出すのが早すぎました。{number}手目に{victim}を取れました（{how}）。",
    zh: "{attacker}出得太早：留到第 {number} 步可夺走{victim}（{how}）。",
  },
  unprepared: {
    en: "A best move lets {attacker} take {victim} for good at move {number} ({how}).",
    ko: "최선의 수였다면 {number}수에 {attacker} 카드로 {victim} 카드를 뺏어({how}) 끝까지 지킵니다.",
    ja: "最善手なら{number}手目に{attacker}で{victim}を取り（{how}）、最後まで守れました。",
    zh: "若走最佳着法，{attacker}可在第 {number} 步夺下{victim}（{how}）并守到最后。",
  },
  outfought: {
    en: "This lets {their} {attacker} take {victim} at move {number}: {more|# flip|# flips} in all, but {fewer} after a best move.",
    ko: "{number}수에 {their} {attacker} 카드가 {victim} 카드를 뺏는 등 모두 {more}장을 뒤집습니다. 최선의 수였다면 {fewer}장입니다.",
    ja: "{number}手目に{their}{attacker}が{victim}を取るなど、計{more}枚を裏返します。最善手なら{fewer}枚でした。",
    zh: "这让{their}{attacker}能在第 {number} 步夺走{victim}，全局共翻 {more} 张；走最佳着法则是 {fewer} 张。",
  },
  fallsShort: {
    en: "{best} leads to {more|# flip|# flips} in all, not {fewer}: {attacker} takes {victim} at move {number}.",
    ko: "{best} 수라면 {fewer}장이 아닌 {more}장을 뒤집습니다. {number}수에 {attacker} 카드가 {victim} 카드를 뺏습니다.",
    ja: "{best}なら{fewer}枚ではなく{more}枚を裏返せます。{number}手目に{attacker}が{victim}を取ります。",
    zh: "{best}可翻转 {more} 张而非 {fewer} 张：第 {number} 步{attacker}夺走{victim}。",
  },
  countered: {
    en: "{card} did not beat {by}, whose {ability} took it.",
    ko: "{card} 카드가 {by} 카드를 이기지 못해 {ability} 능력에 뺏겼습니다.",
    ja: "{card}は{by}に勝てず、{ability}で取られました。",
    zh: "{card}没能胜过{by}，被其{ability}夺走。",
  },
  blocked: {
    en: "{card} had the higher number, but {by}'s {ability} held.",
    ko: "{card} 카드의 숫자가 더 높았지만 {by}의 {ability} 능력에 막혔습니다.",
    ja: "{card}の数字は上でしたが、{by}の{ability}に防がれました。",
    zh: "{card}的数字更大，但被{by}的{ability}挡住了。",
  },
  corner: {
    en: "This gave up the {square} corner, which {card} would have held.",
    ko: "{card} 카드로 지킬 수 있던 {square} 모서리를 내주었습니다.",
    ja: "{card}なら守れた{square}の角を明け渡しました。",
    zh: "让出了{square}角，{card}本可守住那里。",
  },
  tieBreak: {
    en: "With best play this ends 5–5, and loses the tie-break by {own} edge {own|square|squares} to {theirs}.",
    ko: "최선으로 둬도 5–5이고, 변 칸 {own} 대 {theirs}의 타이브레이크에서 집니다.",
    ja: "最善でも5–5になり、辺のマスが{own}対{theirs}でタイブレークに負けます。",
    zh: "最佳应对下终局 5–5，边格 {own} 比 {theirs}，平分判定落败。",
  },
  tieBreakByHand: {
    en: "With best play this ends 5–5 with the edges level, and {their} card in hand wins.",
    ko: "최선으로 둬도 5–5에 변 칸도 같아져, {their} 남은 손패 때문에 집니다.",
    ja: "最善でも5–5で辺も同数になり、{their}残った手札で負けます。",
    zh: "最佳应对下终局 5–5 且边格相同，{their}剩余手牌取胜。",
  },
  worse: {
    en: "With best play this ends lower than {best} does.",
    ko: "최선으로 두어도 {best}보다 나쁘게 끝납니다.",
    ja: "最善を尽くしても{best}より悪い結果になります。",
    zh: "即使最佳应对，结果也不如{best}。",
  },
  takes: {
    en: "This takes {victim} ({how}).",
    ko: "{victim} 카드를 뺏습니다({how}).",
    ja: "{victim}を取ります（{how}）。",
    zh: "夺走{victim}（{how}）。",
  },
  prepares: {
    en: "With best play {attacker} then takes {victim} at move {number} ({how}).",
    ko: "최선으로 두면 {number}수에 {attacker} 카드가 {victim} 카드를 뺏습니다({how}).",
    ja: "最善なら{number}手目に{attacker}が{victim}を取ります（{how}）。",
    zh: "最佳应对下，{attacker}将在第 {number} 步夺走{victim}（{how}）。",
  },
  forced: {
    en: "It was the only move.",
    ko: "둘 수 있는 유일한 수였습니다.",
    ja: "ほかに手はありません。",
    zh: "这是唯一的一步。",
  },
  safe: {
    en: "None of {their} cards can take it next move.",
    ko: "{their} 어느 카드도 다음 수에 이 카드를 뺏을 수 없습니다.",
    ja: "{their}どのカードも、次の手でこれを取れません。",
    zh: "{their}任何一张牌下一步都夺不走它。",
  },
  bait: {
    en: "If it is taken next move, it can be taken straight back.",
    ko: "다음 수에 뺏겨도 곧바로 되찾을 수 있습니다.",
    ja: "次の手で取られても、すぐに取り返せます。",
    zh: "即使下一步被夺走，也能立刻夺回。",
  },
  sound: {
    en: "No move ends better.",
    ko: "이보다 나은 수는 없습니다.",
    ja: "これより良い手はありません。",
    zh: "没有更好的一步。",
  },
} satisfies Messages<Ground["kind"] | "exposedToRule" | "tieBreakByHand">;

/** What follows a capture. */
export const captureMessages = {
  numbers: {
    en: "{attack} over {defence}",
    ko: "{attack} 대 {defence}",
    ja: "{attack}対{defence}",
    zh: "{attack} 对 {defence}",
  },
  warp: {
    en: "{ability} gives the extra move.",
    ko: "{ability} 능력으로 한 수를 더 둡니다.",
    ja: "{ability}でもう1手打てます。",
    zh: "{ability}带来额外一步。",
  },
  ability: {
    en: "{ability} decides it.",
    ko: "{ability} 능력이 결정적입니다.",
    ja: "{ability}が決め手です。",
    zh: "{ability}是关键。",
  },
  tile: { en: "A tile decides it.", ko: "타일이 결정적입니다.", ja: "タイルが決め手です。", zh: "地块是关键。" },
  trait: { en: "The trait decides it.", ko: "특성이 결정적입니다.", ja: "特性が決め手です。", zh: "特性是关键。" },
  several: {
    en: "{count} cards flip.",
    ko: "{count}장이 뒤집힙니다.",
    ja: "{count}枚が裏返ります。",
    zh: "共翻转 {count} 张。",
  },
  combo: {
    en: "A combo makes it {count} cards.",
    ko: "콤보로 모두 {count}장이 뒤집힙니다.",
    ja: "コンボで計{count}枚になります。",
    zh: "加上连击共 {count} 张。",
  },
} satisfies Messages<Extract<Capture["aid"], "tile" | "trait"> | "numbers" | "warp" | "ability" | "several" | "combo">;

/** By side. */
export const ownPossessives: Localized[] = [
  { en: "your", ko: "내", ja: "あなたの", zh: "你的" },
  { en: "their", ko: "상대의", ja: "相手の", zh: "对手的" },
];

export const onlookerPossessives: Localized[] = [
  { en: "Blue's", ko: "파랑의", ja: "青の", zh: "蓝方的" },
  { en: "Red's", ko: "빨강의", ja: "赤の", zh: "红方的" },
];
