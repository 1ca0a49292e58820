import type { Scenes } from "../scene.ts";

export const aquaAbyss: Scenes = {
  opening: [
    {
      en: "Wave after wave ran up the black beach, opened its mouth, and slid back looking embarrassed.",
      ko: "파도가 차례로 검은 해변에 달려와 입을 열었다가, 머쓱한 얼굴로 물러갔다.",
      ja: "波が次々と暗い浜へ駆け上がり、口を開いては、ばつが悪そうに引いていった。",
      zh: "海浪一个接一个冲上漆黑的沙滩，张了张嘴，又难为情地退了回去。",
    },
    {
      speaker: 3,
      en: "They have a message from Poseidon. They always forget it. You would have to go down and ask him.",
      ko: "포세이돈 님의 전갈을 가져온 거예요. 늘 잊어버리지만요. 직접 내려가서 여쭤봐야 할 거예요.",
      ja: "ポセイドン様の伝言なの。いつも忘れちゃうけれど。潜って直接聞くしかないわ。",
      zh: "它们带着波塞冬的口信，可总是忘。你们得自己下去问他。",
    },
    {
      speaker: 11,
      en: "Down? In there? I have just remembered that I am a fire.",
      ko: "내려가? 저 속으로? 방금 생각났는데, 나 불이야.",
      ja: "潜る？あの中に？いま思い出したけど、ぼく火なんだ。",
      zh: "下去？到那里面？我刚想起来，我是一团火。",
    },
    {
      speaker: 1,
      en: "Get under my shell. I will not let one drop touch you, not even me.",
      ko: "내 조개껍데기 밑으로 들어와. 물 한 방울도 못 닿게 할게. 나까지 포함해서.",
      ja: "わたしの貝がらに入って。一滴だって触らせない。わたしも含めてね。",
      zh: "躲到我的贝壳下面。我不会让一滴水碰到你，连我自己也不行。",
    },
    {
      speaker: 6,
      en: "The sea is growing cold, and I am in a bad temper. Hold on to something. I am about to breathe in.",
      ko: "바다가 식어서 기분이 몹시 나쁘다. 뭐든 붙잡아라. 이제 숨을 들이쉴 테니.",
      ja: "海が冷えて、機嫌が悪い。何かにつかまれ。今から息を吸う。",
      zh: "海水越来越冷，我心情很差。抓稳了，我要吸气了。",
    },
  ],
  closing: [
    {
      speaker: 10,
      en: "The sun never reached its bed. Something caught it just above the water. Ask Colossus, who is tall and never looks away from the sea.",
      ko: "해는 잠자리에 닿지 못했다. 수면 바로 위에서 무언가가 낚아챘지. 콜로서스에게 물어라. 키가 크고, 바다에서 눈을 떼는 법이 없으니.",
      ja: "太陽は寝床に着かなかった。水面のすぐ上で何かがさらったのだ。コロッサスに聞け。背が高く、海から目を離さぬ男だ。",
      zh: "太阳没能回到床上，刚到水面就被什么抓走了。去问巨像吧，他个子高，而且从不把目光从海上移开。",
    },
    {
      speaker: 10,
      en: "And take him my message. I have sent it with every wave for six hundred years. Come close, little one.",
      ko: "그리고 내 전갈도 전해 다오. 육백 년 동안 파도마다 실어 보낸 말이다. 가까이 오너라, 꼬마야.",
      ja: "ついでに伝言を頼む。六百年、すべての波に託してきた言葉だ。おいで、小さいの。",
      zh: "顺便把我的口信带给他。六百年来，我让每一道浪都捎过。过来，小家伙。",
    },
    {
      speaker: 1,
      en: "I have it. There is only room in me for one thing, so I cannot lose it.",
      ko: "기억했어요. 제 안에는 딱 하나만 들어가니까 잃어버릴 리 없어요.",
      ja: "覚えた。わたしにはひとつしか入らないから、なくしようがないよ。",
      zh: "记住了。我只装得下一件事，所以丢不了。",
    },
    {
      speaker: 6,
      en: "The whole ocean could not do that. Climb on, all of you. I will breathe you ashore.",
      ko: "온 바다가 못 한 일이군. 모두 올라타라. 숨 한 번에 뭍까지 보내 주마.",
      ja: "海じゅうの誰にもできなかったことだ。みんな乗れ。ひと息で岸まで送ろう。",
      zh: "整片大海都没做到这一点。都上来吧，我一口气送你们上岸。",
    },
  ],
};
