import type { ReactNode } from "react";
import type { Draft } from "@/lib/client/admin/draft.ts";
import type { Section } from "../editor/sections.ts";

export function SheetButtons(_props: { draft: Draft; section: Section }): ReactNode {
  return null;
}
