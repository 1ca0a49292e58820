import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { isRefusal, type Params, type Refusal } from "../../game/kernel/refusal.ts";
import { type ApiCode, refusalMessages } from "../../i18n/refusals.ts";
import { textFaultIn } from "../../i18n/shell/text-faults.ts";
import { localeOfHeader, translate } from "../../i18n/translate.ts";

/** Any refusal that is not listed is a conflict with the state of the game. */
const CONFLICT = 409;
const STATUSES: Partial<Record<ApiCode, ContentfulStatusCode>> = {
  invalid_request: 400,
  malformed_json: 400,
  too_deep: 400,
  cross_site: 403,
  sign_in_required: 401,
  session_expired: 401,
  // Not 401, which a client answers by refreshing its token.
  fresh_sign_in_required: 403,
  factor_code_required: 403,
  factor_enrolment_required: 403,
  factor_wrong_code: 422,
  factor_wrong_new_code: 422,
  factor_throttled: 429,
  forbidden: 403,
  staff_account: 403,
  wrong_token: 403,
  not_found: 404,
  unknown_pack: 404,
  unknown_card: 404,
  unknown_gear: 404,
  unknown_item: 404,
  unknown_account: 404,
  unknown_mail: 404,
  player_gone: 404,
  own_account: 422,
  nickname_unfit: 422,
  nickname_reserved: 422,
  nickname_removed: 422,
  nickname_locked: 403,
  too_many_reports: 429,
  friend_code_malformed: 422,
  friend_code_unknown: 404,
  friend_own_code: 422,
  friend_gone: 404,
  friend_throttled: 429,
  friend_declined: 429,
  too_many_friend_requests: 429,
  unknown_segment: 404,
  promo_unknown: 404,
  promo_throttled: 429,
  live_unknown_match: 404,
  live_invitation_gone: 404,
  live_accounts_only: 403,
  live_seat_gone: 403,
  unknown_edition: 422,
  expiry_in_past: 422,
  suspended: 403,
  // Not 503, which a client takes for a lost answer and retries.
  maintenance: 423,
  wrong_email: 422,
  start_in_past: 422,
  bad_picture: 422,
  too_large: 413,
  json_required: 415,
  card_not_owned: 422,
  duplicate_card: 422,
  illegal_move: 422,
  no_move: 422,
  unknown_contract: 404,
  operation_log_impossible: 422,
  operation_log_too_long: 422,
  too_few_cards: 422,
  search_limit: 422,
  solver_busy: 429,
  rate_limited: 429,
  key_reused: 422,
  invalid_config: 422,
  gains_unconfirmed: 422,
  save_damaged: 500,
  save_too_new: 503,
  unavailable: 503,
};

/** A refusal on its way out. Being thrown, it rolls back the transaction that it passes through. */
export class Problem extends Error {
  constructor(
    readonly code: ApiCode,
    readonly params: Params = {},
    /** Further members of the answer. */
    readonly extra: object = {},
  ) {
    super(code);
  }
}

export function orThrow<T>(result: T | Refusal<ApiCode>): T {
  if (isRefusal(result)) throw new Problem(result.code as ApiCode, result.params);
  return result;
}

export function problemResponse(c: Context, { code, params, extra }: Problem): Response {
  const status = STATUSES[code] ?? CONFLICT;
  c.set("refusal", code);
  const locale = localeOfHeader(c.req.header("Accept-Language"));
  const title = translate(textFaultIn(params) ?? refusalMessages[code], locale, params);
  return c.body(JSON.stringify({ status, code, title, params, ...extra }), status, {
    "Content-Type": "application/problem+json",
    "Content-Language": locale,
    ...(status === 429 && { "Retry-After": String(params.seconds ?? 1) }),
    ...(status === 401 && { "WWW-Authenticate": "Bearer" }),
  });
}
