import { useState } from "react";
import { Panel } from "../../ui/panel";
import { Segmented } from "../../ui/segmented";
import { FloorList } from "./floor-list";
import { PlanExport, Report } from "./report";
import { Section } from "./section";
import { SiteForm } from "./site-form";
import "./stack.css";

const TABS = [
  { value: "floors", label: "Floors" },
  { value: "site", label: "Site" },
  { value: "report", label: "Report" },
] as const;

export default function StackPanel() {
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("floors");
  return (
    <Panel title="Stack" size="full" footer={tab === "report" && <PlanExport />}>
      <Segmented label="Stack" options={TABS} value={tab} onChange={setTab} />
      {tab !== "report" && <Section />}
      {tab === "floors" ? <FloorList /> : tab === "site" ? <SiteForm /> : <Report />}
    </Panel>
  );
}
