import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { MailContents } from "@/lib/contract/mail.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { LOCALES } from "@/lib/game/kernel/locale.ts";
import { mailMessages as m } from "@/lib/i18n/admin/mail.ts";
import { BundleList } from "../../bundle/bundle-list.tsx";
import { LetterText } from "../../inbox/letter.tsx";
import { Moment } from "../shell/moment.tsx";

/** As the inbox shows it, in every language that is written. */
export function MailPreview({ config, mail }: { config: Config; mail: MailContents }): ReactNode {
  const t = useTranslate();
  const { letters, goods, expiresAt } = mail;
  return (
    <div className="flex flex-col gap-3 border bg-soft p-3">
      {LOCALES.map(
        (language) => letters[language] && <LetterText key={language} letters={letters} language={language} />,
      )}
      <BundleList config={config} bundle={goods} large />
      {expiresAt !== null && (
        <p className="text-xs text-mute">
          {t(m.expires)}: <Moment at={expiresAt} />
        </p>
      )}
    </div>
  );
}
