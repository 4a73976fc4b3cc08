import { useState } from "preact/hooks";
import { call, route } from "../api/client";
import type { LinkList, Member, MemberList, RosterOutcome } from "../api/schema";
import { saveFile } from "../save-file";
import { Icon } from "../views/icon";
import { Notice, useLoaded } from "../views/parts";
import { byName, counted } from "./format";
import { Field, Form, type Submit, Table, useAction, usePages } from "./parts";
import { instructor } from "./session";

const NAMES_SHOWN = 8;

type Person = Member & { url: string };

/** A spreadsheet would run a cell that begins with one of these signs, also after a semicolon. */
function cell(text: string): string {
  return `"${text.replace(/(^|;)(?=[\s"]*[-=+@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}

function saveLinks(people: Person[]): void {
  const address = ({ learner, logins }: Person) => [learner, ...logins].find((it) => it.includes("@")) ?? "";
  const rows = people.map((it) => [it.name ?? "", it.learner, address(it), it.url].map(cell).join());
  saveFile("sign-in-links.csv", ["\ufeffname,learner,email,link", ...rows, ""].join("\r\n"));
}

async function loadPeople(id: string, signal: AbortSignal): Promise<Person[]> {
  const [{ members }, { links }] = await Promise.all([
    call<MemberList>(route`classes/${id}/members`, { signal }),
    call<LinkList>(route`classes/${id}/links`, { signal }),
  ]);
  const urls = new Map(links.map(({ learner, url }) => [learner, new URL(url, new URL(".", location.href)).href]));
  return members.map((member) => ({ ...member, url: urls.get(member.learner) ?? "" })).sort(byName);
}

export function People({ id }: { id: string }) {
  const { value: people, waiting, reload } = useLoaded((signal) => loadPeople(id, signal), [id]);
  if (!people) return waiting;
  const [learners, staff] = [
    people.filter((it) => it.role === "learner"),
    people.filter((it) => it.role !== "learner"),
  ];
  const isLocal = /^https?:\/\/(localhost|127\.|\[::1\])/.test(learners[0]?.url ?? "");
  return (
    <div class="columns">
      <div class="stack">
        <section class="card">
          <div class="row">
            <h2 class="grow">{counted(learners.length, "learner")}</h2>
            <button
              disabled={learners.length === 0}
              onClick={() => {
                saveLinks(learners);
              }}
            >
              <Icon name="download" /> All links
            </button>
          </div>
          <p class="muted small">
            Give each learner their own link. Whoever has it is signed in as them, for a year or until you replace it.
          </p>
          {isLocal && (
            <Notice tone="warn">
              These links open only on this computer. For others, start the service with --listen and --public-url.
            </Notice>
          )}
          <Members id={id} label="Learners" people={learners} reload={reload} />
        </section>
        <section class="card">
          <h2>Instructors</h2>
          <Members id={id} label="Instructors" people={staff} reload={reload} />
          <NewInstructor id={id} learners={learners} reload={reload} />
        </section>
      </div>
      <Roster id={id} reload={reload} />
    </div>
  );
}

interface Props {
  id: string;
  reload: () => void;
}

function Members({ id, label, people, reload }: Props & { label: string; people: Person[] }) {
  const [{ run, outcome }, { shown, pager }] = [useAction(), usePages(people)];
  const change = (address: string, method: "POST" | "DELETE", question: string, done: string) => () => {
    if (confirm(question)) run(() => call(address, { method }).then(reload), done);
  };
  const row = ({ learner, name, url }: Person) => {
    const who = name ?? learner;
    const replace = [`Replace the link of ${who}? The old one stops working.`, `${who} has a new link.`] as const;
    const remove = [`Take ${who} out of the class? Their work is kept.`, `${who} is out of the class.`] as const;
    const copy = ({ currentTarget }: Event) => {
      (currentTarget as HTMLElement).parentElement?.querySelector("input")?.select();
      // Without TLS a page has no clipboard, and the link is then only selected.
      if (isSecureContext) run(() => navigator.clipboard.writeText(url), `The link of ${who} is copied.`);
    };
    return (
      <tr key={learner}>
        <th scope="row">
          <bdi>{who}</bdi>
          {who !== learner && <bdi class="muted small id">{learner}</bdi>}
        </th>
        <td>
          <div class="row unbroken">
            <input class="grow small" readOnly value={url} aria-label={`Link of ${who}`} />
            <button class="quiet square" title="Copy" aria-label={`Copy the link of ${who}`} onClick={copy}>
              <Icon name="copy" />
            </button>
            {learner !== instructor.value?.learner && [
              <button class="quiet" onClick={change(route`classes/${id}/links/${learner}`, "POST", ...replace)}>
                Replace
              </button>,
              <button class="quiet" onClick={change(route`classes/${id}/members/${learner}`, "DELETE", ...remove)}>
                Remove
              </button>,
            ]}
          </div>
        </td>
      </tr>
    );
  };
  return (
    <>
      {outcome}
      {shown.length > 0 && (
        <Table label={label} headings={["Name", "Sign-in link"]}>
          {shown.map(row)}
        </Table>
      )}
      {pager}
    </>
  );
}

function NewInstructor({ id, learners, reload }: Props & { learners: Person[] }) {
  const { run, outcome } = useAction();
  const add: Submit = (text) => {
    const [learner, body] = [text("learner"), { role: "instructor" }];
    const isLearner = learners.some((it) => it.learner === learner);
    if (isLearner && !confirm(`${learner} is a learner. Let them see and change everyone's grades?`)) return;
    run(() => call(route`classes/${id}/members/${learner}`, { method: "PUT", body }).then(reload));
  };
  return (
    <Form submit={add}>
      <div class="row fields">
        <Field label="Address or login of another instructor">
          <input name="learner" required maxLength={200} />
        </Field>
        <button>Add</button>
      </div>
      {outcome}
    </Form>
  );
}

function Roster({ id, reload }: Props) {
  const { run, outcome } = useAction();
  const [read, setRead] = useState<{ file: Blob; found: RosterOutcome }>();
  const send = (body: Blob, preview: boolean) =>
    call<RosterOutcome>(route`classes/${id}/roster?preview=${String(preview)}`, { method: "POST", body });
  const check = (file: Blob) => {
    setRead(undefined);
    run(async () => {
      setRead({ file, found: await send(file, true) });
    });
  };
  const add = ({ file, found }: NonNullable<typeof read>) => {
    const step = async () => {
      await send(file, false);
      setRead(undefined);
      reload();
    };
    run(step, `${counted(found.added, "learner")} added.`);
  };
  const { members = [], notes = [] } = read?.found ?? {};
  return (
    <section class="card">
      <h2>Add learners</h2>
      <Form
        submit={(_, data) => {
          check(new Blob([data.get("lines") ?? ""]));
        }}
      >
        <Field label="Paste a list" help="One learner on each line, or rows copied from a spreadsheet.">
          <textarea name="lines" rows={5} required placeholder="Name, address" />
        </Field>
        <button>Read the list</button>
      </Form>
      <Field label="Or choose a file" help="CSV, as Moodle, Canvas or Excel saves it.">
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) check(input.files[0]);
            input.value = "";
          }}
        />
      </Field>
      {outcome}
      {read && (
        <div class="stack found">
          <h3>{`${counted(members.length, "learner")} found, ${String(read.found.added)} new`}</h3>
          <ul class="small">
            {members.slice(0, NAMES_SHOWN).map(({ learner, name }) => (
              <li>
                <bdi>{name}</bdi> {name !== learner && <bdi class="muted">{learner}</bdi>}
              </li>
            ))}
            {members.length > NAMES_SHOWN && <li>and {members.length - NAMES_SHOWN} more</li>}
          </ul>
          {notes.map((note) => (
            <p class="muted small">{note}</p>
          ))}
          <button
            class="primary"
            onClick={() => {
              add(read);
            }}
          >
            Add them to the class
          </button>
        </div>
      )}
    </section>
  );
}
