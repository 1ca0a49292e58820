export type ExpeditionCode =
  | "unknown_region"
  | "party_repeats_card"
  | "party_away"
  | "party_back"
  | "no_expedition"
  | "stale_haul"
  | "expedition_capped";
export type ExpeditionProblem = "ally_is_native";
