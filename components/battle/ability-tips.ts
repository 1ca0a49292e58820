// Says which ability made a move turn out otherwise than its numbers suggest.
import type { Translate } from "@/lib/client/language.ts";
import { type Neighbour, neighboursOf, oppositeSide } from "@/lib/game/engine/board.ts";
import type { AbilityType } from "@/lib/game/engine/card.ts";
import { type AttackKind, defenceAgainst, has, isBlocked } from "@/lib/game/engine/duel.ts";
import { strike } from "@/lib/game/engine/resolve.ts";
import { CLASSIC } from "@/lib/game/engine/ruleset.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { tutorialMessages as m } from "@/lib/i18n/battle/tutorial.ts";
import { abilityNames } from "@/lib/i18n/cards/messages.ts";
import { cardName, describeAbility } from "../cards/describe.ts";
import type { Tip } from "./first-tips.ts";
import type { Frame } from "./frames.ts";

interface Attack {
  attacker: Fighter;
  defender: Fighter;
  from: number;
  target: Neighbour;
  kind: AttackKind;
}

/** By the card that was placed and those that it has flipped, on each card that is still the enemy's. */
function attacksWithstood({ board, last }: Frame): Attack[] {
  if (!last) return [];
  return [...new Set([last.cell, ...last.flips.map(({ cell }) => cell)])].flatMap((from) =>
    neighboursOf(from).flatMap((target): Attack[] => {
      const [attacker, defender] = [board[from], board[target.cell]];
      if (!attacker || !defender || defender.owner === last.mover || target.cell === last.cell) return [];
      return [{ attacker, defender, from, target, kind: from === last.cell ? "direct" : "combo" }];
    }),
  );
}

/** Of an attack in this frame's move whose number is the higher one, and that fails. */
export function failureTip(config: Catalogue, frame: Frame, t: Translate): Tip | undefined {
  for (const { attacker, defender, from, target, kind } of attacksWithstood(frame)) {
    const [attack, defence] = [attacker.stats[target.side], defender.stats[oppositeSide(target.side)]];
    if (attack <= defence || strike(frame.board, attacker, from, target, kind, frame.ruleset ?? CLASSIC)) continue;
    const params = { attack, defence, name: cardName(config, defender.cardId, t) };
    if (isBlocked(attacker, defender, kind)) {
      const ability = describeAbility({ type: kind === "direct" ? "WALL" : "IMMUNITY", value: 1 }, t);
      return { message: m.blocked, params: { ...params, ability } };
    }
    const cause = t(has(defender, "SHIELD") && !has(attacker, "PIERCE") ? abilityNames.SHIELD : m.itsTrait);
    return { message: m.heldOff, params: { ...params, cause, total: defenceAgainst(attacker, target.side, defender) } };
  }
  return undefined;
}

/** The card whose ability did something in this frame's move, other than hold off a higher number. */
function abilityAtWork(frame: Frame): [Fighter, AbilityType] | undefined {
  const { board, last, ruleset = CLASSIC } = frame;
  const placed = last && board[last.cell];
  if (!placed) return undefined;
  for (const { kind, from, side, cell } of last.flips.toReversed()) {
    const card = board[from];
    if (!card) continue;
    if (kind === "counter") return [card, "COUNTER"];
    const blunt = { ...card, ability: undefined, trait: card.trait?.filter(({ effect }) => effect !== "PIERCE") };
    if (!strike(board, blunt, from, { side, cell }, kind, ruleset)) return [card, "PIERCE"];
  }
  const dodged = attacksWithstood(frame).some(({ kind, defender }) => kind === "direct" && has(defender, "COUNTER"));
  if (dodged && has(placed, "IMMUNITY")) return [placed, "IMMUNITY"];
  const onLanding = (["OMNIBOOST", "TIME_WARP"] as const).find((type) => has(placed, type));
  return onLanding && [placed, onLanding];
}

function workTip(config: Catalogue, frame: Frame, t: Translate): Tip | undefined {
  const [card, type] = abilityAtWork(frame) ?? [];
  if (!card || !type) return undefined;
  const ability = describeAbility({ type, value: card.ability?.value ?? 1 }, t);
  return { message: m.abilityActed, params: { name: cardName(config, card.cardId, t), ability } };
}

/** Of the player's last move or the replies to it. It stays until their next card lands, so there is time to read it. */
export function abilityTip(config: Catalogue, shown: Frame[], t: Translate): Tip | undefined {
  const ends = shown.filter(({ last }, index) => last?.cell !== shown[index + 1]?.last?.cell);
  const own = ends.findLastIndex(({ last }) => last?.mover === 0);
  return ends
    .slice(Math.max(own, 0))
    .map((frame) => failureTip(config, frame, t) ?? workTip(config, frame, t))
    .find(Boolean);
}
