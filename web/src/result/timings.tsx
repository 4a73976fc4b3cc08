import type { Timing, Timings } from "../api/schema";
import { formatLocale, say } from "../messages";

const [WIDTH, HEIGHT] = [360, 210];
const [LEFT, RIGHT, TOP, BOTTOM] = [52, WIDTH - 16, 10, HEIGHT - 24];
const MAX_TICKS = 6;
/** The chart ends this many times above the limit. */
const HEADROOM = 10;
const LEAST_MS = 0.1;

/** Powers of ten from `low` to `high`, which are exponents. */
function ticks(low: number, high: number): number[] {
  const stride = Math.ceil((high - low + 1) / MAX_TICKS);
  return Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, at) => 10 ** (low + at * stride));
}

/** Both axes are logarithmic, so that a steeper line is a faster growth. */
export function TimingChart({ timings }: { timings: Timings }) {
  const { submission, reference, estimate, limit_ms: limit, measure } = timings;
  const all = [...submission, ...reference, ...(estimate ? [estimate] : [])];
  const widest = Math.max(1, Math.ceil(Math.log10(Math.max(...all.map(({ n }) => n)))));
  const lowest = Math.floor(Math.log10(Math.max(LEAST_MS, Math.min(...all.map(({ ms }) => ms)))));
  const highest = Math.log10(limit * HEADROOM);
  const x = (n: number) => LEFT + ((RIGHT - LEFT) * Math.log10(Math.max(1, n))) / widest;
  const y = (ms: number) =>
    BOTTOM - ((BOTTOM - TOP) * (Math.log10(Math.max(LEAST_MS, ms)) - lowest)) / (highest - lowest);
  const path = (points: Timing[]) => points.map(({ n, ms }) => `${String(x(n))},${String(y(ms))}`).join(" ");
  const short = (value: number) => value.toLocaleString("en", { notation: value < 1e15 ? "compact" : "scientific" });
  const time = (ms: number) => (ms < 1000 ? `${String(ms)} ms` : `${(ms / 1000).toLocaleString(formatLocale())} s`);
  const last = submission.at(-1);
  const series = (kind: string, points: Timing[]) => (
    <g class={kind}>
      <polyline points={path(points)} />
      {points.map(({ n, ms }) => (
        <circle cx={x(n)} cy={y(ms)} r={2.5} />
      ))}
    </g>
  );
  return (
    <figure class="case timings">
      <figcaption>
        <h3>{say(measure === "length" ? "timesByLength" : "timesByValue")}</h3>
      </figcaption>
      <svg
        viewBox={`0 0 ${String(WIDTH)} ${String(HEIGHT)}`}
        role="img"
        aria-label={say("timesInWords", { ms: last?.ms ?? 0, n: last?.n ?? 0, limit })}
      >
        {ticks(lowest, Math.floor(highest)).map((ms) => (
          <g class="axis">
            <line x1={LEFT} x2={RIGHT} y1={y(ms)} y2={y(ms)} />
            <text x={LEFT - 6} y={y(ms) + 4} text-anchor="end">
              {time(ms)}
            </text>
          </g>
        ))}
        {ticks(0, widest).map((n) => (
          <text class="axis" x={x(n)} y={HEIGHT - 6} text-anchor="middle">
            {short(n)}
          </text>
        ))}
        <line class="limit" x1={LEFT} x2={RIGHT} y1={y(limit)} y2={y(limit)} />
        {series("reference", reference)}
        {series("own", submission)}
        {last && estimate && <polyline class="estimate" points={path([last, estimate])} />}
      </svg>
      <ul class="legend small">
        <li class="own">{say("codeDid")}</li>
        {estimate && <li class="estimate">{say("estimate")}</li>}
        {reference.length > 0 && <li class="reference">{say("referenceSolution")}</li>}
        <li class="limit">{`${say("timeLimit")}: \u2068${time(limit)}\u2069`}</li>
      </ul>
    </figure>
  );
}
