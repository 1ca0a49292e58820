import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Live } from "@/lib/client/live/queries.ts";
import { useBlocks } from "@/lib/client/moderation.ts";
import { preference } from "@/lib/client/preference.ts";
import { isOfferOpen } from "@/lib/game/modes/live/offers.ts";
import { friendsName } from "@/lib/i18n/friends/title.ts";
import { guestMessages } from "@/lib/i18n/live/guests.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { usePickedFormat } from "../../formats/format-picker.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/checkbox.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Panel } from "../../ui/panel.tsx";

const HANDS = ["dealt", "own"] as const;
export const useChosenHands = preference("hero_live_hands", HANDS);

export function HandsChoice(): ReactNode {
  const t = useTranslate();
  const [hands, setHands] = useChosenHands();
  return (
    <Choice
      label={t(guestMessages.hands)}
      options={HANDS}
      value={hands}
      onChange={setHands}
      name={(option) => t(guestMessages[option])}
    />
  );
}

/** A blocked player could sign out and come as a guest, so whoever has blocked someone lets guests in only by choice. */
export function InvitePanel({ game, live }: { game: Game; live: Live }): ReactNode {
  const t = useTranslate();
  const format = usePickedFormat(game);
  const [hands] = useChosenHands();
  const blocks = useBlocks(live.caller.key);
  const [chosen, choose] = useState<boolean>();
  const isWary = !blocks.isPending && blocks.data?.items.length !== 0;
  const body = { format: format.id, dealt: hands === "dealt", guests: chosen ?? !isWary };
  const ownTerms = body.guests ? guestMessages.ownTermsWithGuests : guestMessages.ownTerms;
  return (
    <Panel title={t(m.friendly)} aside={<b>{t(format.name)}</b>}>
      <HandsChoice />
      <Checkbox
        label={t(guestMessages.admit)}
        hint={isWary ? t(guestMessages.blocksMissGuests) : undefined}
        checked={body.guests}
        onChange={choose}
      />
      <div className="flex flex-wrap gap-1 *:flex-auto">
        <Button
          disabled={live.busy || blocks.isPending || !isOfferOpen(game.config, "invitation")}
          onClick={() => live.act("POST /live/invitations", { body })}
        >
          {t(m.invite)}
        </Button>
        <ButtonLink href="/friends">{t(friendsName)} &gt;</ButtonLink>
      </div>
      <p aria-live="polite" className="text-[13px] text-body">
        {joinSentences([t(body.dealt ? guestMessages.dealtTerms : ownTerms), t(m.friendlyTerms)])}
      </p>
    </Panel>
  );
}
