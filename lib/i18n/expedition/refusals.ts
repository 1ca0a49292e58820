import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const expeditionRefusals = {
  unknown_region: {
    en: "No party can go to this region now.",
    ko: "지금은 이 지역으로 원정을 떠날 수 없습니다.",
    ja: "この地域には現在遠征できません。",
    zh: "目前无法前往该地区远征。",
  },
  party_repeats_card: {
    en: "A party is five different cards.",
    ko: "원정대는 서로 다른 카드 5장으로 구성됩니다.",
    ja: "遠征隊は異なる5枚のカードで編成します。",
    zh: "远征队须由五张不同的卡牌组成。",
  },
  party_away: {
    en: "Your party is still on its trip.",
    ko: "원정대가 아직 원정 중입니다.",
    ja: "遠征隊はまだ遠征中です。",
    zh: "远征队仍在途中。",
  },
  party_back: {
    en: "Your party is back already. Claim its haul instead.",
    ko: "원정대가 이미 돌아왔습니다. 수확을 받으세요.",
    ja: "遠征隊はすでに帰還しています。収穫を受け取ってください。",
    zh: "远征队已经归来，请领取收获。",
  },
  no_expedition: {
    en: "This trip has been claimed or recalled already.",
    ko: "이미 수확을 받았거나 중단한 원정입니다.",
    ja: "この遠征は受け取り済みか、呼び戻し済みです。",
    zh: "这次远征已领取或已召回。",
  },
  stale_haul: {
    en: "This trip's haul has changed to {amount} SNS. Check it and send again.",
    ko: "이 원정의 수확이 {amount} SNS로 바뀌었습니다. 확인 후 다시 보내세요.",
    ja: "この遠征の収穫が{amount} SNSに変わりました。確認してもう一度派遣してください。",
    zh: "本次远征的收获已变为 {amount} SNS，请确认后重新派遣。",
  },
  expedition_capped: {
    en: "Expeditions have paid all that they can today. The haul waits for tomorrow.",
    ko: "오늘의 원정 보상을 모두 받았습니다. 수확은 내일 받을 수 있습니다.",
    ja: "本日の遠征報酬は上限に達しました。収穫は明日受け取れます。",
    zh: "今日远征奖励已达上限，收获明天可领。",
  },
} satisfies Messages<RefusalOf<"expedition">>;
