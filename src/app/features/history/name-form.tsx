import { type FormEvent, useState } from "react";
import { Button } from "../../ui/button";
import "./history.css";

interface NameFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  readonly placeholder?: string;
  readonly autoFocus?: boolean;
  /** Lets an empty name through. */
  readonly canClear?: boolean;
  onName(name: string): void;
}

/** A name, and the button that gives it. */
export function NameForm({ label, action, initial = "", canClear, onName, ...input }: NameFormProps) {
  const [name, setName] = useState(initial);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onName(name.trim());
  };
  return (
    <form className="history-name" onSubmit={submit}>
      <label className="field">
        <span>{label}</span>
        <input {...input} value={name} enterKeyHint="done" onChange={(event) => setName(event.target.value)} />
      </label>
      <Button type="submit" disabled={name.trim() === initial || (!canClear && !name.trim())}>
        {action}
      </Button>
    </form>
  );
}
