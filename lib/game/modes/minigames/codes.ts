export type MinigamesCode =
  | "minigame_run_closed"
  | "minigame_log_impossible"
  | "minigame_log_too_long"
  | "minigame_log_too_fast"
  | "flip_board_changed"
  | "flip_card_face_up"
  | "slot_spins_used"
  | "slot_terms_changed";
export type MinigamesProblem = "slot_return_too_high";
