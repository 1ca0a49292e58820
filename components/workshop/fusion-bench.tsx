import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { EventOf } from "@/lib/game/kernel/definition.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { FUSION_INPUTS } from "@/lib/game/systems/collection/config.ts";
import { sparesToFuse } from "@/lib/game/systems/workshop/auto-fill.ts";
import {
  canRise,
  type FusedRarity,
  type FusionPlan,
  type FusionRecipe,
  fuseCommand,
  givesRandomCard,
  planFusion,
} from "@/lib/game/systems/workshop/fusion.ts";
import { shopMessages } from "@/lib/i18n/shop/messages.ts";
import { fusionMessages as m } from "@/lib/i18n/workshop/messages.ts";
import { PackOpening } from "../shop/pack-opening.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { describeLosses, describeResults, describeStep, listCards } from "./describe.ts";
import { FusionObstacle, RandomPreview, RisePreview } from "./fusion-preview.tsx";
import { FusionSlots } from "./fusion-slots.tsx";
import { FusionStock } from "./fusion-stock.tsx";

interface Question {
  recipe: FusionRecipe;
  plan: FusionPlan;
}

export function FusionBench({ game, rarity }: { game: Game; rarity: FusedRarity }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { player, config } = game;
  const { send, busy, error } = useCommand();
  const [recipe, setRecipe] = useState<FusionRecipe>({ rarity, cardIds: [] });
  // The question holds its own plan, so that a poll cannot change what "yes" means.
  const [asking, setAsking] = useState<Question>();
  const [fused, setFused] = useState<EventOf<"cards.fused">[]>();

  const { cardIds, risingId } = recipe;
  const spares = sparesToFuse(player, config, rarity);
  const lacking = FUSION_INPUTS - cardIds.length;
  const verdict = lacking > 0 || busy ? undefined : planFusion(player, config, recipe);
  const plan = isRefusal(verdict) ? undefined : verdict;
  const fee = config.workshop.fusionFee[rarity];
  const missing = fee - player.balance;

  /** The first card that can rise does, until the player picks another. */
  function choose(chosen: number[]): void {
    const rising = [risingId, ...chosen].find((id) => id !== undefined && chosen.includes(id) && canRise(config, id));
    setRecipe({ rarity, cardIds: chosen, risingId: givesRandomCard(rarity) ? undefined : (rising ?? chosen[0]) });
  }

  async function fuse(question: Question): Promise<void> {
    setAsking(undefined);
    const outcome = await send(fuseCommand(question.recipe, question.plan));
    if (!outcome) return;
    choose([]);
    setFused(eventsOf(outcome.events, "cards.fused"));
  }

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[2fr_3fr] lg:gap-6">
      <div className="flex min-w-0 flex-col gap-2">
        <p className="text-[13px] text-body">{describeStep(config, rarity, t)}</p>
        <FusionSlots
          config={config}
          recipe={recipe}
          onRemove={(slot) => choose(cardIds.toSpliced(slot, 1))}
          onRaise={(cardId) => setRecipe({ ...recipe, risingId: cardId })}
        />
        {plan && risingId !== undefined && <RisePreview game={game} rarity={rarity} cardId={risingId} />}
        {plan && plan.losing.length > 0 && (
          <Notice tone="warning">{describeLosses(config, rarity, plan.losing, t)}</Notice>
        )}
        {isRefusal(verdict) && <FusionObstacle game={game} refusal={verdict} />}
        <div className="grid grid-cols-2 gap-2">
          <Button disabled={busy || !spares} onClick={() => spares && setRecipe(spares)}>
            {t(spares ? m.autoFill : m.tooFewSpares)}
          </Button>
          <Button
            look="primary"
            disabled={!plan || missing > 0}
            onClick={() => plan && setAsking({ recipe, plan })}
            className="flex-col"
          >
            {lacking > 0 ? t(m.pickMore, { count: lacking }) : t(m.act, { fee })}
            {lacking === 0 && missing > 0 && (
              <small className="text-[11px]">{t(shopMessages.needMore, { missing })}</small>
            )}
          </Button>
        </div>
        <ErrorNotice error={error} />
        {givesRandomCard(rarity) && <RandomPreview game={game} rarity={rarity} />}
      </div>
      <FusionStock game={game} recipe={recipe} onAdd={(cardId) => choose([...cardIds, cardId])} />
      {asking && (
        <Confirm title={t(m.confirm)} onClose={() => setAsking(undefined)} onConfirm={() => fuse(asking)}>
          {t(m.warning, { cards: listCards(config, asking.recipe.cardIds, t), fee: asking.plan.fee })}{" "}
          {describeResults(config, rarity, asking.plan.results, t, locale)}
          {asking.plan.losing.length > 0 && (
            <b className="mt-2 block text-danger-deep">{describeLosses(config, rarity, asking.plan.losing, t)}</b>
          )}
        </Confirm>
      )}
      {fused && <PackOpening config={config} draws={fused} onClose={() => setFused(undefined)} />}
    </div>
  );
}
