export type LiveCode =
  | "live_running"
  | "live_queue_delayed"
  | "live_unaided"
  | "live_over"
  | "live_not_your_turn"
  | "live_unknown_match"
  | "live_invitation_gone"
  | "live_own_invitation"
  | "live_rival_left";
export type LiveProblem = never;
