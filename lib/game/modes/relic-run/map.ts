import type { Config } from "../../kernel/definition.ts";
import { at, range } from "../../kernel/lists.ts";
import type { Stream } from "../../kernel/random.ts";
import { encounterHand } from "../../systems/battle/encounter.ts";
import { styleOfLevel } from "../../systems/battle/levels.ts";
import type { FoeEntry } from "./config.ts";
import { sample } from "./sample.ts";
import { currentNode, type Foe, MAX_LANES, type MapNode, type RelicRun } from "./state.ts";

type Kind = MapNode["kind"];

const RESPITE_EVERY = 3;
const KIND_OF_RANK = { commonFoe: "fight", eliteFoe: "elite", bossFoe: "boss" } as const;

/** Rows count from 1. */
export function foesFor({ relicFoes }: Config, kind: Kind, row: number): FoeEntry[] {
  return relicFoes.filter(
    (foe) => !foe.retired && KIND_OF_RANK[foe.foeRank] === kind && foe.firstRow <= row && row <= foe.lastRow,
  );
}

/** The row before the boss has the shops and rests, and so has every third row before it, except the first. */
export function isRespite(row: number, rows: number): boolean {
  return row > 1 && (rows - 1 - row) % RESPITE_EVERY === 0;
}

function kindsOfRow(config: Config, row: number, stream: Stream): Kind[] {
  const { runRows } = config.relicRun;
  if (row === runRows) return ["boss"];
  const width = MAX_LANES - stream.below(2);
  const kinds: Kind[] = range(width).map(() => "fight");
  if (isRespite(row, runRows)) kinds.splice(0, 3, "shop", "rest", stream.pick(["shop", "rest"] as const));
  else if (foesFor(config, "elite", row).length > 0) kinds[0] = "elite";
  return sample(kinds, width, stream);
}

/** Walks along two rows from left to right, so that every node has a way in and out, and no paths cross. */
function link(nodes: MapNode[], widthAhead: number, stream: Stream): void {
  for (let [from, to] = [0, 0]; from < nodes.length; ) {
    at(nodes, from).next.push(to);
    // Whichever row lags behind takes the next step, which keeps paths short.
    const lead = (from + 1) * widthAhead - (to + 1) * nodes.length || stream.pick([-1, 1]);
    if (to + 1 < widthAhead && (from + 1 === nodes.length || lead > 0)) to++;
    else from++;
  }
}

export function resolveFoe(config: Config, entry: FoeEntry, formatId: string | undefined): Foe {
  const { id, cardId, foeHp, foeDamage, foeLevel } = entry;
  const hand = encounterHand(config, { ...entry, aiLevel: foeLevel, formatId });
  return { id, cardId, hp: foeHp, damage: foeDamage, style: styleOfLevel(config, foeLevel), hand };
}

export function drawMap(config: Config, stream: Stream): Pick<RelicRun, "map" | "foes"> {
  const cast: FoeEntry[] = [];
  const map = range(config.relicRun.runRows).map((index) =>
    kindsOfRow(config, index + 1, stream).map((kind): MapNode => {
      if (kind === "shop" || kind === "rest") return { kind, next: [] };
      const entry = stream.pick(foesFor(config, kind, index + 1));
      if (!cast.includes(entry)) cast.push(entry);
      return { kind, foe: cast.indexOf(entry), next: [] };
    }),
  );
  for (const [row, ahead] of map.slice(1).entries()) link(at(map, row), ahead.length, stream);
  return { map, foes: cast.map((entry) => resolveFoe(config, entry, config.relicRun.formatId)) };
}

/** The lanes of the next row that the player can reach. */
export function openLanes(run: RelicRun): number[] {
  return currentNode(run)?.next ?? range(at(run.map, 0).length);
}

/** Rows cleared. */
export function depthOf({ path, room }: RelicRun): number {
  return path.length - (room?.kind === "fight" ? 1 : 0);
}
