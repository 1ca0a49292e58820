import { preference } from "@/lib/client/preference.ts";

export const SPEEDS = ["1", "2", "3"] as const;

export const useSpeed = preference("hero_battle_speed", SPEEDS);
export const useStance = preference("hero_battle_stance", ["balanced", "aggressive", "defensive"]);
