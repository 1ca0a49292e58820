import type { DrawFault, SeedFault } from "../../game/publishing/odds/verify.ts";
import type { Messages } from "../translate.ts";

export const fairnessMessages = {
  intro: {
    en: "A secret server seed and your own seed decide every draw. You see the secret's fingerprint (its hash) beforehand, so it cannot be swapped. Reveal it whenever you like, and this browser recomputes each draw that it made.",
    ko: "모든 뽑기는 비밀 서버 시드와 내 시드로 정해집니다. 비밀 시드의 지문(해시)을 미리 보여 주므로 바꿔치기할 수 없습니다. 언제든 시드를 공개하면 그 시드로 한 모든 뽑기를 이 브라우저가 다시 계산합니다.",
    ja: "すべての抽選は、秘密のサーバーシードとあなたのシードで決まります。秘密のシードの指紋（ハッシュ）を先に表示するので、すり替えはできません。いつでもシードを公開でき、そのシードによる全抽選をこのブラウザが再計算します。",
    zh: "每次抽卡都由保密的服务器种子和你的种子共同决定。保密种子的指纹（哈希）会事先展示，因此无法被调换。你可随时公开它，本浏览器会重新计算它产生的每一次抽卡。",
  },
  guest: {
    en: "As a guest, your draws are made on your own device, and no server has a say in them. A history that you can verify needs an account.",
    ko: "게스트의 뽑기는 내 기기에서 이루어지며 서버가 관여하지 않습니다. 검증할 수 있는 뽑기 기록에는 계정이 필요합니다.",
    ja: "ゲストの抽選はあなたの端末で行われ、サーバーは関与しません。検証できる履歴にはアカウントが必要です。",
    zh: "游客的抽卡在你自己的设备上进行，服务器不参与。可验证的抽卡记录需要账号。",
  },
  currentSeed: {
    en: "Seed {number}, in use",
    ko: "사용 중인 시드 {number}",
    ja: "使用中のシード {number}",
    zh: "使用中的种子 {number}",
  },
  seedHash: {
    en: "Hash of the server seed",
    ko: "서버 시드의 해시",
    ja: "サーバーシードのハッシュ",
    zh: "服务器种子的哈希",
  },
  nextSeedHash: {
    en: "Hash of the next server seed",
    ko: "다음 서버 시드의 해시",
    ja: "次のサーバーシードのハッシュ",
    zh: "下一个服务器种子的哈希",
  },
  seenHash: {
    en: "Hash that this browser was shown beforehand",
    ko: "이 브라우저가 미리 본 해시",
    ja: "このブラウザに事前に表示されたハッシュ",
    zh: "本浏览器事先看到的哈希",
  },
  serverSeed: { en: "Server seed", ko: "서버 시드", ja: "サーバーシード", zh: "服务器种子" },
  clientSeed: { en: "Your seed", ko: "내 시드", ja: "あなたのシード", zh: "你的种子" },
  ownSeed: {
    en: "Your seed was set in this browser, after it had noted the server's hash.",
    ko: "내 시드는 이 브라우저가 서버의 해시를 기록한 뒤에 정했습니다.",
    ja: "あなたのシードは、このブラウザがサーバーのハッシュを記録した後に設定されました。",
    zh: "你的种子是本浏览器在记下服务器哈希之后设定的。",
  },
  ownSeedSoon: {
    en: "This browser did not set this seed. It will set one of its own before your next draw here.",
    ko: "이 시드는 이 브라우저가 정한 것이 아닙니다. 여기서 다음 뽑기를 하기 전에 직접 새 시드를 정합니다.",
    ja: "このシードはこのブラウザが設定したものではありません。ここでの次の抽選の前に、自動で新しく設定します。",
    zh: "此种子并非由本浏览器设定。在此进行下一次抽取前，它会自行设定一个。",
  },
  nextClientSeed: {
    en: "Your next seed (optional)",
    ko: "다음에 쓸 내 시드 (선택)",
    ja: "次のあなたのシード（任意）",
    zh: "你的下一个种子（可选）",
  },
  nextClientSeedHint: {
    en: "Any new text. Left empty, this browser picks one at random.",
    ko: "새로운 문구라면 무엇이든 됩니다. 비워 두면 이 브라우저가 무작위로 정합니다.",
    ja: "新しい文字列なら何でも構いません。空欄ならこのブラウザがランダムに決めます。",
    zh: "任意新的文字。留空则由本浏览器随机生成。",
  },
  badClientSeed: {
    en: "Use at most {max} characters, with no tabs or control characters.",
    ko: "탭이나 제어 문자 없이 {max}자 이내로 입력하세요.",
    ja: "タブや制御文字を含めず、{max}文字以内で入力してください。",
    zh: "最多 {max} 个字符，且不能包含制表符或控制字符。",
  },
  rotate: { en: "Reveal and change seed", ko: "시드 공개 후 교체", ja: "シードを公開して交換", zh: "公开并更换种子" },
  rotateQuestion: {
    en: "The seed in use is revealed and never used again, and the next one takes over. Your cards, odds and pity counts stay as they are.",
    ko: "사용 중인 시드를 공개하고 다시 쓰지 않으며, 다음 시드로 넘어갑니다. 카드, 확률, 천장 횟수는 그대로입니다.",
    ja: "使用中のシードを公開して以後は使わず、次のシードに切り替えます。カード、確率、天井のカウントは変わりません。",
    zh: "当前种子将被公开且不再使用，并改用下一个种子。你的卡牌、概率和保底计数保持不变。",
  },
  rotated: {
    en: "Seed {number} is revealed: {seed}",
    ko: "시드 {number} 공개: {seed}",
    ja: "シード {number} を公開しました：{seed}",
    zh: "种子 {number} 已公开：{seed}",
  },
  revealedSeeds: { en: "Revealed seeds", ko: "공개된 시드", ja: "公開済みのシード", zh: "已公开的种子" },
  noSeeds: {
    en: "None yet. Reveal your seed to check the draws that it made.",
    ko: "아직 없습니다. 시드를 공개하면 그 시드로 한 뽑기를 검증할 수 있습니다.",
    ja: "まだありません。シードを公開すると、その抽選を検証できます。",
    zh: "暂无。公开种子后即可验证它产生的抽卡。",
  },
  seedSummary: {
    en: "Seed {number} · {count|# draw|# draws}",
    ko: "시드 {number} · 뽑기 {count}회",
    ja: "シード {number} · 抽選{count}回",
    zh: "种子 {number} · {count} 抽",
  },
  allMatch: {
    en: "Every draw matches ({count} of {count}).",
    ko: "뽑기 {count}회가 모두 일치합니다.",
    ja: "{count}回の抽選がすべて一致しました。",
    zh: "{count} 次抽卡全部一致。",
  },
  idleLeftOut: {
    en: "Seeds that made no draws are left out.",
    ko: "뽑기에 쓰이지 않은 시드는 표시하지 않습니다.",
    ja: "抽選に使われなかったシードは表示しません。",
    zh: "未产生抽取的种子不予列出。",
  },
  hashSeen: {
    en: "The seed fits the hash that this browser noted while it was still secret.",
    ko: "시드가 공개 전에 이 브라우저가 기록해 둔 해시와 맞습니다.",
    ja: "シードは、公開前にこのブラウザが記録したハッシュと一致します。",
    zh: "种子与本浏览器在公开前记下的哈希相符。",
  },
  hashUnseen: {
    en: "The seed fits the hash in the server's log. This browser has no earlier copy of that hash, so compare it with your own.",
    ko: "시드가 서버 기록의 해시와 맞습니다. 이 브라우저에는 미리 기록한 해시가 없으니 직접 보관한 값과 비교하세요.",
    ja: "シードはサーバーの記録のハッシュと一致します。このブラウザには事前の控えがないため、お手元の控えと比べてください。",
    zh: "种子与服务器记录中的哈希相符。本浏览器没有事先保存该哈希，请与你自己的记录对照。",
  },
  mismatch: {
    en: "The server's log does not hold up.",
    ko: "서버 기록이 검증을 통과하지 못했습니다.",
    ja: "サーバーの記録は検証を通りませんでした。",
    zh: "服务器的记录未通过验证。",
  },
  matchCount: {
    en: "{matching} of {count|# logged draw|# logged draws} {matching|matches|match}.",
    ko: "기록된 뽑기 {count}회 중 {matching}회가 일치합니다.",
    ja: "記録された抽選{count}回のうち{matching}回が一致します。",
    zh: "已记录的 {count} 次抽卡中有 {matching} 次一致。",
  },
  carriedPity: {
    en: "Your guest game added {count|# draw|# draws} to the pity of {pack}, before draw {nonce}.",
    ko: "{nonce}번 뽑기 전에 게스트 게임에서 {pack} 천장 {count}회가 더해졌습니다.",
    ja: "{nonce}番の抽選の前に、ゲストのデータから{pack}の天井カウントが{count}加算されました。",
    zh: "在第 {nonce} 号抽卡之前，游客进度为{pack}的保底增加了 {count} 次。",
  },
  gap: {
    en: "Missing from the log: draw {nonces}.",
    ko: "기록에서 빠진 뽑기: {nonces}번.",
    ja: "記録にない抽選：{nonces}番。",
    zh: "记录中缺少的抽卡：第 {nonces} 号。",
  },
  chanceGap: {
    en: "Missing from the log of other draws: no. {nonces}.",
    ko: "그 밖의 뽑기 기록에서 빠진 것: {nonces}번.",
    ja: "その他の抽選の記録にないもの：{nonces}番。",
    zh: "其他抽取的记录中缺少：第 {nonces} 号。",
  },
  logged: { en: "Logged", ko: "기록", ja: "記録", zh: "记录" },
  recomputed: { en: "Recomputed", ko: "재계산", ja: "再計算", zh: "重新计算" },
  matches: { en: "Matches", ko: "일치", ja: "一致", zh: "一致" },
  history: { en: "Draw history", ko: "뽑기 기록", ja: "抽選履歴", zh: "抽卡记录" },
  noDraws: {
    en: "You have drawn no cards from a pack yet.",
    ko: "아직 팩에서 카드를 뽑지 않았습니다.",
    ja: "まだパックからカードを引いていません。",
    zh: "你还没有从卡包抽过卡。",
  },
  chances: { en: "Other draws", ko: "그 밖의 뽑기", ja: "その他の抽選", zh: "其他抽取" },
  checkedChances: {
    en: "Other draws, checked",
    ko: "그 밖의 뽑기 검증",
    ja: "その他の抽選の検証",
    zh: "其他抽取的验证",
  },
  noChances: {
    en: "None yet. Gear draws, fusions, slot spins and the seeds of operations are listed here.",
    ko: "아직 없습니다. 장비 뽑기, 합성, 슬롯, 작전의 시드가 여기에 표시됩니다.",
    ja: "まだありません。装備の抽選、合成、スロット、作戦のシードがここに載ります。",
    zh: "暂无。装备抽取、合成、卡牌转轮和行动的种子会列在这里。",
  },
  result: { en: "Result", ko: "결과", ja: "結果", zh: "结果" },
  nonce: { en: "No.", ko: "번호", ja: "番号", zh: "编号" },
  pityBefore: { en: "Pity", ko: "천장", ja: "天井", zh: "保底" },
  raised: { en: "by pity", ko: "천장 보장", ja: "天井による", zh: "保底获得" },
  seed: { en: "Seed", ko: "시드", ja: "シード", zh: "种子" },
  secret: { en: "secret", ko: "비공개", ja: "非公開", zh: "保密" },
  revealed: { en: "revealed", ko: "공개", ja: "公開済み", zh: "已公开" },
  showMore: { en: "Show more", ko: "더 보기", ja: "もっと見る", zh: "显示更多" },
} satisfies Messages;

/** What matching draws prove, by who chose the client seed. */
export const proofMessages = {
  browser: {
    en: "This browser set your seed after that, so the server could not choose these results.",
    ko: "내 시드는 그 뒤에 이 브라우저가 정했으므로 서버가 이 결과를 고를 수 없었습니다.",
    ja: "あなたのシードはその後にこのブラウザが設定したため、サーバーは結果を選べませんでした。",
    zh: "你的种子是本浏览器在那之后设定的，因此服务器无法挑选这些结果。",
  },
  server: {
    en: "But the server made up both seeds, so it could have picked a pair that suited it. This shows only that the draws follow from them.",
    ko: "다만 두 시드를 모두 서버가 만들었으므로 서버에 유리한 조합을 골랐을 수도 있습니다. 뽑기가 이 시드대로 나왔다는 것만 확인됩니다.",
    ja: "ただし両方のシードをサーバーが作ったため、都合のよい組を選べた可能性があります。分かるのは、抽選がこのシードどおりだったことだけです。",
    zh: "但两个种子都由服务器生成，它有可能挑选了对自己有利的组合。这只能说明抽取结果确实来自这两个种子。",
  },
  unknown: {
    en: "This browser has no note of setting a new seed for them. They prove fair play only if you, or another device of yours, set a new one after seeing the hash.",
    ko: "이 브라우저에는 이때 새 시드를 정한 기록이 없습니다. 본인이나 다른 기기가 해시를 본 뒤 새 시드를 정한 경우에만 공정함이 증명됩니다.",
    ja: "このブラウザには、このとき新しいシードを設定した記録がありません。あなたか別の端末がハッシュを見た後に新しく設定した場合に限り、公正さの証明になります。",
    zh: "本浏览器没有为其设定新种子的记录。只有当你或你的其他设备在看到哈希之后设定了新种子，才能证明公平。",
  },
} satisfies Messages;

export const seedFaultMessages = {
  hash: {
    en: "The revealed seed does not fit its hash.",
    ko: "공개된 시드가 해시와 맞지 않습니다.",
    ja: "公開されたシードがハッシュと一致しません。",
    zh: "公开的种子与其哈希不符。",
  },
  seenHash: {
    en: "The revealed seed does not fit the hash that this browser was shown beforehand.",
    ko: "공개된 시드가 이 브라우저가 미리 본 해시와 맞지 않습니다.",
    ja: "公開されたシードが、このブラウザに事前に表示されたハッシュと一致しません。",
    zh: "公开的种子与本浏览器事先看到的哈希不符。",
  },
  seenClientSeed: {
    en: "Your seed in the log is not the one that this browser noted.",
    ko: "기록된 내 시드가 이 브라우저가 기억하는 값과 다릅니다.",
    ja: "記録にあるあなたのシードが、このブラウザの控えと異なります。",
    zh: "记录中你的种子与本浏览器记下的不同。",
  },
  closingPity: {
    en: "The pity counts passed on to the next seed do not follow from these draws.",
    ko: "다음 시드로 넘긴 천장 횟수가 이 뽑기 결과와 맞지 않습니다.",
    ja: "次のシードに引き継いだ天井のカウントが、これらの抽選と合いません。",
    zh: "转入下一个种子的保底计数与这些抽卡不符。",
  },
} satisfies Messages<SeedFault>;

export const drawFaultMessages = {
  repeated: {
    en: "Its number was used twice.",
    ko: "같은 번호가 두 번 쓰였습니다.",
    ja: "同じ番号が2回使われています。",
    zh: "该编号被使用了两次。",
  },
  seed: {
    en: "It names another server seed.",
    ko: "다른 서버 시드로 기록되어 있습니다.",
    ja: "別のサーバーシードで記録されています。",
    zh: "记录的是另一个服务器种子。",
  },
  clientSeed: {
    en: "It names a seed other than yours.",
    ko: "내 시드가 아닌 값으로 기록되어 있습니다.",
    ja: "あなたのものではないシードで記録されています。",
    zh: "记录的不是你的种子。",
  },
  version: {
    en: "It was not on sale in that config version at that time.",
    ko: "그 시각에 그 설정 버전으로 판매되던 것이 아닙니다.",
    ja: "その時刻にその設定バージョンで販売されていたものではありません。",
    zh: "当时它并未以该配置版本出售。",
  },
  banner: {
    en: "It names the wrong pick-up for its time.",
    ko: "그 시각의 픽업과 다르게 기록되어 있습니다.",
    ja: "その時刻のピックアップと記録が異なります。",
    zh: "记录的概率提升活动与当时不符。",
  },
  table: {
    en: "Its table of odds is not the published one.",
    ko: "확률표가 게시된 것과 다릅니다.",
    ja: "確率表が公開されたものと異なります。",
    zh: "所用概率表与公布的不同。",
  },
  pity: {
    en: "Its pity count is {logged}, and should be {due}.",
    ko: "천장 횟수가 {logged}회로 기록되었지만 {due}회여야 합니다.",
    ja: "天井のカウントは{logged}と記録されていますが、正しくは{due}です。",
    zh: "保底计数记录为 {logged}，应为 {due}。",
  },
  result: { en: "The seeds give:", ko: "시드로 계산한 결과:", ja: "シードから計算した結果：", zh: "种子算出的结果：" },
} satisfies Messages<DrawFault>;
