import { type Checks, daily } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, problem } from "../../kernel/problem.ts";
import { withReleasedCards } from "../../systems/cards/release.ts";
import { findFormat } from "../../systems/formats/offer.ts";
import { mostDraftPay } from "./config.ts";
import { draftPool } from "./deal.ts";

function* checkFormats(config: Config, _published: Config, now: number): Iterable<ConfigProblem> {
  const { open, formatIds } = config.dailyDraft;
  const released = withReleasedCards(config, now);
  for (const [index, id] of formatIds.entries()) {
    const [format, path] = [findFormat(config, id), ["dailyDraft", "formatIds", index]];
    if (!format) yield problem("unknown_id", path, { id });
    else if (open && !draftPool(released, format)) yield problem("draft_too_few_cards", path);
  }
}

export const dailyDraftChecks: Checks = {
  problems: [checkFormats],
  gains: ({ dailyDraft }) => [daily("dailyDraft", ["dailyDraft", "snsPerDay"], mostDraftPay(dailyDraft))],
};
