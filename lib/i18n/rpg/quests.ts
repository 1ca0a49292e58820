import type { MapId } from "../../game/modes/rpg/layouts.ts";
import type { Messages } from "../translate.ts";

export const questNames = {
  glade: { en: "A Song with No Notes", ko: "음을 잃은 노래", ja: "音をなくした歌", zh: "没有音符的歌" },
  shore: { en: "A Letter by Hand", ko: "손으로 전하는 편지", ja: "手渡しの手紙", zh: "亲手送信" },
  badlands: { en: "Two Noisy Neighbours", ko: "시끄러운 두 이웃", ja: "騒がしい隣人たち", zh: "两个吵闹的邻居" },
  cave: { en: "Lost in the Dark", ko: "어둠 속의 미아", ja: "暗闇の迷子", zh: "迷失黑暗" },
  forge: { en: "The Three Fires", ko: "세 개의 불", ja: "三つの火", zh: "三处炉火" },
  snow: { en: "Hot Soup", ko: "뜨거운 수프", ja: "あつあつのスープ", zh: "一锅热汤" },
  cliffs: { en: "A Bag of Wind", ko: "바람 자루", ja: "風の袋", zh: "一袋风" },
  castle: { en: "The Changing of the Guard", ko: "근위병 교대", ja: "衛兵交代", zh: "卫兵换岗" },
  marsh: { en: "A Little Light", ko: "작은 불빛", ja: "小さな灯", zh: "一点微光" },
  summit: { en: "Past, Present, Future", ko: "과거, 현재, 미래", ja: "過去、現在、未来", zh: "过去、现在、未来" },
} satisfies Messages<MapId>;

export const questRequests = {
  glade: {
    en: "My harp has forgotten its notes. Bellflowers still know a few. Would you pick me three?",
    ko: "하프가 음을 잊어버렸어요. 초롱꽃은 아직 몇 음을 기억한답니다. 세 송이만 꺾어다 줄래요?",
    ja: "竪琴が音を忘れてしまったの。ツリガネソウならまだ少し覚えているわ。三本摘んできてくれる？",
    zh: "我的竖琴忘了音符。风铃草还记得几个。能帮我采三朵吗？",
  },
  shore: {
    en: "I used to call to my sister across the water. Now my voice only sinks. Take her this letter, and bring me her answer.",
    ko: "예전엔 물 건너 언니를 소리쳐 불렀는데, 이젠 목소리가 가라앉기만 해요. 이 편지를 전하고 답을 받아다 주세요.",
    ja: "前は海ごしに姉を呼べたのに、今は声が沈むだけ。この手紙を届けて、返事をもらってきて。",
    zh: "以前我隔着海水就能喊姐姐，现在声音只会沉下去。把这封信带给她，再把回话带给我。",
  },
  badlands: {
    en: "Two brutes have howled for nine nights, and I have not slept for one. Quiet them both.",
    ko: "짐승 둘이 아흐레 밤을 울어 대서 한숨도 못 잤어. 둘 다 조용히 시켜 줘.",
    ja: "二頭の獣が九晩も吠え続けて、一睡もできない。両方黙らせて。",
    zh: "两头野兽嚎了九个晚上，我一夜都没合眼。让它们都安静下来。",
  },
  cave: {
    en: "My cousin finds his way by the echo of his pick. He went north-east on Tuesday. Lead him back, would you?",
    ko: "사촌은 곡괭이 메아리로 길을 찾는데, 화요일에 북동쪽으로 가서는 소식이 없어. 좀 데려와 주겠나?",
    ja: "いとこはつるはしのこだまで道を知るんだ。火曜に北東へ行ったきりでな。連れ戻してくれんか。",
    zh: "我表弟靠镐声的回音认路。他星期二往东北去了。能把他领回来吗？",
  },
  forge: {
    en: "The forge wakes only if its braziers are lit in order: south, north, then east. I would go myself, but I have grown fond of my beard.",
    ko: "화로를 남쪽, 북쪽, 동쪽 순서로 밝혀야 대장간이 깨어나지. 직접 가고 싶지만 수염이 아까워서 말이야.",
    ja: "火鉢を南、北、東の順にともせば炉が目を覚ます。自分で行きたいが、このひげが惜しくてな。",
    zh: "得按南、北、东的顺序点燃火盆，锻炉才会醒来。我本想自己去，可舍不得这把胡子。",
  },
  snow: {
    en: "My soup has frozen with the spoon in it. Bring me three bundles of firewood, and the first bowl is yours.",
    ko: "수프가 숟가락째 얼어 버렸어. 장작 세 묶음을 가져오면 첫 그릇은 자네 거야.",
    ja: "スープがさじごと凍っちまった。薪を三束くれたら、最初の一杯はあんたのもんだ。",
    zh: "我的汤连勺子一起冻住了。给我找三捆柴来，第一碗归你。",
  },
  cliffs: {
    en: "The little one on the far rock has no wind to fly home on. Carry this bag to her, and do not peek.",
    ko: "저 먼 바위의 꼬마가 바람이 없어 집에 못 오고 있네. 이 자루를 전해 주게. 열어 보지는 말고.",
    ja: "向こうの岩の子が、風がなくて帰れんのじゃ。この袋を届けておくれ。のぞいてはいかんぞ。",
    zh: "远处岩石上的小家伙没有风，飞不回家。把这个袋子带给她，可别偷看。",
  },
  castle: {
    en: "The two guards inside have forgotten that their watch ever ends, and fight whoever comes to relieve them. Relieve them.",
    ko: "안의 근위병 둘이 근무에 끝이 있다는 걸 잊고, 교대하러 가면 덤벼듭니다. 교대시켜 주십시오.",
    ja: "中の衛兵ふたりは当番に終わりがあるのを忘れ、交代に来た者に斬りかかります。交代させてください。",
    zh: "里面两个卫兵忘了站岗还有结束的时候，谁去换岗就打谁。请去把他们换下来。",
  },
  marsh: {
    en: "A little flame used to sit in my lantern. He drifted north-west, and I have forgotten his face. Bring him home.",
    ko: "내 등불에 살던 작은 불꽃이 북서쪽으로 떠내려갔어. 얼굴도 잊어버렸지. 집으로 데려와 줘.",
    ja: "ランタンにいた小さな炎が北西へ流されていった。もう顔も思い出せない。連れて帰っておくれ。",
    zh: "我的灯笼里原本住着一簇小火苗。他飘去了西北，我连他的模样都忘了。带他回家吧。",
  },
  summit: {
    en: "TIME HAS STUCK. LIGHT THE PAST, SOUTH-WEST. THEN THE PRESENT, WEST. THEN THE FUTURE, EAST. TICK.",
    ko: "시간 정지됨. 남서쪽의 과거, 서쪽의 현재, 동쪽의 미래 순으로 점화 바람. 똑.",
    ja: "時間ガ停止。南西ノ過去、西ノ現在、東ノ未来ノ順ニ点火セヨ。チク。",
    zh: "时间卡住了。请依次点燃西南的过去、西边的现在、东边的未来。滴。",
  },
} satisfies Messages<MapId>;

export const questThanks = {
  glade: {
    en: "Three notes! That is nearly a song. I will name it after you.",
    ko: "세 음이나! 거의 노래가 됐네요. 당신 이름을 붙일게요.",
    ja: "音が三つも！もうほとんど歌ね。あなたの名前をつけるわ。",
    zh: "三个音符！差不多是一首歌了。我要用你的名字给它命名。",
  },
  shore: {
    en: "She wants her comb back? Oh, I have missed her so.",
    ko: "빗을 돌려 달래요? 아, 정말 보고 싶었어요.",
    ja: "くしを返せ、ですって？ああ、会いたかった。",
    zh: "她要我还梳子？啊，我可真想她。",
  },
  badlands: {
    en: "Peace at last. Take this, and walk away softly.",
    ko: "드디어 조용하네. 이거 받고, 살살 걸어가.",
    ja: "やっと静かになった。これを持って、そっと行って。",
    zh: "总算清静了。拿上这个，走路轻点。",
  },
  cave: {
    en: "There he is! Next time I am tying a string to him.",
    ko: "왔구먼! 다음엔 끈을 묶어 둬야겠어.",
    ja: "おお、帰ったか！次はひもを結んでおこう。",
    zh: "可回来了！下次我得给他拴根绳。",
  },
  forge: {
    en: "Hear her roar! You light a fire just like the boy in the old books.",
    ko: "저 소리 좀 들어 봐! 불 붙이는 솜씨가 옛 기록 속 소년과 똑같군.",
    ja: "この音だ！火のつけ方が古い記録の少年にそっくりだな。",
    zh: "听这炉火的吼声！你点火的样子跟古书里那个少年一模一样。",
  },
  snow: {
    en: "It bubbles! Eat up. Nobody saves the world on an empty stomach.",
    ko: "끓는다! 어서 먹게. 빈속으로 세상을 구하는 사람은 없어.",
    ja: "煮えたぞ！さあ食え。腹ぺこで世界は救えん。",
    zh: "滚了！快吃。没人能饿着肚子拯救世界。",
  },
  cliffs: {
    en: "You peeked. I can tell by your hair. Thank you all the same.",
    ko: "열어 봤구먼. 머리를 보면 알지. 그래도 고맙네.",
    ja: "のぞいたな。その髪でわかる。それでも礼を言うぞ。",
    zh: "你偷看了，瞧你的头发就知道。还是谢谢你。",
  },
  castle: {
    en: "Both are sound asleep. It was the longest watch in the kingdom's history.",
    ko: "둘 다 곤히 잠들었습니다. 왕국 역사상 가장 긴 근무였습니다.",
    ja: "ふたりともぐっすりです。王国史上いちばん長い当番でした。",
    zh: "两人都睡熟了。这是王国史上最长的一班岗。",
  },
  marsh: {
    en: "That face! Of course. How could I ever have lost it?",
    ko: "그래, 이 얼굴이야! 어떻게 잊을 수 있었을까?",
    ja: "ああ、この顔だ！どうして忘れていたんだろう。",
    zh: "就是这张脸！我怎么会忘了呢？",
  },
  summit: {
    en: "TOCK. THANK YOU. I HAVE WAITED A LONG TIME TO SAY THAT.",
    ko: "딱. 감사함. 이 소리를 내려고 오래 기다렸음.",
    ja: "タク。感謝スル。コレヲ言ウノヲ長ク待ッタ。",
    zh: "答。谢谢。这一声我等了很久。",
  },
} satisfies Messages<MapId>;

export const friendLines = {
  shore: {
    en: "A letter! Tell her that I am well, and that she still has my comb.",
    ko: "편지네! 난 잘 있다고, 그리고 내 빗 아직 안 돌려줬다고 전해 줘.",
    ja: "手紙だわ！元気だと伝えて。それと、くしをまだ返してもらってないって。",
    zh: "是信！告诉她我很好，还有，我的梳子还在她那儿。",
  },
  cave: {
    en: "I was not lost. The way out was. Walk on, I am right behind you.",
    ko: "내가 길을 잃은 게 아니라 길이 날 잃은 거야. 앞장서게, 바로 따라갈 테니.",
    ja: "わしが迷ったんじゃない。出口が迷ったんだ。先に行け、ついて行く。",
    zh: "不是我迷路，是出口迷路了。你走吧，我紧跟着。",
  },
  cliffs: {
    en: "A south wind, my favourite! Tell Grandfather that I will be home for supper.",
    ko: "남풍이다, 제일 좋아하는 거! 저녁 먹기 전에 간다고 할아버지께 전해 줘.",
    ja: "南風だ、大好き！夕飯までに帰るっておじいちゃんに伝えて。",
    zh: "是南风，我最喜欢了！告诉爷爷我会回家吃晚饭。",
  },
  marsh: {
    en: "Someone remembers me? Then I will come. Mind the puddles, please.",
    ko: "날 기억하는 이가 있어? 그럼 갈래. 물웅덩이는 피해 줘.",
    ja: "覚えていてくれたの？じゃあ行く。水たまりはよけてね。",
    zh: "还有人记得我？那我跟你走。请避开水坑。",
  },
} satisfies Messages;
