import type { ThemeChoice } from "../../game/modes/puzzle/themed/themes.ts";
import { abilityNames } from "../cards/messages.ts";
import { specialRuleNames } from "../formats/rule-names.ts";
import type { Messages } from "../translate.ts";

export const themeNames = {
  mix: { en: "Mixed themes", ko: "테마 섞기", ja: "テーマミックス", zh: "混合主题" },
  combo: { en: "Combo", ko: "콤보", ja: "コンボ", zh: "连击" },
  same: specialRuleNames.same,
  plus: specialRuleNames.plus,
  corner: { en: "Hold a corner", ko: "모서리 지키기", ja: "角を守る", zh: "守角" },
  ...abilityNames,
} satisfies Messages<ThemeChoice>;

export const themedMessages = {
  title: { en: "Puzzles", ko: "퍼즐", ja: "パズル", zh: "谜题" },
  intro: {
    en: "They get harder as your rating rises. Only your first answer is rated, and they pay no SNS.",
    ko: "레이팅이 오를수록 어려워집니다. 첫 답만 레이팅에 반영되며 SNS는 주지 않습니다.",
    ja: "レーティングが上がるほど難しくなります。反映されるのは最初の解答だけで、SNSはもらえません。",
    zh: "等级分越高，谜题越难。只有首次作答计分，且不奖励 SNS。",
  },
  rating: { en: "Puzzle rating", ko: "퍼즐 레이팅", ja: "パズルレート", zh: "谜题等级分" },
  tally: {
    en: "{solved} of {tried} solved",
    ko: "{tried}개 중 {solved}개",
    ja: "{tried}問中{solved}問",
    zh: "{tried} 题对 {solved} 题",
  },
  shared: { en: "Shared puzzle", ko: "공유받은 퍼즐", ja: "共有されたパズル", zh: "分享的谜题" },
  rated: {
    en: "Find a winning move. Rated.",
    ko: "이기는 수를 찾으세요. 레이팅 반영.",
    ja: "勝つ手を探しましょう。レート対象。",
    zh: "找出制胜的一步。计分。",
  },
  unrated: {
    en: "Find a winning move. Unrated.",
    ko: "이기는 수를 찾으세요. 레이팅 미반영.",
    ja: "勝つ手を探しましょう。レート対象外。",
    zh: "找出制胜的一步。不计分。",
  },
  estimate: {
    en: "Estimated difficulty {rating}",
    ko: "추정 난이도 {rating}",
    ja: "推定難易度 {rating}",
    zh: "估计难度 {rating}",
  },
  task: {
    en: "Find a move that wins against any defence.",
    ko: "어떤 수비에도 이기는 수를 찾으세요.",
    ja: "どう守られても勝てる手を見つけましょう。",
    zh: "找出能战胜任何防守的一步。",
  },
  taskWith: {
    en: "Win against any defence. {theme} decides it, now or later.",
    ko: "어떤 수비에도 이기세요. 열쇠는 지금 또는 나중의 {theme}입니다.",
    ja: "どう守られても勝ちましょう。今か後の{theme}が決め手です。",
    zh: "战胜任何防守。关键是此刻或稍后的{theme}。",
  },
  taskInCorner: {
    en: "Win against any defence, from a corner that they cannot take next move.",
    ko: "상대가 다음 수에 뺏을 수 없는 모서리에 놓아, 어떤 수비에도 이기세요.",
    ja: "次の手で取られない角に置き、どう守られても勝ちましょう。",
    zh: "占住对手下一步夺不走的角，战胜任何防守。",
  },
  winning: {
    en: "This wins against any defence. Here is one.",
    ko: "어떤 수비에도 이기는 수입니다. 그중 하나입니다.",
    ja: "どう守られても勝つ手です。その一例です。",
    zh: "这步能战胜任何防守，以下是其中一种。",
  },
  refutedBy: {
    en: "They answer {move}, and you end with too few cards.",
    ko: "상대가 {move} 수로 받으면 카드가 모자랍니다.",
    ja: "相手に{move}と応じられ、枚数が足りません。",
    zh: "对手应以{move}，你最终的牌数不够。",
  },
  tooFew: {
    en: "You end with too few cards.",
    ko: "이기기에는 카드가 모자랍니다.",
    ja: "勝つには枚数が足りません。",
    zh: "你最终的牌数不够。",
  },
  thanksTo: {
    en: "Without {theme}, this move would not win.",
    ko: "{theme} 없이는 이기지 못하는 수입니다.",
    ja: "{theme}がなければ、この手では勝てません。",
    zh: "没有{theme}，这步就赢不了。",
  },
  thanksToCorner: {
    en: "They cannot take it at once. With weak open sides, this card would not win there.",
    ko: "상대가 곧바로 뺏을 수 없습니다. 열린 면이 약했다면 이 카드로는 이기지 못합니다.",
    ja: "すぐには取られません。空いた辺が弱ければ、このカードでは勝てません。",
    zh: "对手无法立刻夺走它。若外露的边很弱，这张牌就赢不了。",
  },
  solution: { en: "Solution", ko: "정답", ja: "正解手順", zh: "答案" },
  showSolution: { en: "Show solution", ko: "정답 보기", ja: "正解を見る", zh: "查看答案" },
  countsAsMiss: {
    en: "You have not answered yet, so this counts as a miss and lowers your puzzle rating.",
    ko: "아직 답하지 않았으므로 오답으로 처리되어 퍼즐 레이팅이 내려갑니다.",
    ja: "まだ解答していないため不正解となり、パズルレーティングが下がります。",
    zh: "你还没有作答，因此会算作答错，谜题等级分将下降。",
  },
  nextPuzzle: { en: "Next puzzle", ko: "다음 퍼즐", ja: "次のパズル", zh: "下一题" },
  themes: { en: "Themes", ko: "테마", ja: "テーマ", zh: "主题" },
  share: { en: "Share", ko: "공유", ja: "共有", zh: "分享" },
  shareText: {
    en: "Can you find the winning move?",
    ko: "이기는 수를 찾을 수 있나요?",
    ja: "勝つ一手を見つけられますか？",
    zh: "你能找到制胜的一步吗？",
  },
  shareNote: {
    en: "The link opens this very puzzle, unrated. It holds neither the answer nor your name.",
    ko: "이 퍼즐을 레이팅 없이 여는 링크입니다. 정답과 이름은 담겨 있지 않습니다.",
    ja: "このパズルをレート対象外で開くリンクです。答えも名前も含まれません。",
    zh: "链接会打开这道谜题，不计分，也不含答案和你的名字。",
  },
  linkName: { en: "Link to this puzzle", ko: "이 퍼즐의 링크", ja: "このパズルのリンク", zh: "这道谜题的链接" },
  closed: {
    en: "Puzzles by theme are closed for now.",
    ko: "테마별 퍼즐은 잠시 쉬고 있습니다.",
    ja: "テーマ別パズルは現在お休み中です。",
    zh: "主题谜题暂未开放。",
  },
} satisfies Messages;
