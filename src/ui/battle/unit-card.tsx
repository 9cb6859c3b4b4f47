import type { Battle, Unit } from '../../core/battle';
import { type CardEntry, cardOf } from '../../core/powers/card';
import { spelledOut } from '../../core/powers/spells';
import { editionOf } from '../../engine/edition';
import { Disclosure } from '../kit/parts';
import './powers.css';

interface Props {
  readonly battle: Battle;
  readonly unit: Unit;
}

function pagesOf({ battle, unit }: Props) {
  const { powers } = editionOf(battle);
  if (!powers) return [];
  return powers.membersOf(unit, battle).map((member) =>
    cardOf(powers, {
      ...member,
      powers: member.powers.map((power) => spelledOut(power, powers.spells.find)),
    }),
  );
}

const Entry = ({ name, figures, text, handling }: CardEntry) => (
  <p>
    <b>{name}</b>
    {figures && ` (${figures})`}
    {text && `. ${text}`}
    {handling === 'reminder' && <span class="judged"> Yours to judge.</span>}
  </p>
);

export function UnitCard(props: Props) {
  const pages = pagesOf(props);
  if (pages.length === 0) return null;
  return (
    <Disclosure summary="Card: attacks, traits and powers">
      {pages.map(({ name, lines, entries }, place) => (
        <div key={place} class="unit-card">
          {pages.length > 1 && <h4>{name}</h4>}
          {lines.map(({ label, text, note }) => (
            <p key={label} title={note}>
              <b>{label}</b> {text}
            </p>
          ))}
          {entries.map((entry, i) => (
            <Entry key={i} {...entry} />
          ))}
        </div>
      ))}
    </Disclosure>
  );
}

/** Past this many, reminders are only named, so that the tracker stays in view. */
const MOST_WORDED = 3;

/** What the rules do not play of the acting unit. */
export function Reminders(props: Props) {
  const all = pagesOf(props).flatMap(({ entries }) =>
    entries.filter(({ handling }) => handling === 'reminder'),
  );
  const entries = all.filter(({ name }, i) => all.findIndex((other) => other.name === name) === i);
  if (entries.length === 0) return null;
  const worded = entries.filter(({ text, figures }) => text || figures).slice(0, MOST_WORDED);
  const named = entries
    .filter((entry) => !worded.includes(entry))
    .map(({ name }) => name)
    .join(', ');
  return (
    <section class="reminders" aria-label="Reminders">
      <span class="judged">Yours to judge</span>
      {worded.map(({ name, text, figures }) => (
        <p key={name} title={text}>
          <b>{name}.</b> {text || figures}
        </p>
      ))}
      {named && (
        <p title={named}>
          <b>{named}</b>
        </p>
      )}
    </section>
  );
}
