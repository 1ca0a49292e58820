import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callApi } from "@/lib/client/account/api.ts";
import { leaveInvitation } from "@/lib/client/admin/invitation-link.ts";
import { useAdminAction } from "@/lib/client/admin/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { isRefused } from "@/lib/client/refused.ts";
import type { StaffStatus } from "@/lib/contract/staff.ts";
import { roleNames } from "@/lib/i18n/admin/messages.ts";
import { invitationMessages as m, roleDescriptions } from "@/lib/i18n/admin/staff.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Loaded } from "./loaded.tsx";

function Offer({ secret, email }: { secret: string; email: string }): ReactNode {
  const t = useTranslate();
  const offer = useQuery({
    queryKey: ["staff-invitation", secret],
    queryFn: () => callApi("POST /admin/invitation", { body: { secret } }),
  });
  const accept = useAdminAction(() => callApi("POST /admin/invitation/accept", { body: { secret } }));
  if (isRefused(accept.error ?? offer.error, "not_found")) return <Notice tone="warning">{t(m.gone)}</Notice>;
  return (
    <Loaded query={offer}>
      {({ role }) => (
        <Panel title={t(m.offered, { role: t(roleNames[role]) })}>
          <p className="text-body">{t(roleDescriptions[role])}</p>
          <p>{t(m.acceptAs, { email })}</p>
          <Button look="primary" disabled={accept.isPending} onClick={() => accept.mutate(undefined)}>
            {t(m.accept)}
          </Button>
          <ErrorNotice error={accept.error} />
        </Panel>
      )}
    </Loaded>
  );
}

/** What a signed-in holder of an invitation link sees, before accepting and after. */
export function InvitationOffer({
  secret,
  status: { email, role },
}: {
  secret: string;
  status: StaffStatus;
}): ReactNode {
  const t = useTranslate();
  if (!role) return <Offer key={secret} secret={secret} email={email} />;
  return (
    <>
      <Notice tone="success">{t(m.member, { email, role: t(roleNames[role]) })}</Notice>
      <Button look="primary" onClick={leaveInvitation}>
        {t(m.enter)}
      </Button>
    </>
  );
}
