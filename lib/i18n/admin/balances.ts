import type { Messages } from "../translate.ts";

export const balanceMessages = {
  intro: {
    en: "Checks that each player's balance equals the sum of their ledger and the balance in their saved game, and that their cards, gear, skins and loadout items equal the sums of their item ledger. It changes nothing, and players can go on playing.",
    ko: "각 플레이어의 잔액이 SNS 내역의 합계 및 저장된 게임의 잔액과 같은지, 그리고 카드·장비·스킨·로드아웃 아이템이 아이템 내역의 합계와 같은지 확인합니다. 아무것도 변경하지 않으며, 플레이어는 계속 플레이할 수 있습니다.",
    ja: "各プレイヤーの残高が、SNS履歴の合計およびセーブデータの残高と一致するか、またカード・装備・スキン・ロードアウトのアイテムがアイテム履歴の合計と一致するか確認します。何も変更せず、プレイヤーはそのまま遊べます。",
    zh: "核对每位玩家的余额是否等于其账目合计及存档中的余额，以及其卡牌、装备、皮肤和配装物品是否等于物品账目的合计。不会做任何更改，玩家可以照常游戏。",
  },
  check: { en: "Check every balance", ko: "모든 잔액 확인", ja: "すべての残高を確認", zh: "核对所有余额" },
  checking: { en: "Checking...", ko: "확인 중...", ja: "確認中...", zh: "核对中..." },
  resume: { en: "Go on checking", ko: "이어서 확인", ja: "確認を続ける", zh: "继续核对" },
  checked: {
    en: "Checked {players|# player|# players} and {entries|# ledger entry|# ledger entries}.",
    ko: "확인한 플레이어: {players}명. SNS 내역 항목: {entries}건.",
    ja: "確認したプレイヤー：{players}人。SNS履歴：{entries}件。",
    zh: "已核对玩家：{players} 人。账目记录：{entries} 条。",
  },
  agree: {
    en: "Every balance agrees. So do all cards and items.",
    ko: "모든 잔액과 카드, 아이템이 일치합니다.",
    ja: "すべての残高、カード、アイテムが一致しています。",
    zh: "所有余额、卡牌和物品均一致。",
  },
  differ: {
    en: "The figures of {count|# player|# players} differ",
    ko: "수치가 일치하지 않는 플레이어: {count}명",
    ja: "数値が一致しないプレイヤー：{count}人",
    zh: "数值不一致的玩家：{count} 人",
  },
  advice: {
    en: "A grant or take-back moves the ledger and the saved game alike, so it cannot mend this. Show the list to whoever runs the database.",
    ko: "지급이나 회수는 내역과 저장된 게임을 똑같이 바꾸므로 이 문제를 고칠 수 없습니다. 데이터베이스 담당자에게 목록을 전달하세요.",
    ja: "付与や回収は履歴とセーブデータを同じだけ動かすため、これでは直せません。データベースの管理者に一覧を伝えてください。",
    zh: "发放或收回会同等改变账目和存档，无法修复此问题。请将列表交给数据库管理员。",
  },
  mismatches: { en: "Balances that differ", ko: "일치하지 않는 잔액", ja: "一致しない残高", zh: "不一致的余额" },
  holdings: {
    en: "Cards and items that differ",
    ko: "일치하지 않는 카드와 아이템",
    ja: "一致しないカードとアイテム",
    zh: "不一致的卡牌和物品",
  },
  itemLedger: { en: "Item ledger's sum", ko: "아이템 내역 합계", ja: "アイテム履歴の合計", zh: "物品账目合计" },
  player: { en: "Player", ko: "플레이어", ja: "プレイヤー", zh: "玩家" },
  ledger: { en: "Ledger's sum", ko: "SNS 내역 합계", ja: "SNS履歴の合計", zh: "账目合计" },
  state: { en: "Saved game", ko: "저장된 게임", ja: "セーブデータ", zh: "存档" },
  unreadable: { en: "Unreadable", ko: "읽을 수 없음", ja: "読み取れません", zh: "无法读取" },
  firstOnly: {
    en: "The first {count} are listed.",
    ko: "처음 {count}건만 표시합니다.",
    ja: "最初の{count}件を表示しています。",
    zh: "仅列出前 {count} 个。",
  },
} satisfies Messages;
