import { ABILITIES } from '../../../core/creature';
import { paceOf } from '../../../core/pace';
import { capitalized, signed } from '../../../core/words';
import { SpellListField } from '../../../ui/battle/power-fields';
import { CheckField, NumberField, TextField } from '../../../ui/kit/fields';
import { Disclosure, Row } from '../../../ui/kit/parts';
import { abilityModifier, proficiencyOf } from '../rules/profile';
import { type Hero, MAX_ATTACKS, usualCraft } from './hero';

type Figure =
  | 'hp'
  | 'ac'
  | 'proficiency'
  | 'initiative'
  | 'speed'
  | 'charisma'
  | 'toHit'
  | 'attacks'
  | 'range'
  | 'spellDc'
  | 'casterLevel';

/** Blank fields keep the creature's own figures, which show as placeholders. */
export function HeroFields(props: {
  readonly hero: Hero;
  readonly onChange: (hero: Hero) => void;
}) {
  const { hero, onChange } = props;
  const { base } = hero;
  const number = (
    key: Figure,
    label: string,
    usual: number | string | null,
    min: number,
    max = 100,
  ) => (
    <NumberField
      label={label}
      min={min}
      max={max}
      placeholder={String(usual ?? '')}
      value={hero[key]}
      onChange={(value) => onChange({ ...hero, [key]: value })}
    />
  );
  return (
    <>
      <TextField
        label={hero.pc ? "PC's name" : "Leader's name"}
        placeholder={base.name}
        value={hero.name ?? ''}
        onChange={(name) => onChange({ ...hero, name })}
      />
      <Row>
        {number('hp', 'Hit points', base.hp, 1, 100_000)}
        {number('ac', 'Armor Class', base.ac, 0)}
        {number('charisma', 'Cha mod', signed(abilityModifier(base, 'cha')), -5)}
      </Row>
      {hero.pc && (
        <Row>
          {number('proficiency', 'Proficiency', signed(proficiencyOf(base)), 0)}
          {number('toHit', 'To hit', null, -20)}
          <TextField
            label="Damage"
            placeholder={base.routines.length > 0 ? 'as row' : '1d8+3'}
            value={hero.damage ?? ''}
            onChange={(damage) => onChange({ ...hero, damage })}
          />
        </Row>
      )}
      <Row wrap>
        <CheckField
          label="Casts spells"
          value={hero.caster ?? base.caster}
          onChange={(caster) => onChange({ ...hero, caster })}
        />
        {hero.pc && (
          <CheckField
            label="Is a leader"
            value={hero.leads}
            onChange={(leads) => onChange({ ...hero, leads })}
          />
        )}
      </Row>
      {(hero.caster ?? base.caster) && (
        <>
          <Row>
            {number('spellDc', 'Spell DC', usualCraft(hero).dc, 1)}
            {number('casterLevel', 'Caster level', usualCraft(hero).casterLevel, 1, 20)}
          </Row>
          <SpellListField
            value={hero.spells ?? ''}
            onChange={(spells) => onChange({ ...hero, spells })}
          />
        </>
      )}
      {hero.pc && (
        <Disclosure summary="Saves">
          {[ABILITIES.slice(0, 3), ABILITIES.slice(3)].map((abilities) => (
            <Row key={abilities[0]}>
              {abilities.map((ability) => (
                <NumberField
                  key={ability}
                  label={`${capitalized(ability)} save`}
                  min={-20}
                  max={100}
                  placeholder={signed(base.saves[ability] ?? abilityModifier(base, ability))}
                  value={hero.saves?.[ability]}
                  onChange={(bonus) =>
                    onChange({ ...hero, saves: { ...hero.saves, [ability]: bonus } })
                  }
                />
              ))}
            </Row>
          ))}
        </Disclosure>
      )}
      {hero.pc && (
        <Disclosure summary="Attacks, range, speed and initiative">
          <Row>
            {number('attacks', 'Attacks', 1, 1, MAX_ATTACKS)}
            {number('range', 'Range (ft)', null, 0, 2000)}
          </Row>
          <Row>
            {number('speed', 'Speed (ft)', paceOf(base), 0, 1000)}
            {number(
              'initiative',
              'Initiative',
              signed(base.initiative ?? abilityModifier(base, 'dex')),
              -20,
            )}
          </Row>
        </Disclosure>
      )}
    </>
  );
}
