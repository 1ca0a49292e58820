import { type ReactNode, useId } from "react";
import { closeOnBack } from "@/lib/client/dialog-history.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Button } from "./button.tsx";
import { Marker } from "./panel.tsx";

/** A ref for a `<dialog>` that cannot be dismissed. It does not trap the user: Back leaves the page. */
export function holdModal(dialog: HTMLDialogElement | null): () => void {
  const opener = document.activeElement;
  if (!dialog?.open) dialog?.showModal();
  // Removing a dialog, unlike closing it, does not hand the focus back.
  return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
}

/** A ref for a `<dialog>` that is open for as long as it is mounted. Back dismisses it, as Escape does. */
export function showModal(dialog: HTMLDialogElement): () => void {
  const [refocus, forget] = [holdModal(dialog), closeOnBack(dialog)];
  return () => {
    refocus();
    forget();
  };
}

interface DialogProps {
  title: string;
  onClose(): void;
  /** Asked before the user closes it. */
  mayClose?(): boolean;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, onClose, mayClose = () => true, wide, children }: DialogProps): ReactNode {
  const t = useTranslate();
  const titleId = useId();
  return (
    <dialog
      ref={showModal}
      // React bubbles this event, so a dialog inside this one would close both.
      onClose={(event) => event.target === event.currentTarget && onClose()}
      onCancel={(event) => event.target === event.currentTarget && !mayClose() && event.preventDefault()}
      aria-labelledby={titleId}
      className={`m-auto max-h-[90dvh] short:max-h-[calc(100dvh-0.75rem)] animate-rise border border-ink bg-canvas text-ink backdrop:bg-ink/60 ${wide ? "w-272" : "w-152"}`}
    >
      <header className="sticky top-0 z-10 flex items-center justify-between gap-3 border-b bg-canvas py-1 pr-1 pl-4 short:py-0 short:pl-3">
        <h2 id={titleId} className="text-[15px] font-bold uppercase">
          {title}
        </h2>
        <button
          type="button"
          onClick={() => mayClose() && onClose()}
          aria-label={t(frameMessages.close)}
          className="size-11 shrink-0"
        >
          <Marker>x</Marker>
        </button>
      </header>
      <div className="flex flex-col gap-4 p-4 short:gap-2 short:p-3">{children}</div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  onConfirm(): void;
}

/** Asks before something that cannot be undone. The title names the act, and so does the button. */
export function Confirm({ title, onClose, onConfirm, children }: ConfirmProps): ReactNode {
  const t = useTranslate();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={onClose}>{t(frameMessages.cancel)}</Button>
        <Button look="danger" onClick={onConfirm}>
          {title}
        </Button>
      </div>
    </Dialog>
  );
}
