// The ten maps. `npm run art` draws their terrain from these rows, so run it after changing one.
//
//   . ground   , road   = bridge          S start   E exit    G guide    Q gives the quest   x y z the quest's marks
//   # wall     ~ water, lava or sky       1 2 guards   B boss   c d chests   T O ^ scenery, which blocks the way

/**
 * gather: pick up the marks. hunt: beat both guards. deliver: speak to the mark. escort: lead the mark home.
 * light: light the marks in order.
 */
export type QuestKind = "gather" | "hunt" | "deliver" | "escort" | "light";

// biome-ignore format: a row to a line shows the map
export const LAYOUTS = [
  { id: "glade", quest: "gather", rows: [
    "TTT^T~TTET",
    "T.Q.x~.TBT",
    "T...O~y.,T",
    "G...O~..,.",
    "S,,,1=,,,O",
    "T..O.~.TTT",
    "Tc..z~.2.d",
    "TTO.~~TTTT",
  ] },
  { id: "shore", quest: "deliver", rows: [
    "~~~~~~T.^~",
    "~T.Q~~c.x~",
    "G...~~...T",
    "S,,,==1,O~",
    "T.,^~~~=~~",
    "~~=~~~O,T~",
    "d.2.~T.,BE",
    "O.T~~~~~~~",
  ] },
  { id: "badlands", quest: "hunt", rows: [
    "########E#",
    "#c.1..T#B#",
    "####.,,,,.",
    "T.Q#.,O..T",
    "G..^.,.~~.",
    "S,,,,,.~~O",
    "..T.O#####",
    "O....2.d##",
  ] },
  { id: "cave", quest: "escort", rows: [
    "##########",
    "#T.Q##x.T#",
    "G...###2##",
    "S,,O#c#.O#",
    "#.,1,,,.^#",
    "#T.#~~=~~#",
    "####d.,,BE",
    "##########",
  ] },
  { id: "forge", quest: "light", rows: [
    "#E########",
    "#B#.y~~d.#",
    "T,,..~~#2#",
    "c.,,,==,.z",
    "~~~~~~~1^~",
    "O.x.T..,.O",
    ".G,,,,,,.Q",
    "##S###^###",
  ] },
  { id: "snow", quest: "gather", rows: [
    "TT#####TTT",
    "Tx.##c.1.T",
    "T..^T~~O.y",
    "G.Q.~~~~..",
    "S,,.~~~.,T",
    "T.,,,2,,,#",
    "Tz.OT#d.BE",
    "TTT#######",
  ] },
  { id: "cliffs", quest: "deliver", rows: [
    "~~###~~~E~",
    "~.x.T~~^B~",
    "~c.2===,,~",
    "~~~~~~~=~~",
    "##T~~d.,.~",
    "G.Q~~O.,T~",
    "S,,==1,,~~",
    ".O.~~~~~~~",
  ] },
  { id: "castle", quest: "hunt", rows: [
    "####E#####",
    "#c#TBT#.d#",
    "#.#.,.#2##",
    "#.1.,...^#",
    "####,#####",
    "~~~~=~~~~~",
    "O.G.,.Q.^O",
    "T...S....T",
  ] },
  { id: "marsh", quest: "escort", rows: [
    "T~~T###T~~",
    "~x.O#E#.d~",
    "~..^#B#2O~",
    "~=~T.,..~~",
    "T1O.O,O.~T",
    "..,,,,~=~O",
    "G.,O^.~.cT",
    "T.S.Q.~~~~",
  ] },
  { id: "summit", quest: "light", rows: [
    "~~~#####~~",
    "~d~#TET#~~",
    "~.~~OBO~y~",
    "x2==.,.=..",
    "~~~~~=~~c~",
    "~z...1.^~~",
    "~~.G.,.Q~~",
    "~~~T.S.T~~",
  ] },
] as const satisfies { id: string; quest: QuestKind; rows: string[] }[];

export type MapId = (typeof LAYOUTS)[number]["id"];
