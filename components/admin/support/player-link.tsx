import type { ReactNode } from "react";
import { Link } from "../../ui/link.tsx";

export function PlayerLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <Link href={`/admin/players?id=${id}`} className="inline-flex min-h-11 items-center underline underline-offset-4">
      {children}
    </Link>
  );
}
