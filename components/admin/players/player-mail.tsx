import type { ReactNode } from "react";
import { adminRead } from "@/lib/client/admin/queries.ts";
import { serverNow } from "@/lib/client/http.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import type { PlayerMail } from "@/lib/contract/mail.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { inboxMessages } from "@/lib/i18n/account/inbox.ts";
import { itemMessages } from "@/lib/i18n/admin/items.ts";
import { mailMessages as m } from "@/lib/i18n/admin/mail.ts";
import { adminMessages } from "@/lib/i18n/admin/messages.ts";
import { languageToShow } from "@/lib/i18n/written.ts";
import { MailPreview } from "../mail/mail-preview.tsx";
import { Moment } from "../shell/moment.tsx";
import { PagedTable } from "../shell/paged-table.tsx";
import { describeBundle } from "../support/bundle-text.ts";
import { DialogButton } from "../support/dialog-button.tsx";

function Claim({ mail: { claimedAt, withdrawn, expiresAt } }: { mail: PlayerMail }): ReactNode {
  const t = useTranslate();
  if (claimedAt !== null) return <Moment at={claimedAt} />;
  const isGone = withdrawn || (expiresAt !== null && expiresAt <= serverNow());
  if (isGone) return <b className="text-danger-deep">{t(withdrawn ? m.withdrawn : m.expired)}</b>;
  return <b className="text-warning-deep">{t(itemMessages.unclaimed)}</b>;
}

export function PlayerMailList({ config, id }: { config: Config; id: string }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  // The key keeps an open dialog on its mail when a newer one moves the rows down.
  const details = (mail: PlayerMail): ReactNode => (
    <DialogButton key={mail.id} label={t(m.open)} title={`${t(adminMessages.mail)} #${mail.id}`}>
      {() => <MailPreview config={config} mail={mail} />}
    </DialogButton>
  );
  return (
    <PagedTable
      label={t(adminMessages.mail)}
      read={(query) => adminRead("GET /admin/players/{id}/mail", { params: { id }, query })}
      columns={[
        { title: t(adminMessages.when), cell: ({ sentAt }) => <Moment at={sentAt} /> },
        { title: t(m.title), cell: ({ id, letters }) => `#${id} ${letters[languageToShow(letters, locale)]?.title}` },
        { title: t(inboxMessages.attached), cell: ({ goods }) => describeBundle(config, goods, t) },
        { title: t(inboxMessages.claimed), cell: (mail) => <Claim mail={mail} /> },
        { title: t(m.details), cell: details },
      ]}
    />
  );
}
