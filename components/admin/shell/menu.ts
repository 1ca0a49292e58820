import type { Localized } from "@/lib/game/kernel/locale.ts";
import { operationsSections } from "@/lib/game/modes/operations/config.ts";
import { loadoutSections } from "@/lib/game/systems/loadout/config.ts";
import { alertMessages } from "@/lib/i18n/admin/alerts.ts";
import { approvalMessages } from "@/lib/i18n/admin/approvals.ts";
import { labelOf } from "@/lib/i18n/admin/config-labels.ts";
import { adminMessages as m } from "@/lib/i18n/admin/messages.ts";
import { type ConfigSection, SECTION_NAMES } from "../editor/sections.ts";

export interface MenuPage {
  href: string;
  name: Localized;
  /** The part of the config that it edits. */
  section?: ConfigSection;
}

export interface MenuGroup {
  name: Localized;
  pages: MenuPage[];
}

function editorsOf(...sections: ConfigSection[]): MenuPage[] {
  return sections.map((section) => ({ href: `/admin/config/${section}`, name: labelOf(section), section }));
}

/** Always unfolded, and few enough to fit a laptop's screen. */
export const DAILY_GROUPS: MenuGroup[] = [
  {
    name: m.groupWatch,
    pages: [
      { href: "/admin", name: m.dashboard },
      { href: "/admin/alerts", name: alertMessages.title },
      { href: "/admin/balances", name: m.balances },
      { href: "/admin/audit", name: m.audit },
    ],
  },
  { name: m.groupPlan, pages: editorsOf("events", "banners", "cards", "packs", "segments") },
  {
    name: m.groupRelease,
    pages: [
      { href: "/admin/publish", name: m.publish },
      { href: "/admin/approvals", name: approvalMessages.title },
      { href: "/admin/history", name: m.history },
      { href: "/admin/maintenance", name: m.maintenance },
    ],
  },
  {
    name: m.groupCare,
    pages: [
      { href: "/admin/players", name: m.players },
      { href: "/admin/reports", name: m.reports },
      { href: "/admin/mail", name: m.mail },
      { href: "/admin/promos", name: m.promos },
    ],
  },
];

const BEFORE_MODES: MenuGroup[] = [
  { name: m.groupCollecting, pages: editorsOf("gear", "gearPack", "growth", "skins", "workshop") },
  {
    name: m.groupEarning,
    pages: [
      ...editorsOf("economy", "missions", "routine", "achievements", "seasonTrack", "seasonTiers"),
      ...editorsOf("journey", "journeySteps", "factionGifts", "eventLimits"),
    ],
  },
  {
    name: m.groupBattling,
    pages: [
      ...editorsOf("battle", "ai", "rivals", "rivalDrops", "formats", "weeklyFormats", "traits", "cardCosts"),
      ...editorsOf("ranked", "seasons", "liveBattles", "friends", "lessons"),
    ],
  },
];

const AFTER_MODES: MenuGroup[] = [
  {
    name: m.groupOperations,
    pages: editorsOf(...(Object.keys({ ...operationsSections, ...loadoutSections }) as ConfigSection[])),
  },
  {
    name: m.groupSetUp,
    pages: [
      { href: "/admin/staff", name: m.staff },
      { href: "/admin/legal", name: m.legal },
      ...editorsOf("operator", "features", "moderation", "snapshots", "carry"),
    ],
  },
];

const PLACED = [...DAILY_GROUPS, ...BEFORE_MODES, ...AFTER_MODES].flatMap(({ pages }) => pages);
/** Every other section belongs to a game mode, so a new mode needs no line here. */
const MODE_SECTIONS = SECTION_NAMES.filter((name) => !PLACED.some(({ section }) => section === name));

export const MENU: MenuGroup[] = [
  ...DAILY_GROUPS,
  ...BEFORE_MODES,
  { name: m.groupModes, pages: editorsOf(...MODE_SECTIONS) },
  ...AFTER_MODES,
];
