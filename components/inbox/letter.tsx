import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { MailContents } from "@/lib/contract/mail.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Locale } from "@/lib/game/kernel/locale.ts";
import { type Catalogue, findCard, toFighter } from "@/lib/game/systems/cards/catalogue.ts";
import { type Goods, isEmpty, type Stack } from "@/lib/game/systems/goods/goods.ts";
import { inboxMessages as m } from "@/lib/i18n/account/inbox.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { CardTile } from "../cards/card-tile.tsx";
import { cardName } from "../cards/describe.ts";
import { SkinSample } from "../hero/skin-sample.tsx";

export function StackTile({ config, stack }: { config: Catalogue; stack: Stack }): ReactNode {
  const t = useTranslate();
  const card = findCard(config, stack.cardId);
  if (!card) return `${cardName(config, stack.cardId, t)} ×${stack.count}`;
  return (
    <CardTile config={config} fighter={toFighter(card, stack.rarity)}>
      ×{stack.count}
    </CardTile>
  );
}

export function Attachments({ config, goods }: { config: Config; goods: Goods }): ReactNode {
  const t = useTranslate();
  if (isEmpty(goods)) return null;
  return (
    <ul aria-label={t(m.attached)} className="flex flex-wrap items-start gap-2">
      {goods.sns > 0 && (
        <li className="grid h-20 min-w-20 place-items-center border border-warning bg-warning/10 px-2 font-bold">
          {t(frameMessages.sns, { amount: goods.sns })}
        </li>
      )}
      {[...goods.cards.entries()].map(([place, stack]) => (
        <li key={place} className="w-20">
          <StackTile config={config} stack={stack} />
        </li>
      ))}
      {goods.skins?.map((skinId) => (
        <li key={skinId} className="w-20">
          <SkinSample config={config} skinId={skinId} />
        </li>
      ))}
    </ul>
  );
}

export function LetterText({ letters, language }: Pick<MailContents, "letters"> & { language: Locale }): ReactNode {
  return (
    <div lang={language} className="flex min-w-0 flex-col gap-1">
      <h2 className="text-[15px] font-bold">{letters[language]?.title}</h2>
      <p className="whitespace-pre-line text-body">{letters[language]?.body}</p>
    </div>
  );
}
