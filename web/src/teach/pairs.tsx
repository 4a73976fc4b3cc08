import type { SimilarPair } from "../api/schema";
import { visible } from "../result/reading";
import { type Graded, nameOf } from "./graded";
import { usePages } from "./parts";

export function Pairs({ table, pairs }: Graded & { pairs: SimilarPair[] }) {
  const { shown, pager } = usePages(pairs);
  return (
    <section class="card">
      <h2>Similar programs</h2>
      <p class="muted small">
        {pairs.length > 0
          ? "These pairs share code that few others have. That is something to read and ask about, and no proof of copying."
          : "No two programs share much code that few others have."}
      </p>
      {shown.map(({ a, b, similarity, same_mistake, sides }, index) => (
        <details open={index === 0}>
          <summary>
            <strong>{similarity.toFixed(2)}</strong> <bdi>{nameOf(table, a)}</bdi> and <bdi>{nameOf(table, b)}</bdi>{" "}
            {same_mistake && <span class="chip warn">The same rare wrong answers</span>}
          </summary>
          {sides.length === 0 && <p class="muted small">Only the most alike pairs are shown side by side.</p>}
          <div class="sides">
            {sides.map((files, side) => (
              <div>
                {files.map(({ name, lines }) => [
                  <p class="muted small">
                    <bdi>{nameOf(table, side === 0 ? a : b)}</bdi> {files.length > 1 && <bdi>{visible(name)}</bdi>}
                  </p>,
                  <pre tabIndex={0}>
                    {lines.map(({ text, matches }) => [matches ? <mark>{visible(text)}</mark> : visible(text), "\n"])}
                  </pre>,
                ])}
              </div>
            ))}
          </div>
        </details>
      ))}
      {pager}
    </section>
  );
}
