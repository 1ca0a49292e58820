export type RelicRunCode =
  | "run_stale"
  | "run_under_way"
  | "run_not_now"
  | "run_no_path"
  | "run_short_of_energy"
  | "run_short_of_gold"
  | "run_sold_out";

export type RelicRunProblem =
  | "relic_after_fight"
  | "relic_energy_too_late"
  | "relic_pool_retired"
  | "relic_starter_in_pool"
  | "run_rows_reversed"
  | "run_row_without_foe"
  | "run_without_elite"
  | "run_without_boss";
