import type { Messages } from "../translate.ts";

export const deckCodeMessages = {
  code: { en: "This deck's code", ko: "이 덱의 코드", ja: "このデッキのコード", zh: "此卡组的代码" },
  link: { en: "This deck's link", ko: "이 덱의 링크", ja: "このデッキのリンク", zh: "此卡组的链接" },
  copy: { en: "Copy", ko: "복사", ja: "コピー", zh: "复制" },
  copyCode: { en: "Copy the code", ko: "코드 복사", ja: "コードをコピー", zh: "复制代码" },
  copyLink: { en: "Copy the link", ko: "링크 복사", ja: "リンクをコピー", zh: "复制链接" },
  copied: { en: "Copied.", ko: "복사했습니다.", ja: "コピーしました。", zh: "已复制。" },
  copyFailed: {
    en: "This browser would not copy it. Select it and copy it yourself.",
    ko: "이 브라우저에서는 복사할 수 없습니다. 직접 선택해 복사하세요.",
    ja: "このブラウザではコピーできません。選択してコピーしてください。",
    zh: "此浏览器无法复制，请手动选中并复制。",
  },
  paste: {
    en: "Paste a code or a link",
    ko: "코드나 링크 붙여넣기",
    ja: "コードかリンクを貼り付け",
    zh: "粘贴代码或链接",
  },
  pasteHint: {
    en: "Nothing changes until you use the deck.",
    ko: "사용을 누르기 전에는 아무것도 바뀌지 않습니다.",
    ja: "使うまでは何も変わりません。",
    zh: "点击使用前不会有任何改动。",
  },
  lacks: { en: "You lack {names}.", ko: "미보유: {names}.", ja: "未所持：{names}。", zh: "你缺少：{names}。" },
  replaces: {
    en: "Using it replaces your {format} deck.",
    ko: "사용하면 {format} 덱이 바뀝니다.",
    ja: "使うと{format}のデッキが置き換わります。",
    zh: "使用后将取代你的{format}卡组。",
  },
} satisfies Messages;

export const deckCodeFaults = {
  noCode: {
    en: "There is no deck code in this. A code begins with “SNS-”.",
    ko: "덱 코드가 없습니다. 코드는 “SNS-”로 시작합니다.",
    ja: "デッキコードが見つかりません。コードは「SNS-」で始まります。",
    zh: "其中没有卡组代码。代码以“SNS-”开头。",
  },
  incomplete: {
    en: "Part of this code is missing. It ends with five numbers and four letters.",
    ko: "코드 일부가 빠졌습니다. 코드는 숫자 5개와 영문 4자로 끝납니다.",
    ja: "コードの一部が欠けています。末尾は5つの数字と英字4文字です。",
    zh: "代码不完整。它应以五个数字和四个字母结尾。",
  },
  mistyped: {
    en: "This code was mistyped or changed. Copy it again.",
    ko: "코드가 잘못 입력되었거나 바뀌었습니다. 다시 복사하세요.",
    ja: "コードが誤っているか、変更されています。コピーし直してください。",
    zh: "代码有误或被改动过，请重新复制。",
  },
  unknownFormat: {
    en: "This deck is for the format “{id}”, which this game does not have.",
    ko: "이 게임에 없는 “{id}” 포맷의 덱입니다.",
    ja: "このゲームにないフォーマット「{id}」のデッキです。",
    zh: "此卡组属于赛制“{id}”，本游戏没有该赛制。",
  },
  unknownCard: {
    en: "This deck holds card {id}, which this game does not have.",
    ko: "이 게임에 없는 {id}번 카드가 들어 있습니다.",
    ja: "このゲームにないカード{id}が入っています。",
    zh: "此卡组含有本游戏没有的 {id} 号卡牌。",
  },
  cardTwice: {
    en: "This deck holds one card twice.",
    ko: "같은 카드가 두 번 들어 있습니다.",
    ja: "同じカードが2枚入っています。",
    zh: "此卡组含有重复的卡牌。",
  },
} satisfies Messages;
