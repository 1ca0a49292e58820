import { type ReactNode, useState } from "react";
import { isOwnSeed } from "@/lib/client/fairness/seen-seeds.ts";
import type { Player } from "@/lib/client/host.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { randomHex } from "@/lib/client/random.ts";
import { eventsOf } from "@/lib/game/kernel/select-events.ts";
import { clientSeedSchema, MAX_CLIENT_SEED_LENGTH } from "@/lib/game/systems/fairness/seeds.ts";
import { fairnessMessages as m } from "@/lib/i18n/fairness/messages.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { SeedValues } from "./seed-values.tsx";

export function SeedPanel({ player: { account, fairness } }: { player: Player }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const [typed, setTyped] = useState("");
  const [asking, setAsking] = useState(false);
  const [revealed, setRevealed] = useState<{ seedNumber: number; serverSeed: string }>();
  const chosen = clientSeedSchema.safeParse(typed).data;
  const isInvalid = typed.trim() !== "" && chosen === undefined;

  async function rotate(): Promise<void> {
    setAsking(false);
    // An account's host fills in a random one, and notes it.
    const outcome = await send({ type: "shop.rotateSeed", clientSeed: chosen ?? (account ? undefined : randomHex(8)) });
    const [retired] = eventsOf(outcome?.events ?? [], "seed.revealed");
    if (!retired) return;
    setRevealed(retired);
    setTyped("");
  }

  return (
    <Panel title={t(m.currentSeed, { number: fairness.seedNumber })}>
      <SeedValues
        values={[
          [t(m.seedHash), fairness.seedHash],
          [t(m.clientSeed), fairness.clientSeed],
          [t(m.nextSeedHash), fairness.nextSeedHash],
        ]}
      />
      {account && (
        <p className="text-[13px] text-body">{t(isOwnSeed(account.id, fairness) ? m.ownSeed : m.ownSeedSoon)}</p>
      )}
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          setAsking(true);
        }}
      >
        <TextField
          label={t(m.nextClientSeed)}
          hint={t(m.nextClientSeedHint)}
          error={isInvalid ? t(m.badClientSeed, { max: MAX_CLIENT_SEED_LENGTH }) : undefined}
          value={typed}
          autoComplete="off"
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look="primary" disabled={busy || isInvalid}>
          {t(m.rotate)}
        </Button>
      </form>
      <ErrorNotice error={error} />
      {revealed && (
        <Notice tone="success">{t(m.rotated, { number: revealed.seedNumber, seed: revealed.serverSeed })}</Notice>
      )}
      {asking && (
        <Confirm title={t(m.rotate)} onClose={() => setAsking(false)} onConfirm={rotate}>
          {t(m.rotateQuestion)}
        </Confirm>
      )}
    </Panel>
  );
}
