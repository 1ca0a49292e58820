export type OperationsCode =
  | "unknown_contract"
  | "region_locked"
  | "free_contract_not_needed"
  | "no_room_for_finds"
  | "operation_running"
  | "operation_over"
  | "operation_overtaken"
  | "operation_log_impossible"
  | "operation_log_too_long"
  | "operation_log_too_fast";
export type OperationsProblem = "span_backwards" | "too_few_rooms" | "signal_after_limit" | "none_on_offer";
