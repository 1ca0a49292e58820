import type { Localized } from "@/lib/game/core/locale.ts";
import { adminMessages as m } from "@/lib/i18n/admin.ts";
import { fieldNames } from "@/lib/i18n/admin-fields.ts";
import { SECTION_NAMES } from "../editor/sections.ts";

export interface MenuGroup {
  name: Localized;
  pages: { href: string; name: Localized }[];
}

export const MENU: MenuGroup[] = [
  {
    name: m.groupOperate,
    pages: [
      { href: "/admin", name: m.dashboard },
      { href: "/admin/players", name: m.players },
      { href: "/admin/mail", name: m.mail },
      { href: "/admin/maintenance", name: m.maintenance },
      { href: "/admin/staff", name: m.staff },
      { href: "/admin/audit", name: m.audit },
    ],
  },
  {
    name: m.groupDesign,
    pages: [
      ...SECTION_NAMES.map((section) => ({ href: `/admin/config/${section}`, name: fieldNames[section] })),
      { href: "/admin/publish", name: m.publish },
      { href: "/admin/history", name: m.history },
    ],
  },
];
