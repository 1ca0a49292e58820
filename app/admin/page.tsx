import type { ReactNode } from "react";
import { SectionScreen } from "@/components/admin/editor/section-screen.tsx";

export default function AdminHome(): ReactNode {
  return <SectionScreen section="packs" />;
}
