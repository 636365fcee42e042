import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  readonly icon?: LucideIcon;
  /** `floating` sits on the map. */
  readonly look?: "plain" | "primary" | "quiet" | "danger" | "floating";
}

export function Button({ icon: Icon, look = "plain", className = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${look} ${className}`} {...rest}>
      {Icon && <Icon size={20} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, look = "quiet", className = "", ...rest }: ButtonProps & { label: string }) {
  return <Button look={look} className={`icon-only ${className}`} aria-label={label} title={label} {...rest} />;
}
