import type { Battle, Unit } from '../../core/battle';
import type { Livery } from '../../core/colours';
import { healthOf } from '../../core/standing';
import { grouped } from '../../core/words';
import { mapRulesOf, standingOf } from '../../engine/edition';
import { uiOf } from '../edition-ui';
import { classes } from '../kit/parts';
import { EMBLEMS } from './emblems';
import { centreOf, countersOf } from './paths';
import type { Standard } from './standards';

export interface FaceProps {
  readonly battle: Battle;
  readonly unit: Unit;
  readonly livery: Livery;
  readonly tag: string;
  readonly standard: Standard;
  /** Whether its head count and health may be shown. */
  readonly numbers: boolean;
}

const MOST_MARKS = 3;
const MARKS: Readonly<Record<string, string>> = {
  Aloft: '↑',
  Asleep: 'z',
  Routing: '!',
  'Rout test due': '?',
};

/** A small disc for each effect, down the counter's edge. */
function EffectMarks({ states }: { readonly states: readonly string[] }) {
  const marks = states.map((state) => MARKS[state] ?? [...state][0]);
  if (marks.length > MOST_MARKS) marks.splice(MOST_MARKS - 1, marks.length, '+');
  return (
    <>
      {marks.map((mark, i) => (
        <g key={i} class="effect" transform={`translate(37 ${-34 + 27 * i})`}>
          <circle r="15" />
          <text y="7.5">{mark}</text>
        </g>
      ))}
    </>
  );
}

/** What a counter says: side, emblem, tag, health and effects. It is drawn 100 wide. */
export function Face({ battle, unit, livery, tag, standard, numbers }: FaceProps) {
  const [{ grid }, { counterOf, emblemOf }] = [mapRulesOf(battle), uiOf(battle.rules).map];
  const [counter, emblem] = unit.object
    ? ['structure', unit.object.kind]
    : [counterOf(unit), emblemOf(unit)];
  const standing = standingOf(unit, battle);
  const { x, y } = centreOf(grid, standard, standard.size);
  const middle = grid.centre({ x: 0, y: 0 });
  const health = healthOf(standing);
  const counts = counter === 'tile' && numbers;
  const letters = Math.max(2, [...tag].length);
  return (
    <g
      class={classes(
        'face',
        counter,
        emblem === 'pc' && 'pc',
        standard.size === 1 && 'single',
        counts && 'counts',
      )}
      transform={`translate(${x} ${y}) scale(${standard.size / 100})`}
      style={{ color: livery.ink }}
    >
      {counter === 'token' ? (
        <circle class="body" r="47" />
      ) : (
        <path
          class="body"
          transform={`scale(100) translate(${-middle.x} ${-middle.y})`}
          d={countersOf(grid, { place: [{ x: 0, y: 0 }], blockSize: 1 }, 0.04)}
        />
      )}
      <path class="emblem" d={EMBLEMS[emblem].d} />
      <text class="tag" font-size={Math.min(36, 96 / letters)}>
        {tag}
      </text>
      {counts && <text class="count">{grouped(standing.alive)}</text>}
      {numbers && health < 1 && (
        <g class="health">
          <rect x="-24" width="48" height="6" />
          <rect x="-24" width={48 * health} height="6" />
        </g>
      )}
      <text class="side">{livery.mark}</text>
      <EffectMarks states={standing.states} />
    </g>
  );
}
