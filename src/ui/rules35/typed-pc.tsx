import { useState } from 'preact/hooks';
import { attackOf, type Routine } from '../../core/attack';
import { creatureOf } from '../../core/creature';
import { requireDice } from '../../core/dice/notation';
import { attempt, refuse } from '../../core/problem';
import { SIZES, type Size } from '../../core/size';
import type { Battle35, Unit35 } from '../../rules35/battle';
import { muster35 } from '../../rules35/muster';
import type { MusterProps } from '../edition';
import { NumberField, SelectField, TextField } from '../kit/fields';
import { Disclosure, Row } from '../kit/parts';

type Figure = 'hp' | 'ac' | 'initiative' | 'toHit' | 'fort' | 'ref' | 'will' | 'level' | 'speed';

/** What is copied from a character sheet. */
interface Character extends Readonly<Partial<Record<Figure, number>>> {
  readonly name: string;
  readonly size: Size;
  readonly damage: string;
}

function recruitOf(character: Character, side: string): Unit35 {
  const { size, hp, ac, initiative = 0, toHit = 0, level = 1, speed = 30 } = character;
  const { fort, ref, will } = character;
  if (hp === undefined || ac === undefined) refuse("Type the PC's hit points and AC.");
  const dice = character.damage.trim() ? requireDice(character.damage, 'Damage') : null;
  const attack =
    dice &&
    attackOf({ name: 'attack', kind: 'melee', bonus: toHit, damage: [{ ...dice, type: '' }] });
  const routines: Routine[] = attack ? [[attack]] : [];
  const name = character.name.trim() || 'PC';
  const figures = { size, hp, ac, initiative, speed, hitDice: level, saves: { fort, ref, will } };
  const creature = creatureOf({
    name,
    edition: '3.5e',
    ...figures,
    routines,
    attacks: routines.flat(),
  });
  return muster35(creature, { side, role: 'pc', members: 1, name });
}

export function TypedPc({ side, children }: Omit<MusterProps<Battle35>, 'creature'>) {
  const [character, setCharacter] = useState<Character>({ name: '', size: 'Medium', damage: '' });
  const change = (part: Partial<Character>) => setCharacter({ ...character, ...part });
  const number = (figure: Figure, label: string, placeholder = '0', min = -20, max = 100) => (
    <NumberField
      {...{ label, placeholder, min, max }}
      value={character[figure]}
      onChange={(value) => change({ [figure]: value })}
    />
  );
  return (
    <>
      <TextField label="PC's name" value={character.name} onChange={(name) => change({ name })} />
      <Row>
        {number('hp', 'Hit points', '', 1, 100_000)}
        {number('ac', 'Armor Class', '', 0)}
        {number('initiative', 'Initiative')}
      </Row>
      <Row>
        {number('toHit', 'To hit')}
        <TextField
          label="Damage"
          value={character.damage}
          onChange={(damage) => change({ damage })}
        />
        {number('level', 'Level', '1', 1)}
      </Row>
      <Disclosure summary="Saves, size and speed">
        <Row>
          {number('fort', 'Fort')}
          {number('ref', 'Ref')}
          {number('will', 'Will')}
        </Row>
        <Row>
          <SelectField
            label="Size"
            value={character.size}
            options={SIZES}
            onChange={(size) => change({ size })}
          />
          {number('speed', 'Speed in feet', '30', 0, 1000)}
        </Row>
      </Disclosure>
      {children(attempt(() => ({ unit: recruitOf(character, side), block: null })))}
    </>
  );
}
