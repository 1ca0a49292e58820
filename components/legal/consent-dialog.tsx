import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import type { Player } from "@/lib/client/host.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { legalPageNames, legalMessages as m } from "@/lib/i18n/legal/messages.ts";
import { ButtonLink } from "../ui/button.tsx";
import { holdModal } from "../ui/dialog.tsx";
import { Panel } from "../ui/panel.tsx";
import { ConsentForm } from "./consent-form.tsx";

/** The account page asks by itself, beside the ways out. */
const OPEN_PAGES = ["account", ...Object.keys(legalPageNames)].map((page) => `/${page}`);

interface QuestionProps {
  player: Player;
  path: string;
  /** The terms changed while this page was open. */
  isNews: boolean;
}

/** Whoever is playing is left alone until they leave the page, so that they also see the result. */
function Question({ player: { account, standing, battle, seatedUntil }, path, isNews }: QuestionProps): ReactNode {
  const t = useTranslate();
  const inBattle = Boolean(standing?.inLiveBattle || seatedUntil || (path === "/battle" && battle && !battle.result));
  const [isSpared, setSpared] = useState<boolean>();
  useEffect(() => {
    setSpared((was) => inBattle || (was ?? (isNews && document.querySelector("[data-immersive]") !== null)));
  }, [inBattle, isNews]);
  if (isSpared !== false || !account || !standing?.consentDue) return null;
  const title = t(m[standing.consentDue]);
  return (
    <dialog
      ref={holdModal}
      onClose={({ currentTarget }) => currentTarget.showModal()}
      aria-label={title}
      className="m-auto w-md animate-rise border border-ink bg-canvas text-ink backdrop:bg-ink/60"
    >
      {/* It takes the focus, which would else go to the refusal while the form loads. */}
      <div tabIndex={-1} className="outline-none">
        <Panel title={title}>
          <ConsentForm accountId={account.id} />
          <ButtonLink href="/account">{t(m.decline)}</ButtonLink>
        </Panel>
      </div>
    </dialog>
  );
}

/** Mounted for as long as the account on screen has a version to accept. */
export function ConsentDialog({ player }: { player: Player }): ReactNode {
  const path = usePathname();
  const [foundOn, setFoundOn] = useState<string | undefined>(path);
  if (foundOn && foundOn !== path) setFoundOn(undefined);
  const isNews = foundOn === path && player.standing?.consentDue === "changed";
  return !OPEN_PAGES.includes(path) && <Question key={path} player={player} path={path} isNews={isNews} />;
}
