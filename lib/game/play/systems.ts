import type * as z from "zod/mini";
import type { Rule } from "../kernel/command.ts";

/** The registry. A command's type starts with its system's name, and a page downloads only the systems it uses. */
const SYSTEMS = {
  battle: () => import("../systems/battle/commands.ts"),
  ranked: () => import("../modes/ranked/commands.ts"),
  carry: () => import("../systems/carry-over/commands.ts"),
  profile: () => import("../systems/profile/commands.ts"),
  deck: () => import("../systems/deck/commands.ts"),
  growth: () => import("../systems/growth/commands.ts"),
  gear: () => import("../systems/gear/commands.ts"),
  skins: () => import("../systems/skins/commands.ts"),
  workshop: () => import("../systems/workshop/commands.ts"),
  routine: () => import("../systems/dailies/commands.ts"),
  shop: () => import("../systems/shop/commands.ts"),
  practice: () => import("../modes/practice/commands.ts"),
  puzzle: () => import("../modes/puzzle/commands.ts"),
  story: () => import("../modes/story/commands.ts"),
  tower: () => import("../modes/tower/commands.ts"),
  operations: () => import("../modes/operations/commands.ts"),
  raid: () => import("../modes/raid/commands.ts"),
  expedition: () => import("../modes/expedition/commands.ts"),
  rpg: () => import("../modes/rpg/commands.ts"),
  minigames: () => import("../modes/minigames/commands.ts"),
  relicRun: () => import("../modes/relic-run/commands.ts"),
  loadout: () => import("../systems/loadout/commands.ts"),
};

type SystemName = keyof typeof SYSTEMS;
type RulesOf<Name extends SystemName> = Awaited<ReturnType<(typeof SYSTEMS)[Name]>>["rules"];
type InputOf<Definition> = Definition extends { schema: infer Schema } ? z.input<Schema> : never;

export type Command = { [Name in SystemName]: InputOf<RulesOf<Name>[keyof RulesOf<Name>]> }[SystemName];

/** The rules of the system that owns this command type; none if no system does. */
export async function loadSystem(type: string): Promise<Record<string, Rule>> {
  const load = Object.entries(SYSTEMS).find(([name]) => type.startsWith(`${name}.`))?.[1];
  return load ? (await load()).rules : {};
}

export async function loadAllRules(): Promise<Rule[]> {
  const systems = await Promise.all(Object.values(SYSTEMS).map((load) => load()));
  return systems.flatMap(({ rules }): Rule[] => Object.values(rules));
}
