import { call, connected, route } from "../api/client";
import type { ClassPage, Identity } from "../api/schema";
import { say } from "../messages";
import { place } from "../state/place";
import { isEmbedded } from "../state/token";
import { Icon } from "../views/icon";
import { Link, ThemeSwitch, useLoaded } from "../views/parts";
import { AssignmentView } from "./assignment";
import { Classes, ClassView } from "./classes";
import { instructor, signOut } from "./session";

export function Shell() {
  const identity = instructor.value;
  const id = identity && (identity.class?.id ?? place.value.class);
  const load = (signal: AbortSignal) =>
    id ? call<ClassPage>(route`classes/${id}`, { signal }) : Promise.resolve(null);
  const { value, waiting, reload } = useLoaded(load, [id, identity]);
  const taught = value?.id === id ? value : undefined;
  const assignment = taught?.assignments.find(({ id }) => id === place.value.assignment);
  const content = () => {
    if (identity === null) return <SignedOut />;
    if (identity && !id) return <Classes key={identity} />;
    if (!taught) return waiting;
    if (!assignment) return <ClassView taught={taught} reload={reload} key={id} />;
    return <AssignmentView assignment={assignment} reload={reload} key={assignment.id} />;
  };
  return (
    <>
      <header class="top">
        <button class="skip" onClick={() => document.querySelector("main")?.focus()}>
          {say("skip")}
        </button>
        <nav class="trail grow" aria-label="Classes">
          <Link to={{}} class="brand" aria-label="Classes">
            <span class="logo">
              <Icon name="code" />
            </span>
            <span class="roomy">Classes</span>
          </Link>
          {[taught, assignment].map(
            (it) =>
              it && [
                <Icon name="forward" />,
                <Link to={{ class: taught?.id, ...(it === assignment && { assignment: it.id }) }} class="crumb">
                  <bdi>{it.title}</bdi>
                </Link>,
              ],
          )}
        </nav>
        <ThemeSwitch />
        {identity && <Account identity={identity} />}
      </header>
      <main class="teach stack" tabIndex={-1}>
        <div class="stack" role="status">
          {!connected.value && <p class="offline">The service cannot be reached.</p>}
        </div>
        {content()}
      </main>
    </>
  );
}

function Account({ identity }: { identity: Identity }) {
  return (
    <div class="account">
      <span class="learner small">
        <Icon name="person" /> <bdi>{identity.name ?? identity.learner}</bdi>
      </span>
      {!isEmbedded && (
        <button class="quiet square" title={say("signOut")} aria-label={say("signOut")} onClick={signOut}>
          <Icon name="leave" />
        </button>
      )}
    </div>
  );
}

function SignedOut() {
  return (
    <div class="centre">
      <h1>Open your instructor's link</h1>
      <p>
        The service printed it when it first started. If it is lost or no longer works, whoever runs the service gets a
        new one from <code>grader admin instructor-link NAME</code>.
      </p>
    </div>
  );
}
