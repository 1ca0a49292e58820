import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { classes } from "./classes.ts";

interface ChoiceProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  onChange(value: Value): void;
  name(option: Value): ReactNode;
  className?: string;
}

/** A row of buttons of which one is down. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  onChange,
  name,
  className,
}: ChoiceProps<Value>): ReactNode {
  return (
    <fieldset aria-label={label} className={classes("flex min-w-0 gap-1", className)}>
      {options.map((option) => (
        <Button
          key={option}
          look={option === value ? "primary" : "plain"}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className="flex-1 px-1!"
        >
          {name(option)}
        </Button>
      ))}
    </fieldset>
  );
}
