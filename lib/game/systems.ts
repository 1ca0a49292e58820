import type * as z from "zod/mini";
import type { Rule } from "./core/command.ts";

/** The registry. A command's type starts with its system's name, and a page downloads only the systems it uses. */
const SYSTEMS = {
  battle: () => import("./battle/commands.ts"),
  ranked: () => import("./ranked/commands.ts"),
  carry: () => import("./carry/commands.ts"),
  profile: () => import("./profile/commands.ts"),
  deck: () => import("./deck/commands.ts"),
  growth: () => import("./growth/commands.ts"),
  gear: () => import("./gear/commands.ts"),
  skins: () => import("./skins/commands.ts"),
  workshop: () => import("./workshop/commands.ts"),
  routine: () => import("./routine/commands.ts"),
  shop: () => import("./shop/commands.ts"),
  practice: () => import("./practice/commands.ts"),
  puzzle: () => import("./puzzle/commands.ts"),
  story: () => import("./story/commands.ts"),
  tower: () => import("./tower/commands.ts"),
  operations: () => import("./operations/commands.ts"),
  raid: () => import("./raid/commands.ts"),
  expedition: () => import("./expedition/commands.ts"),
  rpg: () => import("./rpg/commands.ts"),
  minigames: () => import("./minigames/commands.ts"),
  relicRun: () => import("./relic-run/commands.ts"),
  loadout: () => import("./loadout/commands.ts"),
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
