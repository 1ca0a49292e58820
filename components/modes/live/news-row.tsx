import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useInputGuard } from "@/lib/client/input-guard.ts";

/** A row above the page while it has children. It stays under the header when a menu scrolls, and covers nothing in play. */
export function NewsRow({ children }: { children?: ReactNode }): ReactNode {
  // The board gives way, so a tap that was under way would place a card on another square.
  useInputGuard(usePathname() === "/battle" && Boolean(children));
  return (
    children && (
      <div role="alert" className="sticky top-12 z-20 grid shrink-0 grid-cols-1 immersive:static immersive:-mb-2">
        {children}
      </div>
    )
  );
}
