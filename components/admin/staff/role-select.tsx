import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { STAFF_ROLES, type StaffRole } from "@/lib/contract/staff.ts";
import { roleNames } from "@/lib/i18n/admin/messages.ts";
import { staffMessages as m, roleDescriptions } from "@/lib/i18n/admin/staff.ts";
import { Select } from "../../ui/select.tsx";

export function RoleSelect({ value, onChange }: { value: StaffRole; onChange(role: StaffRole): void }): ReactNode {
  const t = useTranslate();
  return (
    <Select
      label={t(m.role)}
      hint={t(roleDescriptions[value])}
      value={value}
      onChange={(role) => onChange(role as StaffRole)}
      options={STAFF_ROLES.map((role) => ({ value: role, name: t(roleNames[role]) }))}
    />
  );
}
