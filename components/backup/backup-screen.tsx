"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { hasSessionCookie } from "@/lib/client/account/session.ts";
import { writeRawFile } from "@/lib/client/backup/format.ts";
import { type GuestSlots, type Replacement, type SaveSlot, useGuestSlots } from "@/lib/client/backup/queries.ts";
import { download } from "@/lib/client/download.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { playerQuery } from "@/lib/client/player.ts";
import { isRefused, Refused } from "@/lib/client/refused.ts";
import { backupMessages as m } from "@/lib/i18n/backup/messages.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { PageTitle, Panel } from "../ui/panel.tsx";
import { GameTable } from "./game-table.tsx";
import { MakePanel } from "./make-panel.tsx";
import { ReplaceDialog } from "./replace-dialog.tsx";
import { RestorePanel } from "./restore-panel.tsx";

const DONE = { restore: m.restored, anew: m.begun, undo: m.undone };

/** The two things to do with a save that is not being played: take it along, or swap it. */
function SlotButtons({ slot, label, onClick }: { slot: SaveSlot; label: string; onClick(): void }): ReactNode {
  const t = useTranslate();
  return (
    <div className="grid grid-cols-2 gap-2">
      <Button onClick={() => download("snshero-raw-save.json", writeRawFile(slot.raw), "application/json")}>
        {t(m.exportRaw)}
      </Button>
      <Button onClick={onClick}>{label}</Button>
    </div>
  );
}

function CurrentPanel({ slot, onAnew }: { slot: SaveSlot | undefined; onAnew(): void }): ReactNode {
  const t = useTranslate();
  if (!slot) return <Panel title={t(m.backUp)}>{t(m.nothingToBackUp)}</Panel>;
  if (!(slot.game instanceof Refused)) return <MakePanel game={slot.game} />;
  return (
    <Panel title={t(m.unreadable)}>
      <ErrorNotice error={slot.game} />
      <p className="text-[13px] text-body">{t(isRefused(slot.game, "save_too_new") ? m.newerHelp : m.damagedHelp)}</p>
      <SlotButtons slot={slot} label={t(m.anew)} onClick={onAnew} />
    </Panel>
  );
}

function Slots(slots: GuestSlots): ReactNode {
  const t = useTranslate();
  const [asked, setAsked] = useState<Replacement>();
  const [done, setDone] = useState<Replacement["kind"]>();
  const { current, replaced } = slots;

  function ask(replacement: Replacement): void {
    setDone(undefined);
    setAsked(replacement);
  }

  function finish(): void {
    setDone(asked?.kind);
    setAsked(undefined);
    window.scrollTo(0, 0);
  }

  return (
    <>
      {done && (
        <div className="grid grid-cols-[1fr_auto] gap-2">
          <Notice tone="success">{t(DONE[done])}</Notice>
          {replaced && <Button onClick={() => ask({ kind: "undo" })}>{t(m.undoNow)}</Button>}
        </div>
      )}
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2 md:gap-4">
        <CurrentPanel slot={current} onAnew={() => ask({ kind: "anew" })} />
        <RestorePanel onRead={(game) => ask({ kind: "restore", game })} />
        {replaced && (
          <Panel title={t(m.setAside)}>
            <GameTable columns={[{ title: t(m.setAside), game: replaced.game }]} />
            <SlotButtons slot={replaced} label={t(m.undo)} onClick={() => ask({ kind: "undo" })} />
          </Panel>
        )}
      </div>
      {asked && <ReplaceDialog replacement={asked} slots={slots} onDone={finish} onClose={() => setAsked(undefined)} />}
    </>
  );
}

/** Does without `WithGame`, because it has to open when the game cannot. */
export function BackupScreen(): ReactNode {
  const t = useTranslate();
  const player = useQuery(playerQuery);
  const { data: slots, error } = useGuestSlots();
  const storageError = [error, player.error].find((fault) => isRefused(fault, "storage_failed"));
  return (
    <>
      <PageTitle>{t(m.title)}</PageTitle>
      {player.isFetched && hasSessionCookie() ? (
        <Notice tone="warning">{t(m.signedIn)}</Notice>
      ) : (
        <p className="text-[13px] text-body">{t(m.intro)}</p>
      )}
      <ErrorNotice error={storageError ?? error} />
      {storageError && <p>{t(m.storageHelp)}</p>}
      {slots ? <Slots {...slots} /> : !error && <Loading />}
    </>
  );
}
