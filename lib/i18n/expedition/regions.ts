import type { Element } from "../../game/engine/card.ts";
import type { Messages } from "../translate.ts";

export const arrivals = {
  water: {
    en: "The stair goes down into the sea, and the sea makes room. Fish pass overhead.",
    ko: "계단이 바닷속으로 이어지고 바다가 길을 비켜 준다. 머리 위로 물고기가 지나간다.",
    ja: "階段は海へと続き、海が道を空ける。頭上を魚が過ぎていく。",
    zh: "台阶伸入海中，海水让开了路。鱼群从头顶游过。",
  },
  fire: {
    en: "The ground is warm through our soles. The bread has toasted in the pack.",
    ko: "밑창 너머로 땅이 뜨겁다. 배낭 속 빵이 저절로 구워졌다.",
    ja: "靴底越しに地面が熱い。荷の中のパンが焼けてしまった。",
    zh: "隔着鞋底都觉得地面发烫。包里的面包已经烤好了。",
  },
  air: {
    en: "Above the clouds, roped together. The thunder comes from below here.",
    ko: "밧줄로 서로를 묶고 구름 위에 올랐다. 여기서는 천둥이 아래에서 울린다.",
    ja: "綱で繋がり雲の上へ。ここでは雷が下から鳴る。",
    zh: "系着绳索爬到了云上。这里的雷声是从脚下传来的。",
  },
  earth: {
    en: "The tunnel breathes, once an hour. We walk when it breathes in.",
    ko: "굴이 한 시간에 한 번 숨을 쉰다. 들이쉴 때 걷는다.",
    ja: "坑道は一時間に一度息をする。吸うときに進む。",
    zh: "地道每小时呼吸一次，我们趁它吸气时前进。",
  },
  human: {
    en: "Three gates, three tolls, three stamps. The walls are as tall as they say.",
    ko: "성문 셋, 통행료 셋, 도장 셋. 성벽은 소문대로 높다.",
    ja: "門が三つ、通行料が三回、判が三つ。城壁は噂どおり高い。",
    zh: "三道门，三次过路费，三个章。城墙和传闻中一样高。",
  },
  undead: {
    en: "A column of lanterns passed us in the fog. We saluted, and so did they.",
    ko: "안개 속에서 등불 행렬이 지나갔다. 경례하자 그들도 답했다.",
    ja: "霧の中を灯籠の列が過ぎた。敬礼すると、向こうも返した。",
    zh: "一列灯笼在雾中经过。我们敬了礼，他们也回了礼。",
  },
  elf: {
    en: "The path moves when we are not looking. We asked it nicely, and it stopped.",
    ko: "한눈을 팔면 길이 움직인다. 정중히 부탁하니 멈춰 주었다.",
    ja: "目を離すと道が動く。丁寧に頼んだら止まってくれた。",
    zh: "一不留神小路就会挪动。好言相求后，它停下了。",
  },
  dwarf: {
    en: "We heard the hammers an hour before we saw the door. Now we march in time.",
    ko: "문이 보이기 한 시간 전부터 망치 소리가 들렸다. 이제 그 박자에 맞춰 걷는다.",
    ja: "扉が見える一時間前から槌の音がした。今はその拍子で歩いている。",
    zh: "看见大门前一小时就听到了锤声，现在我们踩着节拍走。",
  },
  monster: {
    en: "Rested in a wide, shallow valley. It has toes.",
    ko: "넓고 얕은 골짜기에서 쉬었다. 골짜기에 발가락이 있다.",
    ja: "広く浅い谷で休んだ。この谷には指がある。",
    zh: "在一片又宽又浅的谷地歇脚。这谷地有脚趾。",
  },
  robot: {
    en: "The door asked whether we were robots. We were not sure which answer it wanted.",
    ko: "문이 우리에게 로봇이냐고 물었다. 어느 쪽이 정답인지 알 수 없었다.",
    ja: "扉にロボットかと尋ねられた。どちらが正解か分からなかった。",
    zh: "大门问我们是不是机器人。不知道它想听哪个答案。",
  },
  dragon: {
    en: "The ridge that we were climbing sighed and turned over. We went round.",
    ko: "오르던 능선이 한숨을 쉬며 돌아누웠다. 돌아서 가기로 했다.",
    ja: "登っていた尾根がため息をつき、寝返りを打った。迂回した。",
    zh: "正爬着的山脊叹了口气，翻了个身。我们绕道了。",
  },
} satisfies Messages<Element>;

export const discoveries = {
  water: {
    en: "A wreck with its strongbox whole. The crab in charge took a spoon for it.",
    ko: "금고가 멀쩡한 난파선을 찾았다. 주인인 게는 숟가락 하나에 넘겨주었다.",
    ja: "金庫が無事な難破船を発見。主のカニは匙一本で譲ってくれた。",
    zh: "找到一艘钱箱完好的沉船。管事的螃蟹收了把勺子就让给我们了。",
  },
  fire: {
    en: "Coins are cooling at the rim of the crater. We took the ones that had stopped glowing.",
    ko: "분화구 가장자리에서 동전이 식고 있다. 빛이 가신 것만 챙겼다.",
    ja: "火口の縁で硬貨が冷えている。光らなくなった分だけ拾った。",
    zh: "火山口边有钱币正在冷却，我们只捡了不再发红的。",
  },
  air: {
    en: "Found the ledge where the wind keeps all that it has stolen. Mostly hats.",
    ko: "바람이 훔친 것을 모아 둔 바위 턱을 찾았다. 대부분 모자다.",
    ja: "風が盗んだ物をしまう岩棚を見つけた。ほとんど帽子だ。",
    zh: "找到了风存放赃物的岩台，大半是帽子。",
  },
  earth: {
    en: "Split a dull stone to sit on. Inside, it was all crystal.",
    ko: "걸터앉으려고 투박한 돌을 쪼갰더니 속이 온통 수정이었다.",
    ja: "腰掛けにしようと石を割ったら、中は一面の水晶だった。",
    zh: "想劈块石头当凳子，里面竟全是水晶。",
  },
  human: {
    en: "Saw a grain cart safely to market. The miller paid, and then his mother paid again.",
    ko: "곡물 수레를 장터까지 호위했다. 방앗간 주인이 삯을 주고, 그 어머니가 또 주었다.",
    ja: "穀物の荷車を市まで護衛した。粉屋が払い、その母親がまた払った。",
    zh: "护送粮车到了集市。磨坊主付了钱，他母亲又付了一遍。",
  },
  undead: {
    en: "Told an old sentry that the war is over. He gave us his back pay and lay down.",
    ko: "늙은 보초에게 전쟁이 끝났다고 알렸다. 그는 밀린 봉급을 건네고 누웠다.",
    ja: "老いた歩哨に戦は終わったと告げた。彼は未払いの給金を託し、横になった。",
    zh: "告诉一位老哨兵战争已经结束。他把积欠的军饷交给我们，躺下了。",
  },
  elf: {
    en: "The eldest tree shed silver leaves for a song. It asked for no second verse.",
    ko: "가장 오래된 나무가 노래 한 곡에 은빛 잎을 떨궈 주었다. 2절은 사양했다.",
    ja: "最古の樹が歌一曲で銀の葉を落としてくれた。二番は断られた。",
    zh: "最古老的树为一首歌抖落了银叶，但没让我们唱第二段。",
  },
  dwarf: {
    en: "Worked the bellows for a shift. Our wage is the sweepings, and they glitter.",
    ko: "한나절 풀무질을 했다. 품삯은 바닥의 부스러기인데, 반짝인다.",
    ja: "ふいごを一番分踏んだ。駄賃は床の掃き屑だが、きらきらしている。",
    zh: "拉了一班风箱。工钱是地上扫的碎屑，闪闪发光。",
  },
  monster: {
    en: "Pulled a spear from a beast's paw. It showed us where it keeps the owners' purses.",
    ko: "야수의 발에서 창을 뽑아 주었다. 녀석이 창 주인들의 지갑을 둔 곳을 알려 주었다.",
    ja: "獣の足から槍を抜いてやった。持ち主たちの財布の在りかを教えてくれた。",
    zh: "替野兽拔出了掌上的矛，它带我们去看矛主人们的钱袋。",
  },
  robot: {
    en: "Switched a vault off and on again. It thanked us and opened.",
    ko: "금고를 껐다가 다시 켰다. 고맙다며 열렸다.",
    ja: "金庫の電源を入れ直した。礼を言って開いた。",
    zh: "把金库关掉再重启，它道了声谢就开了。",
  },
  dragon: {
    en: "Gathered what had rolled off the hoard. Nobody sneezed, though it was close.",
    ko: "보물 더미에서 굴러떨어진 것만 주웠다. 아슬아슬했지만 아무도 재채기하지 않았다.",
    ja: "宝の山から転げた分だけ拾った。危なかったが、誰もくしゃみはしなかった。",
    zh: "只捡了从宝山上滚落的那些。好险，没人打喷嚏。",
  },
} satisfies Messages<Element>;
