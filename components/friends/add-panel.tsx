import { type ReactNode, type SubmitEvent, useState } from "react";
import { callAs } from "@/lib/client/account/api.ts";
import { useFriendsChange } from "@/lib/client/friends/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { friendsPath, LONGEST_PASTE, writeFriendCode } from "@/lib/contract/friend-code.ts";
import { friendMessages as m } from "@/lib/i18n/friends/messages.ts";
import { SharedLink } from "../modes/live/shared-link.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { CodeOwnerRow } from "./code-owner-row.tsx";
import type { FriendsProps } from "./friends-props.ts";

export const ADD_PANEL_ID = "add-friend";

function OwnCode({ accountId, view: { code } }: FriendsProps): ReactNode {
  const t = useTranslate();
  const [opened, open] = useState<"link" | "replace">();
  const change = useFriendsChange(accountId);

  function replace(): void {
    open(undefined);
    change.mutate(() => callAs(accountId, "POST /friends/code", { body: {} }));
  }

  return (
    <>
      <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-[13px]">
        {t(m.ownCode)}
        <b data-testid="friend-code" translate="no" className="text-2xl tracking-widest select-all">
          {writeFriendCode(code)}
        </b>
      </p>
      <div className="flex flex-wrap gap-1 *:flex-auto">
        <Button look="primary" onClick={() => open("link")}>
          {t(m.sendLink)}
        </Button>
        <Button disabled={change.isPending} onClick={() => open("replace")}>
          {t(m.replace)}
        </Button>
      </div>
      <ErrorNotice error={change.error} />
      {opened === "link" && (
        <Dialog title={t(m.ownLink)} onClose={() => open(undefined)}>
          <SharedLink path={friendsPath(code)} label={t(m.link)} hint={t(m.linkTerms)} />
        </Dialog>
      )}
      {opened === "replace" && (
        <Confirm title={t(m.replace)} onClose={() => open(undefined)} onConfirm={replace}>
          {t(m.replaceTerms)}
        </Confirm>
      )}
    </>
  );
}

function Search(props: FriendsProps): ReactNode {
  const t = useTranslate();
  const [text, setText] = useState("");
  const [sought, setSought] = useState<string>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setSought(text);
  }

  return (
    <>
      <form onSubmit={submit} className="grid grid-cols-[1fr_auto] items-end gap-1 border-t pt-3">
        <TextField
          label={t(m.theirCode)}
          value={text}
          maxLength={LONGEST_PASTE}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          onChange={({ target }) => {
            setText(target.value);
            setSought(undefined);
          }}
        />
        <Button type="submit" disabled={!text.trim()}>
          {t(m.find)}
        </Button>
      </form>
      {sought && <CodeOwnerRow {...props} code={sought} />}
    </>
  );
}

export function AddPanel(props: FriendsProps): ReactNode {
  const t = useTranslate();
  return (
    <Panel id={ADD_PANEL_ID} title={t(m.add)} className="scroll-mt-16">
      <OwnCode {...props} />
      <Search {...props} />
    </Panel>
  );
}
