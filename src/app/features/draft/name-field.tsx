import type { LucideIcon } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/button";

interface NameFieldProps {
  readonly label: string;
  readonly action: string;
  readonly icon: LucideIcon;
  onName(name: string): void;
}

export function NameField({ label, action, icon, onName }: NameFieldProps) {
  const [name, setName] = useState("");
  return (
    <form
      className="draft-name"
      onSubmit={(event) => {
        event.preventDefault();
        onName(name.trim());
        setName("");
      }}
    >
      <input
        aria-label={label}
        placeholder={label}
        maxLength={60}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" icon={icon} disabled={!name.trim()}>
        {action}
      </Button>
    </form>
  );
}
