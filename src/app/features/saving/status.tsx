import { showQuestion, showSync } from "../sync/open";
import { SIGNS, useStanding } from "./standing";
import "./status.css";

export function StatusButton() {
  const { kind, title } = useStanding();
  const [Icon, word] = SIGNS[kind];
  return (
    <button
      type="button"
      className={`saving-status saving-${kind}`}
      aria-label={title}
      title={title}
      onClick={kind === "question" ? showQuestion : showSync}
    >
      <Icon size={18} aria-hidden />
      <span aria-hidden>{word}</span>
    </button>
  );
}
