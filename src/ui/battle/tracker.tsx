import { useEffect, useRef, useState } from 'preact/hooks';
import type { Battle, Unit } from '../../core/battle';
import { type Livery, liveriesOf } from '../../core/colours';
import { byInitiative, shownInitiative } from '../../core/initiative';
import { absenceOf, staysHidden } from '../../core/reinforcements';
import { healthOf } from '../../core/standing';
import { tagsOf } from '../../core/tags';
import { grouped } from '../../core/words';
import { standingOf } from '../../engine/edition';
import { isGate } from '../../map/board';
import { pageOf } from '../edition-page';
import { Button, classes, Meter } from '../kit/parts';
import { spotlight } from '../map/state';
import { UnitDrawer } from './unit-drawer';

/** More rows than this would slow every click, so the rest wait behind a button. */
const FIRST_ROWS = 40;
/** With more units than this, each takes one line until it is opened. */
const FEW = 4;

export function Tracker({ battle }: { readonly battle: Battle }) {
  const [open, setOpen] = useState<string | null>(null);
  const [all, setAll] = useState(false);
  const liveryOf = liveriesOf(battle);
  const tagOf = battle.map && tagsOf(battle);
  const acting = pageOf(battle).turnBar(battle).acting ?? [battle.turn];
  const order = [...battle.units].sort(byInitiative);
  const shown = all ? order : order.filter(({ id }, i) => i < FIRST_ROWS || id === battle.turn);
  const pane = useRef<HTMLElement>(null);
  // Whoever acts or is opened comes to the top, with those who follow beneath.
  useEffect(() => {
    const row = pane.current?.querySelector<HTMLElement>(
      open ? '[aria-expanded=true]' : '[aria-current=true]',
    );
    if (row) pane.current?.scrollTo({ top: row.offsetTop - 2 });
  }, [battle.turn, open]);
  return (
    <section ref={pane} aria-label="Tracker" class="stack">
      <ol class={classes('plain-list tracker', order.length > FEW && 'tight')}>
        {shown.map((unit) => (
          <li key={unit.id}>
            <UnitRow
              battle={battle}
              unit={unit}
              livery={liveryOf(unit.side)}
              tag={tagOf?.(unit)}
              acting={acting.includes(unit.id)}
              open={open === unit.id}
              toggle={() => setOpen(open === unit.id ? null : unit.id)}
            />
            {open === unit.id && <UnitDrawer battle={battle} unit={unit} />}
          </li>
        ))}
      </ol>
      {shown.length < order.length && (
        <Button look="quiet" onClick={() => setAll(true)}>
          Show all {order.length} units
        </Button>
      )}
    </section>
  );
}

function UnitRow(props: {
  readonly battle: Battle;
  readonly unit: Unit;
  readonly livery: Livery;
  /** Its counter's, when there is a map. */
  readonly tag?: string;
  readonly acting: boolean;
  readonly open: boolean;
  readonly toggle: () => void;
}) {
  const { battle, unit, livery, acting } = props;
  const standing = standingOf(unit, battle);
  const states = [
    ...standing.states,
    unit.withdrawn && (isGate(unit) ? 'Open' : absenceOf(unit)),
    staysHidden(unit) && 'Hidden',
  ];
  const told = [...new Set(states)].filter(Boolean).join(' · ');
  const light = (id: string | null) => () => {
    spotlight.value = id;
  };
  return (
    <button
      type="button"
      class={classes('unit', (standing.fallen || unit.withdrawn) && 'absent')}
      style={acting ? { background: livery.wash, borderColor: livery.ink } : undefined}
      aria-expanded={props.open}
      aria-current={acting}
      title={[`${unit.name} (${unit.side})`, standing.figures, told].join('\n').trim()}
      onPointerEnter={light(unit.id)}
      onPointerLeave={light(null)}
      onFocus={light(unit.id)}
      onBlur={light(null)}
      onClick={props.toggle}
    >
      <span class="unit-count">{shownInitiative(unit)}</span>
      <span class="unit-name">
        <span
          role="img"
          class="unit-tag"
          aria-label={`${unit.side}:`}
          style={{ color: livery.ink }}
        >
          {livery.mark}
          {props.tag}
        </span>
        <span class="clip">{unit.name}</span>
        {told && <b class="unit-states clip">{told}</b>}
      </span>
      <span class="unit-hp">
        {standing.members > 1 && <span class="unit-alive hint">×{grouped(standing.alive)}</span>}
        {grouped(standing.hp)}
        <span class="hint">/{grouped(standing.fullHp)} hp</span>
      </span>
      <Meter value={healthOf(standing)} colour={livery.ink} mark={standing.mark} />
      <span class="unit-figures hint">{standing.figures}</span>
    </button>
  );
}
