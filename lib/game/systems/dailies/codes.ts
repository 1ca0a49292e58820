export type RoutineCode =
  "already_claimed" | "mission_unfinished" | "unknown_mission" | "patrol_empty" | "patrol_capped";
