import { signal } from "@preact/signals";
import { say } from "../messages";
import { refusedLink, session, signOut } from "../state/session";
import { isEmbedded } from "../state/token";
import type { Work } from "../state/work";
import { Icon } from "./icon";
import { Notice } from "./parts";

const isSigningOut = signal(false);
/** Whose sign-out has stopped, because some of their work could not be saved. */
const blocked = signal<Work | null>(null);

async function leave(work: Work, discard: boolean): Promise<void> {
  if (isSigningOut.value) return;
  isSigningOut.value = true;
  blocked.value = (await signOut(discard)) ? null : work;
  isSigningOut.value = false;
}

/** Who is signed in, and the way out. */
export function Account() {
  const work = session.value;
  if (!work) return null;
  const name = work.identity.name ?? work.learner;
  const words = say("signedInAs", { name: `\u2068${name}\u2069` });
  return (
    <div class="account">
      <span class="unseen">{words}</span>
      <span class="learner small" title={words} aria-hidden="true">
        <Icon name="person" /> <bdi>{name}</bdi>
      </span>
      {!isEmbedded && (
        <button
          class="quiet square"
          title={say("signOut")}
          aria-label={say("signOut")}
          aria-busy={isSigningOut.value}
          onClick={() => void leave(work, false)}
        >
          {isSigningOut.value ? <span class="spinner" /> : <Icon name="leave" />}
        </button>
      )}
    </div>
  );
}

export function AccountNotices() {
  const [work, refusal] = [session.value, refusedLink.value];
  return (
    <>
      {refusal && (work || refusal === "siteKeyLink") && (
        <div class="account-notice" role="alert">
          <Notice tone="warn">
            <span class="grow">
              {say(refusal)} {work && say("stillSignedIn", { name: `\u2068${work.learner}\u2069` })}
            </span>
            <button onClick={() => (refusedLink.value = null)}>{say("close")}</button>
          </Notice>
        </div>
      )}
      {work && blocked.value === work && (
        <div class="account-notice" role="alert">
          <Notice tone="bad">
            <span class="grow">{say("unsentWork")}</span>
            <button onClick={() => (blocked.value = null)}>{say("stay")}</button>
            <button onClick={() => void leave(work, true)}>{say("discardWork")}</button>
          </Notice>
        </div>
      )}
    </>
  );
}
