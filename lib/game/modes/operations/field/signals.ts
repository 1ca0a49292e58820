import type { Point } from "./geometry.ts";
import type { Enemy, OfferKind } from "./world.ts";

/** What has just happened. The rules never call the screen: it reads these, as do other rules. */
export type FieldSignal =
  | { type: "hit"; at: Point; damage: number }
  | { type: "killed"; enemy: Enemy }
  | { type: "hurt"; damage: number }
  | { type: "healed"; amount: number }
  | { type: "fired"; aim: Point }
  | { type: "swung"; aim: Point; arc: number }
  | { type: "blast"; at: Point; radius: number; hostile: boolean }
  | { type: "skillUsed"; index: number }
  | { type: "pickedUp"; itemId: string; value: number }
  | { type: "offered"; kind: OfferKind }
  | { type: "dashed" | "dodged" | "swapped" | "warped" | "bagFull" | "enemyFired" }
  | { type: "sealed" | "cleared" | "crateOpened" | "extractionOpened" | "extractionRefused" | "defenceBegan" };
