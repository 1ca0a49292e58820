export type RaidCode = "unknown_boss" | "boss_slain_today" | "raid_attempts_spent";
export type RaidProblem = "raid_square_twice";
