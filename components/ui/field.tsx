import { type ComponentProps, type ReactNode, useId } from "react";

const CONTROL_CLASSES =
  "min-h-11 w-full min-w-0 rounded-sm border border-ink/40 bg-canvas px-2.5 text-base disabled:bg-card aria-invalid:border-danger md:text-sm";

/** What ties a control to its label, hint and error. */
export interface ControlProps {
  id: string;
  className: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

export interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

export function FormField({
  label,
  hint,
  error,
  children,
}: Labelled & { children(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className="text-[13px] font-medium">
        {label}
      </label>
      {children({ id, className: CONTROL_CLASSES, "aria-invalid": Boolean(error), "aria-describedby": `${id}-note` })}
      <p id={`${id}-note`} className={`text-xs empty:hidden ${error ? "text-danger-deep" : "text-mute"}`}>
        {error ?? hint}
      </p>
    </div>
  );
}

export function TextField({ label, hint, error, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <FormField label={label} hint={hint} error={error}>
      {(control) => <input {...control} {...input} />}
    </FormField>
  );
}
