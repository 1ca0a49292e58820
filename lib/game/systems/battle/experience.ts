import type { Draft } from "../../kernel/command.ts";
import { gainExperience } from "../growth/experience.ts";
import type { Battle, Outcome } from "./state.ts";

export function rewardFighters(draft: Draft, battle: Battle, outcome: Outcome): void {
  if (outcome === "forfeit") return;
  const cardIds = battle.hands[0].map(({ cardId }) => cardId);
  const gain = draft.config.growth.battleExperience[outcome];
  battle.experience = { gain, before: cardIds.map((cardId) => draft.state.growth.experience[cardId] ?? 0) };
  for (const cardId of cardIds) gainExperience(draft, cardId, gain);
}
