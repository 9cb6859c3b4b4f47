import { signal } from '@preact/signals';
import { sidesOf } from '../../core/battle';
import { battle } from '../battle/store';
import { Chips, TextField } from '../kit/fields';
import { Stack } from '../kit/parts';

const STOCK_SIDES = ['Attackers', 'Defenders'];
/** Kept from one creature to the next, since a DM musters a side at a time. */
const typed = signal<string | null>(null);

function knownSides(): string[] {
  const sides = battle.value ? sidesOf(battle.value) : [];
  return sides.length > 1 ? sides : [...new Set([...sides, ...STOCK_SIDES])].slice(0, 2);
}

export const musterSide = (): string => typed.value?.trim() || (knownSides()[0] ?? '');

export function SideField() {
  const choose = (side: string) => {
    typed.value = side;
  };
  const sides = knownSides();
  const other = typed.value !== null && !sides.includes(typed.value);
  return (
    <Stack>
      <Chips
        label="Side"
        value={other ? '' : musterSide()}
        options={[...sides, { value: '', label: 'Other side…' }]}
        onChange={choose}
      />
      {other && <TextField label="Side's name" value={typed.value ?? ''} onChange={choose} />}
    </Stack>
  );
}
