import { call } from "../api/client";
import type { Assignment, GradeTable } from "../api/schema";
import { place } from "../state/place";
import { Title, useLoaded, useTitle } from "../views/parts";
import { AssignmentForm } from "./assignment-form";
import { AuditView } from "./audit";
import { Terms } from "./classes";
import { Deliveries } from "./deliveries";
import { Downloads } from "./downloads";
import { routeOf } from "./format";
import { History } from "./history";
import { Mistakes } from "./mistakes";
import { usePolling, Views } from "./parts";
import { Regrade } from "./regrade";
import { Grades } from "./table";
import { LearnerWork } from "./work";

const REFRESH_MS = 4000;
const VIEWS = {
  grades: "Grades",
  mistakes: "Mistakes",
  audit: "Audit",
  regrade: "Regrade",
  history: "History",
  downloads: "Downloads",
  settings: "Settings",
};

export function AssignmentView({ assignment, reload }: { assignment: Assignment; reload: () => void }) {
  useTitle(assignment.title);
  const { view, learner } = place.value;
  const load = (signal: AbortSignal) => call<GradeTable>(`${routeOf(assignment)}/grades`, { signal });
  const { value: table, waiting, reload: refresh } = useLoaded(load, [assignment, view, learner]);
  usePolling(refresh, view === undefined || view === "regrade" ? REFRESH_MS : null);
  const content = () => {
    if (!table) return waiting;
    const shared = { assignment, table, refresh };
    const problem = place.value.problem ?? table.problems[0]?.id ?? "";
    if (learner) return <LearnerWork {...shared} learner={learner} problem={problem} key={`${learner}/${problem}`} />;
    if (view === "mistakes") return <Mistakes {...shared} problem={problem} key={problem} />;
    if (view === "audit") return <AuditView {...shared} problem={problem} key={problem} />;
    if (view === "regrade") return <Regrade {...shared} />;
    if (view === "history") return <History {...shared} />;
    if (view === "downloads") return <Downloads {...shared} />;
    if (view === "settings") return <AssignmentForm classId={assignment.class} old={assignment} reload={reload} />;
    return (
      <>
        <Grades {...shared} />
        <Deliveries {...shared} />
      </>
    );
  };
  return (
    <>
      <Title text={assignment.title} />
      <Terms assignment={assignment} />
      <Views of={{ class: assignment.class, assignment: assignment.id }} views={VIEWS} />
      {content()}
    </>
  );
}
