import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { Refused } from "@/lib/client/refused.ts";
import { power } from "@/lib/game/engine/card.ts";
import type { Refusal } from "@/lib/game/kernel/refusal.ts";
import { albumOf } from "@/lib/game/systems/album/album.ts";
import { addCard } from "@/lib/game/systems/collection/collection.ts";
import { ownedFighter } from "@/lib/game/systems/growth/bonuses.ts";
import { type FusedRarity, fusionOdds, nextRarity } from "@/lib/game/systems/workshop/fusion.ts";
import { formatsUsingCard } from "@/lib/game/systems/workshop/spares.ts";
import { cardMessages } from "@/lib/i18n/cards/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { fusionMessages as m } from "@/lib/i18n/workshop/messages.ts";
import { CardFace } from "../cards/card-face.tsx";
import { cardName } from "../cards/describe.ts";
import { AlbumCard } from "../collection/album-card.tsx";
import { Link } from "../ui/link.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { describeResults } from "./describe.ts";

interface PreviewProps {
  game: Game;
  rarity: FusedRarity;
}

export function RandomPreview({ game: { player, config }, rarity }: PreviewProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const results = fusionOdds(config, rarity);
  const entries = albumOf(player, config).filter(({ card }) => results.some(({ cardId }) => cardId === card.id));
  return (
    <details className="isolate border px-3 text-[13px]">
      <summary className="py-3 font-bold">
        {t(m.mayCome, { missing: entries.filter(({ copies }) => copies === 0).length })}
      </summary>
      <p>{describeResults(config, rarity, results, t, locale)}</p>
      <div className="grid grid-cols-4 gap-2 py-3 sm:grid-cols-5">
        {entries.map((entry) => (
          <AlbumCard key={entry.card.id} config={config} entry={entry} />
        ))}
      </div>
    </details>
  );
}

/** The card as it plays now and as it will play, with every bonus. */
export function RisePreview({
  game: { player, config },
  rarity,
  cardId,
}: PreviewProps & { cardId: number }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const cards = structuredClone(player.cards);
  addCard(cards, cardId, nextRarity(rarity));
  const before = ownedFighter(player, config, cardId);
  const after = ownedFighter({ ...player, cards }, config, cardId);
  if (!before || !after) return null;
  return (
    <div className="flex items-center gap-3 border p-2 text-[13px]">
      <div className="w-20 shrink-0">
        <CardFace config={config} fighter={after} />
      </div>
      <p>
        {describeResults(config, rarity, [{ cardId, chance: 1 }], t, locale)}
        <b className="block">
          {t(cardMessages.power, { power: power(before.stats) })} → {power(after.stats)}
        </b>
      </p>
    </div>
  );
}

/** Says why the three cards on the bench cannot be fused. */
export function FusionObstacle({ game, refusal: { code, params } }: { game: Game; refusal: Refusal }): ReactNode {
  const t = useTranslate();
  if (code !== "last_in_deck") return <ErrorNotice error={new Refused(code, params)} />;
  const cardId = Number(params.cardId);
  return (
    <Notice tone="warning">
      {t(m.deckNeeds, { name: cardName(game.config, cardId, t) })}
      {formatsUsingCard(game.player, game.config, cardId).map(({ id, name }) => (
        <Link key={id} href={`/deck?format=${id}`} className="flex min-h-11 items-center underline">
          {t(frameMessages.deck)}: {t(name)}
        </Link>
      ))}
    </Notice>
  );
}
