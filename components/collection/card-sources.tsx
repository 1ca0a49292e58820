import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { type Translate, useLocale, useTranslate } from "@/lib/client/language.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { operationsSources } from "@/lib/game/modes/operations/sources.ts";
import { operationsSlice } from "@/lib/game/modes/operations/state.ts";
import { raidSources } from "@/lib/game/modes/raid/sources.ts";
import { raidSlice } from "@/lib/game/modes/raid/state.ts";
import { rpgSources } from "@/lib/game/modes/rpg/sources.ts";
import { hasDone, rpgSlice } from "@/lib/game/modes/rpg/state.ts";
import { bossIndex, fightsWon } from "@/lib/game/modes/story/progress.ts";
import { storySources } from "@/lib/game/modes/story/sources.ts";
import { storySlice } from "@/lib/game/modes/story/state.ts";
import { towerSources } from "@/lib/game/modes/tower/sources.ts";
import { towerSlice } from "@/lib/game/modes/tower/state.ts";
import { givesCard } from "@/lib/game/systems/bundle/config.ts";
import { currentSeason } from "@/lib/game/systems/rating/seasons.ts";
import { packSources } from "@/lib/game/systems/shop/sources.ts";
import { fusionSources } from "@/lib/game/systems/workshop/sources.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { collectionMessages as m } from "@/lib/i18n/collection/messages.ts";
import { formatExactChance, formatMoment } from "@/lib/i18n/format.ts";
import { operationsName } from "@/lib/i18n/operations/name.ts";
import { rpgName } from "@/lib/i18n/rpg/name.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { bannerMessages } from "@/lib/i18n/shop/banner.ts";
import { shopMessages } from "@/lib/i18n/shop/messages.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Panel } from "../ui/panel.tsx";

const CHANCE_DIGITS = 3;

interface SourceProps {
  href: string;
  name: string;
  /** Words in place of a number, where nothing is left to chance. */
  chance: number | string;
  children: ReactNode;
}

function Source({ href, name, chance, children }: SourceProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  return (
    <li className="border-b last:border-0">
      <Link href={href} className="flex min-h-11 items-center justify-between gap-3 py-1.5 text-xs hover:bg-card">
        <span className="flex flex-col">
          <b className="text-[13px] underline underline-offset-4">{name}</b>
          {children}
        </span>
        <span className="flex shrink-0 flex-col text-right">
          <b className="text-[13px]">
            {typeof chance === "number" ? formatExactChance(chance, locale, CHANCE_DIGITS) : chance}
          </b>
          {typeof chance === "number" && t(m.oneIn, { count: Math.round(1 / chance) })}
        </span>
      </Link>
    </li>
  );
}

interface Feat {
  id: string | number;
  href: string;
  name: string;
  note: string;
  received: boolean;
}

/** The wins that give this card, once each. */
function featsFor({ config, player, now }: Game, cardId: number, t: Translate): Feat[] {
  const journey = rpgSlice.read(player);
  const season = currentSeason({ config, now });
  return [
    ...storySources(config, cardId).map(({ chapter, number, fight }) => ({
      id: `${chapter.id}:${fight}`,
      href: "/story",
      name: t(m.storySource, { number, name: t(chapter.name) }),
      note: fight === bossIndex(chapter) ? t(m.storyGives) : t(m.fightGives, { number: fight + 1 }),
      received: fight < fightsWon(storySlice.read(player), chapter),
    })),
    ...raidSources(config, cardId).map(({ id, name }) => ({
      id,
      href: "/raid",
      name: t(m.raidSource, { name: t(name) }),
      note: t(m.raidGives),
      received: Boolean(raidSlice.read(player).bosses[id]?.kills),
    })),
    ...towerSources(config, cardId).map(({ id }) => ({
      id,
      href: "/tower",
      name: t(m.towerSource, { floor: id }),
      note: t(m.towerGives),
      received: id <= towerSlice.read(player).paid,
    })),
    ...operationsSources(config, cardId).map(({ id, name }) => ({
      id,
      href: "/operations",
      name: `${t(operationsName)}: ${t(name)}`,
      note: t(m.storyGives),
      received: operationsSlice.read(player).conquered.includes(id),
    })),
    ...rpgSources(config, cardId).map(({ chapter, deed }) => ({
      id: `${chapter}:${deed}`,
      href: "/rpg",
      name: `${t(rpgName)}: ${t(at(config.rpgChapters, chapter).name)}`,
      note: t(m.treasureGives),
      received: journey.cycle > 1 || hasDone(journey, deed, chapter),
    })),
    ...(season && givesCard(season, cardId)
      ? [{ id: season.id, href: "/ranking", name: t(season.name), note: t(m.seasonGives), received: false }]
      : []),
  ];
}

export function CardSources({ game, cardId }: { game: Game; cardId: number }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { config, now } = game;
  const packs = packSources(config, cardId, now);
  const fusions = fusionSources(config, cardId);
  const feats = featsFor(game, cardId, t);
  if (feats.length + packs.length + fusions.length === 0) return <p>{t(m.noSource)}</p>;
  return (
    <Panel title={t(m.sources)}>
      <ul>
        {feats.map(({ id, href, name, note, received }) => (
          <Source key={href + id} href={href} name={name} chance={t(received ? m.received : m.certain)}>
            {note}
          </Source>
        ))}
        {packs.map(({ pack, banner, chance }) => (
          <Source key={pack.id} href="/shop" name={t(pack.name)} chance={chance}>
            {config.features.shopOpen ? t(m.perDraw, { price: pack.price }) : t(shopMessages.closed)}
            {banner && (
              <b className="text-warning-deep">
                [{t(bannerMessages.pickUp)}] {t(banner.title)}{" "}
                {banner.endsAt !== null && t(bannerMessages.until, { date: formatMoment(banner.endsAt, locale) })}
              </b>
            )}
          </Source>
        ))}
        {fusions.map(({ rarity, chance }) => (
          <Source
            key={rarity}
            href={`/workshop?fuse=${rarity}`}
            name={t(m.fusion, { rarity: t(rarityNames[rarity]) })}
            chance={chance}
          >
            {t(frameMessages.sns, { amount: config.workshop.fusionFee[rarity] })}
          </Source>
        ))}
      </ul>
      <p className="text-xs text-mute">{t(m.sourcesNote)}</p>
      <ButtonLink href="/odds">{t(shopMessages.fullOdds)}</ButtonLink>
    </Panel>
  );
}
