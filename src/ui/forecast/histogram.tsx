import { grouped } from '../../core/words';

const MOST_BARS = 30;

/** Counts the values in equal bands of whole numbers. */
function bandsOf(values: readonly number[]) {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const counts = new Array<number>(Math.floor((most - least) / width) + 1).fill(0);
  for (const value of values) {
    const band = Math.floor((value - least) / width);
    counts[band] = (counts[band] ?? 0) + 1;
  }
  const bands = counts.map((count, i) => {
    const from = least + i * width;
    const to = Math.min(most, from + width - 1);
    return { count, name: from === to ? grouped(from) : `${grouped(from)}–${grouped(to)}` };
  });
  return { least, most, bands };
}

export function Histogram(props: {
  readonly title: string;
  readonly values: readonly number[];
  readonly colour?: string;
}) {
  const { title, values, colour } = props;
  if (values.length === 0) return null;
  const { least, most, bands } = bandsOf(values);
  const tallest = Math.max(...bands.map(({ count }) => count));
  const mean = values.reduce((a, b) => a + b) / values.length;
  const average = `${grouped(Number(mean.toFixed(mean < 100 ? 1 : 0)))} on average`;
  return (
    <figure class="histogram">
      <figcaption>{title}</figcaption>
      <div
        class="histogram-bars"
        role="img"
        aria-label={`${title}: from ${grouped(least)} to ${grouped(most)}, ${average}`}
      >
        {bands.map(({ name, count }) => (
          <span key={name} title={`${name}: ${((100 * count) / values.length).toFixed(1)}%`}>
            {count > 0 && (
              <span style={{ height: `${(100 * count) / tallest}%`, background: colour }} />
            )}
          </span>
        ))}
      </div>
      <div class="histogram-axis hint" aria-hidden="true">
        <span>{grouped(least)}</span>
        <span>{average}</span>
        <span>{grouped(most)}</span>
      </div>
    </figure>
  );
}
