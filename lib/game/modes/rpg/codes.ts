export type RpgCode =
  | "rpg_out_of_step"
  | "rpg_blocked"
  | "rpg_claimed"
  | "rpg_no_monster"
  | "rpg_chapter_locked"
  | "rpg_nothing_to_collect"
  | "rpg_tale_unfinished";
export type RpgProblem = "rpg_chapter_order";
