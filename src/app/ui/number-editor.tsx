import { Minus, Plus } from "lucide-react";
import { useState } from "react";
import type { Field } from "../../palette/model";
import { IconButton } from "./button";

interface NumberProps {
  readonly field: Pick<Field, "label" | "hint" | "min" | "max" | "whole">;
  readonly value?: number;
  /** Each value has effects that the next does not undo, so a half-typed one must not count. */
  readonly stepsOnly?: boolean;
  onChange(value: number | undefined): void;
}

export function NumberEditor({ field, value, stepsOnly, onChange }: NumberProps) {
  const { label, hint, whole, min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = field;
  // What is being typed, such as "-" or "1.", may not be a number yet.
  const [typed, setTyped] = useState<string>();
  const read = (text: string) => (/^\s*-?\d*[.,]?\d*\s*$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN);
  const fits = (number: number) => number >= min && number <= max && (!whole || Number.isInteger(number));
  const isWrong = !!typed?.trim() && !fits(read(typed));
  const type = (text: string) => {
    setTyped(text);
    if (!text.trim()) onChange(undefined);
    else if (fits(read(text))) onChange(read(text));
  };
  const step = (by: number) => () => {
    setTyped(undefined);
    onChange(Math.min(max, Math.max(min, Number(((value ?? 0) + by).toFixed(9)))));
  };
  const range = [field.min !== undefined && `from ${min}`, field.max !== undefined && `up to ${max}`].filter(Boolean);
  return (
    <div className="field">
      <div className="number-editor">
        <span>{label}</span>
        <IconButton
          look="plain"
          icon={Minus}
          label={`${label}: less`}
          disabled={(value ?? 0) <= min}
          onClick={step(-1)}
        />
        <input
          aria-label={label}
          aria-invalid={isWrong}
          readOnly={stepsOnly}
          inputMode={min < 0 ? "text" : whole ? "numeric" : "decimal"}
          value={typed ?? value ?? ""}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setTyped(undefined)}
        />
        <IconButton
          look="plain"
          icon={Plus}
          label={`${label}: more`}
          disabled={value !== undefined && value >= max}
          onClick={step(1)}
        />
      </div>
      {isWrong && (
        <small className="error" role="alert">
          {["Give a", whole ? "whole number" : "number", ...range].join(" ")}.
        </small>
      )}
      {hint && <small>{hint}</small>}
    </div>
  );
}
