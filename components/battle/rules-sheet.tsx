import { type ReactNode, use, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { ABILITIES } from "@/lib/game/engine/card.ts";
import { STANCES } from "@/lib/game/engine/style.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { battleMessages, rulesMessages as m, stanceEffects, stanceNames } from "@/lib/i18n/battle/messages.ts";
import { EffectIcon } from "../cards/card-face.tsx";
import { describeAbility } from "../cards/describe.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { FormatRules } from "./format-rules.tsx";
import { ShownFrame } from "./shown-frame.ts";

interface RulesProps {
  config: Config;
  /** The names of two people at one screen, who have no pay and no AUTO. */
  sides?: Localized[] | undefined;
}

function Rules({ config, sides }: RulesProps): ReactNode {
  const t = useTranslate();
  const frame = use(ShownFrame);
  const hasDraws = (frame?.ruleset?.tieBreak ?? "draw") === "draw";
  const [score, pay] = hasDraws ? [m.score, m.pay] : [m.scoreWithoutDraws, m.payWithoutDraws];
  return (
    <>
      {frame && <FormatRules config={config} frame={frame} sides={sides} />}
      <ButtonLink href="/rules">{t(m.examples)}</ButtonLink>
      <ol className="flex list-decimal flex-col gap-2 pl-7">
        {[m.place, m.flip, m.combo, score, ...(sides ? [] : [pay])].map((rule) => (
          <li key={rule.en}>{t(rule, { ...config.battle.pay, count: config.battle.paidPerDay ?? "∞" })}</li>
        ))}
      </ol>
      <h3 className="font-bold uppercase">{t(m.abilities)}</h3>
      <ul className="flex flex-col gap-2">
        {ABILITIES.map((type) => (
          <li key={type} className="flex gap-2">
            <EffectIcon effect={type} className="size-5" />
            {describeAbility(
              config.cards.find((card) => card.ability?.type === type)?.ability ?? { type, value: 1 },
              t,
            )}
          </li>
        ))}
      </ul>
      {!sides && (
        <>
          <h3 className="font-bold uppercase">{t(m.stances)}</h3>
          <ul className="flex flex-col gap-2">
            {STANCES.map((stance) => (
              <li key={stance}>
                {t(stanceNames[stance])}: {t(stanceEffects[stance])}
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function RulesButton(props: RulesProps): ReactNode {
  const t = useTranslate();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)} className="px-1!">
        {t(battleMessages.rules)}
      </Button>
      {open && (
        <Dialog title={t(battleMessages.rules)} onClose={() => setOpen(false)}>
          <Rules {...props} />
        </Dialog>
      )}
    </>
  );
}
