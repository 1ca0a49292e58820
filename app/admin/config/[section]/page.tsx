import type { ReactNode } from "react";
import { SectionScreen } from "@/components/admin/editor/section-screen.tsx";
import { type ConfigSection, SECTION_NAMES } from "@/components/admin/editor/sections.ts";

export const dynamicParams = false;

export function generateStaticParams(): { section: ConfigSection }[] {
  return SECTION_NAMES.map((section) => ({ section }));
}

export default async function SectionPage({ params }: { params: Promise<{ section: string }> }): Promise<ReactNode> {
  const { section } = await params;
  return <SectionScreen key={section} section={section as ConfigSection} />;
}
