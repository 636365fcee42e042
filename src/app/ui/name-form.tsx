import type { LucideIcon } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Button } from "./button";

interface NameFormProps {
  readonly label: string;
  readonly action: string;
  readonly icon?: LucideIcon;
  /** The name to change. Without one the form gives new names, and empties after each. */
  readonly initial?: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly autoFocus?: boolean;
  /** Lets an empty name through. */
  readonly canClear?: boolean;
  onName(name: string): void;
}

/** A name, and the button that gives it. */
export function NameForm({ label, action, icon, initial, canClear, onName, ...input }: NameFormProps) {
  const [typed, setTyped] = useState(initial ?? "");
  const name = typed.trim();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onName(name);
    if (initial === undefined) setTyped("");
  };
  return (
    <form className="name-form" onSubmit={submit}>
      <label className="field">
        <span>{label}</span>
        <input {...input} value={typed} enterKeyHint="done" onChange={(event) => setTyped(event.target.value)} />
      </label>
      <Button type="submit" icon={icon} disabled={name === initial || (!canClear && !name)}>
        {action}
      </Button>
    </form>
  );
}
