import { useState } from 'preact/hooks';
import { type Creature, isPc } from '../../../core/creature';
import { MAX_BATTLE_MEMBERS } from '../../../core/limits';
import { attempt, isProblem, type Problem } from '../../../core/problem';
import { Chips, NumberField } from '../../../ui/kit/fields';
import { Disclosure, Hint } from '../../../ui/kit/parts';
import type { Figure, Mustered, MusterProps } from '../../edition-ui';
import type { Battle35, Role } from '../rules/battle';
import { lacks35, type Muster35, muster35, type Primaries } from '../rules/muster';
import { BLOCK_MEMBERS, canFormRegiment, usualMembers } from '../rules/regiment';
import { statBlock35 } from '../rules/stat-block';
import { isAutomatic } from '../rules/weapons';
import { NO_ARMS, routinesOf } from './arms';
import { ArmsFields } from './arms-fields';
import { WeaponField } from './fields';

const ROLE_OPTIONS = [
  { value: 'regiment', label: 'Regiment' },
  { value: 'lone', label: 'Lone creature' },
  { value: 'pc', label: 'PC' },
] as const;

const formsRegiments = ({ size }: Creature): boolean => size === null || canFormRegiment(size);

const mustered = (creature: Creature, muster: Muster35): Mustered<Battle35> | Problem =>
  attempt(() => {
    const unit = muster35(creature, muster);
    const block = unit.role === 'regiment' ? statBlock35(creature, unit.members, muster) : null;
    return { unit, block };
  });

export const musterDefault = (creature: Creature, members: number | undefined, side: string) =>
  mustered(
    creature,
    isPc(creature)
      ? { side, members: 1, role: 'pc' }
      : { side, members: formsRegiments(creature) ? (members ?? usualMembers(creature)) : 1 },
  );

export const lacks = (creature: Creature): Figure[] => [
  ...lacks35(creature),
  ...(creature.attacks.some((it) => it.bonus === null && !isAutomatic(it))
    ? (['attackBonus'] as const)
    : []),
];

export function Muster({ creature: listed, side, children }: MusterProps<Battle35>) {
  const usual = usualMembers(listed);
  const [chosenRole, setRole] = useState<Role>(
    isPc(listed) ? 'pc' : usual > 1 ? 'regiment' : 'lone',
  );
  const [members, setMembers] = useState<number | undefined>(Math.max(BLOCK_MEMBERS, usual));
  const [primaries, setPrimaries] = useState<Primaries>({});
  const [arms, setArms] = useState(NO_ARMS);
  const [reach, setReach] = useState<number>();
  const issued = attempt(() => routinesOf(arms));
  const creature = {
    ...listed,
    reach: reach ?? listed.reach,
    routines: [...(isProblem(issued) ? [] : issued), ...listed.routines],
  };
  const fits = formsRegiments(creature);
  const role = fits || chosenRole === 'pc' ? chosenRole : 'lone';
  const result =
    role === 'regiment' && members === undefined
      ? { problem: 'Type how many members the regiment has.' }
      : mustered(creature, { side, role, members: members ?? 1, ...primaries });
  return (
    <>
      <Chips
        label="Joins as"
        value={role}
        options={ROLE_OPTIONS.slice(fits ? 0 : 1)}
        onChange={setRole}
      />
      {!fits && <Hint>Only Small, Medium and Large creatures form regiments.</Hint>}
      {role === 'regiment' && (
        <NumberField
          label="Members"
          required
          min={BLOCK_MEMBERS}
          max={MAX_BATTLE_MEMBERS}
          value={members}
          onChange={setMembers}
        />
      )}
      {(['melee', 'ranged'] as const).map((kind) => (
        <WeaponField
          key={kind}
          label={`Primary ${kind} attack`}
          routines={creature.routines}
          kind={kind}
          value={primaries[kind]}
          onChange={(name) => setPrimaries({ ...primaries, [kind]: name })}
        />
      ))}
      <Disclosure summary="Issue other weapons">
        <ArmsFields
          value={arms}
          onChange={(changed) => {
            setArms({ ...arms, ...changed });
            setPrimaries({});
          }}
        />
        <NumberField
          label="One creature's reach (ft)"
          min={0}
          max={100}
          step={5}
          placeholder={`${listed.reach ?? ''}`}
          value={reach}
          onChange={setReach}
        />
      </Disclosure>
      {children(isProblem(issued) ? issued : result)}
    </>
  );
}
