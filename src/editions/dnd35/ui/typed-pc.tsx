import { useState } from 'preact/hooks';
import { parsePowers } from '../../../core/powers/notation';
import { attempt } from '../../../core/problem';
import { SIZES } from '../../../core/size';
import { SpellListField } from '../../../ui/battle/power-fields';
import { withOwnSpells } from '../../../ui/bestiary';
import { NumberField, SelectField, TextField } from '../../../ui/kit/fields';
import { Disclosure, Row } from '../../../ui/kit/parts';
import type { MusterProps } from '../../edition-ui';
import type { Battle35 } from '../rules/battle';
import { ORDINARY_DC } from '../rules/presets';
import { ArmsFields } from './arms-fields';
import { BLANK_CHARACTER, type Character, type CharacterFigure, recruitOf } from './character';

export function TypedPc({ side, children }: Omit<MusterProps<Battle35>, 'creature'>) {
  const [character, setCharacter] = useState(BLANK_CHARACTER);
  const [spells, setSpells] = useState('');
  const recruit = () => recruitOf(character, side, withOwnSpells(parsePowers(spells), '3.5e'));
  const change = (part: Partial<Character>) => setCharacter({ ...character, ...part });
  const number = (key: CharacterFigure, label: string, placeholder = '0', min = -20, max = 100) => (
    <NumberField
      {...{ label, placeholder, min, max }}
      value={character[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <>
      <Row>
        <TextField label="PC's name" value={character.name} onChange={(name) => change({ name })} />
        <TextField
          label="Class"
          value={character.calling}
          onChange={(calling) => change({ calling })}
        />
      </Row>
      <Row>
        {number('level', 'Level', '1', 1)}
        {number('hp', 'Hit points', '', 1, 100_000)}
        {number('ac', 'AC', '', 0)}
        {number('initiative', 'Initiative')}
      </Row>
      <ArmsFields value={character} onChange={change} />
      <Disclosure summary="Saves, touch AC, size and speed">
        <Row>
          {number('fort', 'Fort')}
          {number('ref', 'Ref')}
          {number('will', 'Will')}
          {number('touchAc', 'Touch AC', `${character.ac ?? ''}`, 0)}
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
      <Disclosure summary="Spells">
        {number('spellDc', 'DC of a 1st-level spell', `${ORDINARY_DC + 1}`, 1)}
        <SpellListField value={spells} onChange={setSpells} />
      </Disclosure>
      {children(attempt(() => ({ unit: recruit(), block: null })))}
    </>
  );
}
