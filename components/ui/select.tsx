import type { ReactNode } from "react";
import { FormField, type Labelled } from "./field.tsx";

export interface Option {
  value: string;
  name: string;
}

interface SelectProps extends Labelled {
  options: Option[];
  value: string;
  onChange(value: string): void;
}

export function Select({ options, value, onChange, ...labelled }: SelectProps): ReactNode {
  return (
    <FormField {...labelled}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => onChange(target.value)}>
          {!options.some((option) => option.value === value) && <option value={value}>{value}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.name}
            </option>
          ))}
        </select>
      )}
    </FormField>
  );
}
