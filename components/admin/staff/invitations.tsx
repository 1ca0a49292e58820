import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callApi } from "@/lib/client/account/api.ts";
import { invitationLink } from "@/lib/client/admin/invitation-link.ts";
import { useAdminQuery, useRight } from "@/lib/client/admin/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { INVITATION_DAYS, type Invitation, type NewInvitation, type StaffRole } from "@/lib/contract/staff.ts";
import { auditFieldNames } from "@/lib/i18n/admin/audit.ts";
import { roleNames } from "@/lib/i18n/admin/messages.ts";
import { invitationMessages as m } from "@/lib/i18n/admin/staff.ts";
import { liveMessages } from "@/lib/i18n/live/messages.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Loaded } from "../shell/loaded.tsx";
import { Moment } from "../shell/moment.tsx";
import { ReasonForm } from "../shell/reason-form.tsx";
import { DialogButton } from "../support/dialog-button.tsx";
import { RoleSelect } from "./role-select.tsx";

function NewLink({ link }: { link: string }): ReactNode {
  const t = useTranslate();
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(link) });
  return (
    <div className="flex flex-col gap-3">
      <Notice tone="warning">{t(m.shownOnce)}</Notice>
      <TextField
        label={t(liveMessages.link)}
        readOnly
        autoFocus
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button look="primary" aria-published="polite" onClick={() => copy.mutate()}>
        {t(copy.isSuccess ? liveMessages.copied : copy.isError ? liveMessages.copyByHand : liveMessages.copy)}
      </Button>
    </div>
  );
}

export function InviteForm(): ReactNode {
  const t = useTranslate();
  const [role, setRole] = useState<StaffRole>("viewer");
  const [made, setMade] = useState<NewInvitation>();
  if (made) return <NewLink link={invitationLink(made.secret)} />;
  return (
    <ReasonForm
      action={t(m.create)}
      act={(reason) => callApi("POST /admin/staff/invitations", { body: { role, reason } }).then(setMade)}
    >
      <p className="text-body">{t(m.terms, { days: INVITATION_DAYS })}</p>
      <RoleSelect value={role} onChange={setRole} />
    </ReasonForm>
  );
}

function Row({ invitation: { id, role, reason, invitedBy, expiresAt } }: { invitation: Invitation }): ReactNode {
  const t = useTranslate();
  const manages = useRight("manage");
  const revoke = (why: string): Promise<unknown> =>
    callApi("POST /admin/staff/invitations/{id}/revoke", { params: { id }, body: { reason: why } });
  const title = (
    <p>
      #{id} · <b>{t(roleNames[role])}</b> · {reason}
    </p>
  );
  return (
    <li className="flex items-center justify-between gap-2 py-2">
      <div className="min-w-0">
        {title}
        <p className="text-xs text-mute">
          {t(auditFieldNames.invitedBy)} {invitedBy} · {t(auditFieldNames.expiresAt)} <Moment at={expiresAt} />
        </p>
      </div>
      {manages && (
        <DialogButton label={t(m.revoke)} look="danger">
          {(close) => (
            <ReasonForm action={t(m.revoke)} act={(why) => revoke(why).then(close)}>
              {title}
            </ReasonForm>
          )}
        </DialogButton>
      )}
    </li>
  );
}

export function OpenInvitations(): ReactNode {
  const t = useTranslate();
  return (
    <Panel title={t(m.open)}>
      <Loaded query={useAdminQuery("GET /admin/staff/invitations")}>
        {(invitations) =>
          invitations.length === 0 ? (
            <p className="text-mute">{t(m.none)}</p>
          ) : (
            <ul className="divide-y">
              {invitations.map((invitation) => (
                <Row key={invitation.id} invitation={invitation} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
