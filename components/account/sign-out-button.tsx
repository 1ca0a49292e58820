import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { signOut } from "@/lib/client/account/auth.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { accountMessages as m } from "@/lib/i18n/account/messages.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

export function SignOutButton({ onDone }: { onDone?(): void }): ReactNode {
  const t = useTranslate();
  const { mutate, isPending, error } = useMutation({ mutationFn: signOut, onSuccess: onDone });
  return (
    <>
      <Button disabled={isPending} onClick={() => mutate()}>
        {t(m.signOut)}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
