import type { Messages } from "../translate.ts";

export const departures = {
  dawn: {
    en: "We left with full packs and one map. I am told it is the right way up.",
    ko: "가득 찬 배낭과 지도 한 장을 들고 출발했다. 지도는 거꾸로가 아니라고 한다.",
    ja: "満杯の荷と地図一枚で出発。地図の上下は合っているらしい。",
    zh: "背着满满的行囊和一张地图出发了。据说地图没拿反。",
  },
  gate: {
    en: "The gatekeeper bet that we would be back by lunch. We walk faster now.",
    ko: "문지기가 점심 전에 돌아올 거라며 내기를 걸었다. 걸음이 빨라졌다.",
    ja: "門番は昼までに戻る方に賭けた。皆の足が速くなった。",
    zh: "守门人打赌我们午饭前就会回来。大家走得更快了。",
  },
  count: {
    en: "Counted five at the gate. Counted again at the bridge, to be sure.",
    ko: "성문에서 다섯을 세었다. 혹시 몰라 다리에서 다시 세었다.",
    ja: "門で五人を数えた。念のため橋でもう一度数えた。",
    zh: "在城门口数了五个人。保险起见，到桥上又数了一遍。",
  },
} satisfies Messages;

export const camps = {
  rain: {
    en: "Made camp in the rain. The soup never ran out, though it grew thinner.",
    ko: "빗속에서 야영했다. 수프는 묽어지기만 할 뿐 줄지 않았다.",
    ja: "雨の中で野営。スープは薄くなる一方で、減らなかった。",
    zh: "冒雨扎营。汤怎么喝都不见少，只是越来越淡。",
  },
  cards: {
    en: "Played cards to decide who keeps watch. I am writing this on watch.",
    ko: "카드로 불침번을 정했다. 이 글은 불침번을 서며 쓴다.",
    ja: "見張りはカードで決めた。これは見張りをしながら書いている。",
    zh: "打牌决定谁来放哨。这条是我放哨时写的。",
  },
  pedlar: {
    en: "A pedlar sold us a shortcut. It led past his stall twice.",
    ko: "행상인에게 지름길을 샀다. 그의 좌판 앞을 두 번 지났다.",
    ja: "行商人から近道を買った。彼の屋台の前を二度通った。",
    zh: "向货郎买了条近路，结果两次路过他的摊子。",
  },
  boots: {
    en: "Something ate a boot while we rested. It left the other one, politely.",
    ko: "쉬는 사이 무언가가 장화 한 짝을 먹었다. 예의 바르게 한 짝은 남겼다.",
    ja: "休憩中に何かが靴を片方食べた。律儀にもう片方は残していった。",
    zh: "休息时有什么东西吃掉了一只靴子，还很客气地留下了另一只。",
  },
} satisfies Messages;

export const homecomings = {
  lights: {
    en: "The lights of home. Nobody has complained of the weight for a mile.",
    ko: "집의 불빛이 보인다. 아까부터 아무도 무겁다고 불평하지 않는다.",
    ja: "家の灯が見える。さっきから誰も重いと言わない。",
    zh: "看见家里的灯火了。这一路再没人喊沉。",
  },
  five: {
    en: "Five went out and five are back, with the sacks full. Put the kettle on.",
    ko: "다섯이 떠나 다섯이 돌아왔다. 자루는 가득하다. 찻물을 올려 주길.",
    ja: "五人で出て五人で戻った。袋は満杯だ。お茶を頼む。",
    zh: "五人去，五人回，袋子装得满满的。烧壶茶吧。",
  },
  again: {
    en: "We swore never again. Then someone unfolded the map.",
    ko: "다시는 안 간다고 맹세했다. 그러고는 누군가 지도를 펼쳤다.",
    ja: "二度と行くものかと誓った。そして誰かが地図を広げた。",
    zh: "我们发誓再也不去了。然后有人摊开了地图。",
  },
} satisfies Messages;
