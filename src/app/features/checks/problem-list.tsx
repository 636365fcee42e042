import { CircleCheck, TriangleAlert, Wrench } from "lucide-react";
import { useEffect, useState } from "react";
import type { Check } from "../../../checks/check";
import { unbroken } from "../../../checks/words";
import { counted } from "../../../floors/counted";
import { useDocument } from "../../state/document";
import { setOverlay } from "../../state/map";
import { notifyError } from "../../state/notices";
import { Button } from "../../ui/button";
import { NextStepCard } from "./next-step";
import { makeFix, showProblem } from "./problem-actions";
import { causesIn, type Listed } from "./store";

const PAGE = 40;

export function ProblemList({ check }: { check: Check }) {
  const level = useDocument((state) => state.level);
  // The order is set on opening, so that rows stay under the finger when a tap goes to another floor.
  const [home] = useState(level);
  const [shown, setShown] = useState(PAGE);
  const [chosen, setChosen] = useState<number>();
  useEffect(() => () => setOverlay("problem", undefined), []);

  const begun = [check.floors[home - 1], ...check.floors].find((floor) => floor?.next);
  const causes = causesIn(check).sort((a, b) => Number(b.level === home) - Number(a.level === home));
  const others = check.floors.flatMap(({ next, problems }) => (next ? [] : problems)).length - causes.length;
  const nextStep = begun?.next && <NextStepCard level={begun.level} step={begun.next} />;
  return (
    <>
      {check.ok && (
        <p className="checks-verdict">
          <CircleCheck aria-hidden />
          No problems. The dungeon can be finished and built.
        </p>
      )}
      {begun?.level === home && nextStep}
      <ul className="rows">
        {causes.slice(0, shown).map((problem, index) => (
          <ProblemRow
            key={index}
            problem={problem}
            floor={check.floors.length > 1 ? `Floor ${problem.level}, ` : ""}
            isChosen={index === chosen}
            onChoose={() => {
              setChosen(index);
              showProblem(problem).catch(notifyError);
            }}
          />
        ))}
      </ul>
      {causes.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
      {causes.length > 0 && others > 0 && (
        <p className="hint">Putting that right also clears {counted(others, "other failure")}.</p>
      )}
      {begun?.level !== home && nextStep}
    </>
  );
}

interface ProblemRowProps {
  readonly problem: Listed;
  readonly floor: string;
  readonly isChosen: boolean;
  onChoose(): void;
}

function ProblemRow({ problem, floor, isChosen, onChoose }: ProblemRowProps) {
  const { rule, message, way, fixes = [] } = problem;
  return (
    <li className="row checks-problem" aria-current={isChosen}>
      <button type="button" className="row-body" onClick={onChoose}>
        <TriangleAlert size={20} aria-hidden />
        <span className="row-text">
          <span>{unbroken(message)}</span>
          <small>
            {floor ? `${floor}rule` : "Rule"} {rule}
            {way && ". Tap to see the way round."}
          </small>
        </span>
      </button>
      {fixes.length > 0 && (
        <div className="cluster">
          {fixes.map((fix) => (
            <Button key={fix.label} icon={Wrench} onClick={() => makeFix(fix).catch(notifyError)}>
              {fix.label}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}
