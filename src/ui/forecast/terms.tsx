import { signal } from '@preact/signals';
import type { Battle, Unit } from '../../core/battle';
import { isAfield } from '../../core/battle';
import { listed } from '../../core/words';
import { mapRulesOf } from '../../engine/edition';
import { DEFAULT_TERMS, type Terms } from '../../tactics/simulation';
import { NumberField, SelectField } from '../kit/fields';
import { Hint, Row } from '../kit/parts';

/** The forecast, Balance and auto-play all fight on these. */
export const terms = signal<Terms>(DEFAULT_TERMS);

const FARTHEST = 1500;
const NAMES_SHOWN = 3;

const OVERLAPS = [
  { value: '1', label: '1 rank' },
  { value: '2', label: '2 ranks' },
  { value: '3', label: '3 ranks' },
  { value: 'Infinity', label: 'Every block' },
];

function offMap(battle: Battle): Unit[] {
  return battle.units.filter((unit) => isAfield(unit) && (!battle.map || unit.place.length === 0));
}

export function namesOf(units: readonly Unit[]): string {
  const names = units.map(({ name }) => name);
  const more = names.length - NAMES_SHOWN;
  return listed(more > 1 ? [...names.slice(0, NAMES_SHOWN), `${more} more`] : names);
}

export function TermsFields({ battle }: { readonly battle: Battle }) {
  const unplaced = offMap(battle);
  if (unplaced.length === 0) return <Hint>Everyone starts from their place on the map.</Hint>;
  const { distance, ranks } = terms.value;
  return (
    <>
      <Row>
        <NumberField
          label="Opening distance (ft)"
          value={distance}
          min={0}
          max={FARTHEST}
          onChange={(feet = DEFAULT_TERMS.distance) => {
            terms.value = { ranks, distance: Math.max(0, Math.min(FARTHEST, Math.round(feet))) };
          }}
        />
        {!mapRulesOf(battle).singleCell && (
          <SelectField
            label="Overlap in melee"
            value={String(ranks)}
            options={OVERLAPS}
            onChange={(deep) => {
              terms.value = { distance, ranks: Number(deep) };
            }}
          />
        )}
      </Row>
      <Hint>
        {battle.map ? `Off the map: ${namesOf(unplaced)}.` : 'There is no map.'} The armies are
        taken to open this far apart
        {battle.round > 0 ? ', and to have been closing since round 1.' : '.'}
      </Hint>
    </>
  );
}
