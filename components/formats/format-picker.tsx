import { type ReactNode, useEffect } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import { formatHand } from "@/lib/game/systems/battle/hands.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { formatOrSuccessor, formatsOnOffer, weekOf } from "@/lib/game/systems/formats/offer.ts";
import { openingOf } from "@/lib/game/systems/formats/opening.ts";
import { isRatedFormat } from "@/lib/game/systems/rating/ladders.ts";
import { formatMoment } from "@/lib/i18n/format.ts";
import { formatPickerMessages as m } from "@/lib/i18n/formats/picker.ts";
import { formatsRefusals } from "@/lib/i18n/formats/refusals.ts";
import { deckPathFor } from "../battle/deck-path.ts";
import { useChosenFormat } from "../lobby/chosen-format.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { describeFormat } from "./describe.ts";

/** The player's choice, which follows the weekly format from one week to the next. */
export function usePickedFormat(game: Game): Format {
  const [chosen, choose] = useChosenFormat();
  const format = formatOrSuccessor(game, chosen);
  // Not on every change of `chosen`, or two tabs that disagree about the week would keep correcting each other.
  useEffect(() => {
    if (format.id !== chosen) choose(format.id);
  }, [format.id]);
  return format;
}

interface FormatSummaryProps {
  game: Game;
  format: Format;
  /** Leaves out whether the format is rated, since a friendly battle never is. */
  friendly?: boolean;
  /** The hands will be dealt, so the deck does not matter. */
  dealt?: boolean;
}

/** What a format is, in a line, and the way to the deck builder if the player's deck does not fit it. */
export function FormatSummary({ game, format, friendly, dealt }: FormatSummaryProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const opening = openingOf(game, format);
  const hand = formatHand(game.player, game.config, format);
  const facts = [
    describeFormat(format, t),
    !friendly && t(isRatedFormat(format.id) ? m.rated : m.unrated),
    opening && t(m.until, { time: formatMoment(opening.endsAt, locale) }),
  ];
  return (
    <div aria-live="polite" className="grid gap-1 text-xs leading-tight">
      <p className="text-body">{facts.filter(Boolean).join(" · ")}</p>
      {!dealt && isRefusal(hand) && (
        <ButtonLink href={deckPathFor(format.id)} className="flex-wrap border-warning! text-xs!">
          {t(hand.code === "deck_over_cap" ? formatsRefusals.deck_over_cap : m.cardGone, hand.params)}{" "}
          <b>{t(m.fixDeck)} &gt;</b>
        </ButtonLink>
      )}
    </div>
  );
}

/** Chooses the format of ranked and live battles. */
export function FormatPicker({
  friendly,
  dealt,
  ...game
}: Game & Pick<FormatSummaryProps, "friendly" | "dealt">): ReactNode {
  const t = useTranslate();
  const [, choose] = useChosenFormat();
  const picked = usePickedFormat(game);
  return (
    <div className="grid grid-cols-1 gap-1">
      <fieldset aria-label={t(m.format)} className="flex min-w-0 flex-wrap gap-1">
        {formatsOnOffer(game).map(({ id, name, alwaysOpen }) => (
          <Button
            key={id}
            aria-pressed={id === picked.id}
            onClick={() => choose(id)}
            className={classes(
              "flex-auto flex-col px-1! max-sm:text-xs!",
              id === picked.id && "border-ink! bg-card! font-bold!",
            )}
          >
            {!alwaysOpen && (
              <span className="text-[11px] font-normal text-body">
                {t(id === weekOf(game)?.format.id ? m.thisWeek : m.event)}{" "}
              </span>
            )}
            <span>
              <span aria-hidden>{id === picked.id ? "[x]" : "[ ]"} </span>
              {t(name)}
            </span>
          </Button>
        ))}
      </fieldset>
      <FormatSummary game={game} format={picked} friendly={friendly} dealt={dealt} />
    </div>
  );
}
