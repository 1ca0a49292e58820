import { type ReactNode, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { PUT_ON } from "@/lib/client/audio/scores/growth.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import type { Skin } from "@/lib/game/systems/skins/config.ts";
import { featReached } from "@/lib/game/systems/skins/feats.ts";
import { featGoals, heroMessages as m } from "@/lib/i18n/growth/hero.ts";
import { shopMessages } from "@/lib/i18n/shop/messages.ts";
import { CardFace } from "../cards/card-face.tsx";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { describePrice } from "./describe.ts";

export function SkinsPanel({ game: { player, config }, fighter }: { game: Game; fighter: Fighter }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const [triedId, setTriedId] = useState<string>();
  const { cardId } = fighter;
  const has = (skin: Skin | undefined): boolean => !skin || player.skins.unlocked.includes(skin.id);
  const skins = config.skins.filter((skin) => !skin.retired || has(skin));
  const worn = skins.find(({ id }) => id === player.skins.worn[cardId]);
  const tried = skins.find((skin) => skin.id === triedId && !has(skin));

  async function wear(skinId: string | null): Promise<void> {
    if (await send({ type: "skins.wear", cardId, skinId })) playCue(PUT_ON);
  }

  async function unlock({ id, price }: Skin): Promise<void> {
    if (await send({ type: "skins.unlock", skinId: id, price })) await wear(id);
  }

  function unmetGoal({ requirement }: Skin): string | undefined {
    if (!requirement) return;
    const { feat, atLeast } = requirement;
    const reached = featReached(feat, player, config);
    return reached < atLeast ? t(featGoals[feat], { reached, atLeast }) : undefined;
  }

  function obstacle(skin: Skin): string | undefined {
    if (skin.price > 0 && !config.features.shopOpen) return t(shopMessages.closed);
    const missing = skin.price - player.balance;
    return unmetGoal(skin) ?? (missing > 0 ? t(shopMessages.needMore, { missing }) : undefined);
  }

  function caption(skin: Skin | undefined): string {
    if (skin && !has(skin)) return unmetGoal(skin) ?? describePrice(skin.price, t);
    return t(skin === worn ? m.wearing : m.wear);
  }

  return (
    <Panel title={t(m.skins)}>
      <div className="grid grid-cols-3 items-start gap-1 md:grid-cols-5">
        {[undefined, ...skins].map((skin) => (
          <button
            key={skin?.id ?? ""}
            type="button"
            aria-pressed={skin === worn}
            onClick={() => busy || (has(skin) ? wear(skin?.id ?? null) : setTriedId(skin?.id))}
            className={classes(
              "rounded-sm border p-1 text-[11px] leading-tight",
              skin === worn ? "border-ink" : "border-transparent hover:bg-card",
            )}
          >
            <span aria-hidden>
              <CardFace config={config} fighter={{ ...fighter, look: skin?.look }} />
            </span>
            <b className="block pt-1">{t(skin?.name ?? m.noSkin)}</b> <span className="text-mute">{caption(skin)}</span>
          </button>
        ))}
      </div>
      {!tried && <ErrorNotice error={error} />}
      {tried && (
        <Dialog title={t(tried.name)} onClose={() => setTriedId(undefined)}>
          <div className="mx-auto w-56">
            <CardFace config={config} fighter={{ ...fighter, look: tried.look }} />
          </div>
          <p className="text-[13px] text-body">{t(m.skinTerms)}</p>
          <Button look="primary" disabled={busy || obstacle(tried) !== undefined} onClick={() => unlock(tried)}>
            {t(m.unlock)} · {obstacle(tried) ?? describePrice(tried.price, t)}
          </Button>
          <ErrorNotice error={error} />
        </Dialog>
      )}
    </Panel>
  );
}
