import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { deckCode, readDeckCode } from "@/lib/client/deck/code.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { copiesOf } from "@/lib/game/systems/collection/collection.ts";
import { deckCodeFaults, deckCodeMessages as m } from "@/lib/i18n/deck/codes.ts";
import { deckMessages } from "@/lib/i18n/deck/messages.ts";
import { cardName } from "../cards/describe.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { DeckOffer } from "./deck-offer.tsx";
import { DeckPanel, type DeckProps } from "./deck-row.tsx";

function Copyable({ label, text, action }: { label: string; text: string; action: string }): ReactNode {
  const t = useTranslate();
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(text) });
  return (
    <>
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField readOnly label={label} value={text} onFocus={({ target }) => target.select()} />
        <Button aria-label={action} onClick={() => copy.mutate()}>
          {t(m.copy)}
        </Button>
      </div>
      {copy.isSuccess && <Notice tone="success">{t(m.copied)}</Notice>}
      {copy.isError && <Notice tone="warning">{t(m.copyFailed)}</Notice>}
    </>
  );
}

/** Gives out the deck on the screen, and takes in someone else's. `received` is the code of a link. */
export function DeckCodes({
  game,
  format,
  cardIds,
  received,
  onClose,
}: DeckProps & { received: string; onClose(): void }): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const [pasted, setPasted] = useState(received);
  const read = useMemo(() => (pasted.trim() ? readDeckCode(config, pasted) : undefined), [config, pasted]);
  const fault = read && "fault" in read ? t(deckCodeFaults[read.fault], { id: read.id ?? "" }) : undefined;
  const shared = read && "format" in read ? read : undefined;
  const lacking = shared?.cardIds.filter((cardId) => copiesOf(player.cards, cardId) === 0) ?? [];
  const code = deckCode(format.id, cardIds);

  function showUsed(formatId: string): void {
    // Pushed, so that it takes over the dialog's entry in the history.
    if (formatId !== format.id) history.pushState(null, "", `/deck?format=${formatId}`);
    onClose();
  }

  return (
    <Dialog title={t(deckMessages.codes)} onClose={onClose}>
      {!received && (
        <>
          <Copyable label={t(m.code)} text={code} action={t(m.copyCode)} />
          <Copyable label={t(m.link)} text={`${location.origin}/deck?code=${code}`} action={t(m.copyLink)} />
        </>
      )}
      <TextField
        label={t(m.paste)}
        hint={t(m.pasteHint)}
        error={fault}
        value={pasted}
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setPasted(target.value)}
      />
      {shared && (
        <DeckPanel title={t(shared.format.name)} game={game} {...shared}>
          <p className="text-xs">
            {lacking.length > 0 && (
              <b>{t(m.lacks, { names: lacking.map((id) => cardName(config, id, t)).join(", ") })} </b>
            )}
            {t(m.replaces, { format: t(shared.format.name) })}
          </p>
          <DeckOffer game={game} {...shared} onUsed={() => showUsed(shared.format.id)} />
        </DeckPanel>
      )}
    </Dialog>
  );
}
