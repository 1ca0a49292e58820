import type { ReactNode } from "react";
import type { useAskFriend } from "@/lib/client/friends/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Acquaintance, Relation } from "@/lib/contract/friends.ts";
import { relationNames } from "@/lib/i18n/friends/news.ts";
import { Button } from "../ui/button.tsx";

interface AskButtonProps {
  ask: ReturnType<typeof useAskFriend>;
  seen: Acquaintance;
  relation: Relation;
  look?: "primary";
}

export function AskButton({ ask, seen, relation, look }: AskButtonProps): ReactNode {
  const t = useTranslate();
  const isDone = relation === "sent" || relation === "friends";
  return (
    <Button look={look} aria-live="polite" disabled={isDone || ask.isPending} onClick={() => ask.mutate(seen)}>
      {t(relationNames[relation])}
    </Button>
  );
}
