import type { Draft } from "../../kernel/command.ts";
import { isRefusal, type Refusal } from "../../kernel/refusal.ts";
import type { Fighter } from "../cards/catalogue.ts";
import { dealRuleset } from "../formats/deal.ts";
import { type Encounter, type EncounterSetup, encounterSetup, formatNamedBy } from "./encounter.ts";
import { beginBattle } from "./flow.ts";
import { formatHand } from "./hands.ts";
import type { BattleMode } from "./state.ts";

/** Deals the player's deck for the encounter's format against it. `setUp` is where a mode makes its own changes. */
export function beginEncounter(
  draft: Draft,
  mode: BattleMode,
  encounter: Encounter,
  setUp = (hand: Fighter[]): EncounterSetup => encounterSetup(draft.config, hand, encounter),
): Refusal | undefined {
  const format = formatNamedBy(draft.config, encounter);
  const hand = formatHand(draft.state, draft.config, format);
  if (isRefusal(hand)) return hand;
  const setup = setUp(hand);
  const ruleset = dealRuleset(format, setup.hands, draft.random("tiles"));
  return beginBattle(draft, { mode, ...setup, ...(ruleset && { ruleset }) });
}
