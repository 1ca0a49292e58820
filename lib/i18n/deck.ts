import type { Messages } from "./translate.ts";

export const deckMessages = {
  title: { en: "My deck", ko: "내 덱", ja: "マイデッキ", zh: "我的卡组" },
  collection: {
    en: "Collection {owned} / {total}",
    ko: "보유 카드 {owned} / {total}",
    ja: "所持カード {owned} / {total}",
    zh: "收藏 {owned} / {total}",
  },
  hint: {
    en: "Tap a card and then a slot, or drag it there.",
    ko: "카드를 누른 뒤 슬롯을 누르거나, 끌어다 놓으세요.",
    ja: "カードをタップしてからスロットをタップするか、ドラッグしてください。",
    zh: "先点卡牌再点槽位，或直接拖过去。",
  },
  pickSlot: {
    en: "Tap the slot for {name}.",
    ko: "{name}: 넣을 슬롯을 누르세요.",
    ja: "{name}を入れるスロットをタップ。",
    zh: "请点选{name}要放入的槽位。",
  },
  pickCard: {
    en: "Tap the card that takes {name}'s place.",
    ko: "{name} 대신 넣을 카드를 누르세요.",
    ja: "{name}と入れ替えるカードをタップ。",
    zh: "请点选用来替换{name}的卡牌。",
  },
  slot: { en: "Slot {slot}", ko: "슬롯 {slot}", ja: "スロット{slot}", zh: "槽位 {slot}" },
  inDeck: { en: "In deck", ko: "덱", ja: "編成中", zh: "已上阵" },
  getMore: {
    en: "Pull more cards in the shop",
    ko: "상점에서 카드 더 뽑기",
    ja: "ショップでカードを引く",
    zh: "去商店抽更多卡牌",
  },
  battleKeepsHand: {
    en: "Your running battle keeps the cards that it began with.",
    ko: "진행 중인 배틀은 시작할 때의 카드로 계속됩니다.",
    ja: "進行中のバトルは開始時のカードで続きます。",
    zh: "进行中的对战仍使用开始时的卡牌。",
  },
} satisfies Messages;
