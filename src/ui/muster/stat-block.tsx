import type { StatBlock } from '../../core/stat-block';
import './stat-block.css';

export const StatBlockPreview = ({ block }: { readonly block: StatBlock }) => (
  <article class="stat-block" aria-label="Stat block preview">
    <div class="row stat-title">
      <h3 class="grow">{block.title}</h3>
      <span title={block.ratingNote}>{block.rating}</span>
    </div>
    <p>
      <i>{block.subtitle}</i>
    </p>
    {block.sections.map((lines) => (
      <div key={lines[0]?.label} class="stat-section">
        {lines.map(({ label, text, note }) => (
          <p key={label} title={note}>
            <b>{label}</b> {text}
          </p>
        ))}
      </div>
    ))}
  </article>
);
