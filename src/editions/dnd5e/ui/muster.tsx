import { useState } from 'preact/hooks';
import { type Creature, isPc } from '../../../core/creature';
import { attempt } from '../../../core/problem';
import { sizeStep } from '../../../core/size';
import { CheckField, Chips } from '../../../ui/kit/fields';
import { Hint } from '../../../ui/kit/parts';
import type { MusterProps } from '../../edition-ui';
import type { Battle5e } from '../rules/battle';
import { hasReach, lone5e } from '../rules/muster';
import { ReachField } from './fields';
import { type Hero, newPc, planOfHero } from './hero';
import { HeroFields } from './hero-fields';
import { musterPlan, RegimentBuilder } from './regiment-builder';

const ROLES = ['Regiment', 'Lone creature', 'PC'] as const;

/** A PC, and anything Huge or larger, fights alone unless the DM says otherwise. */
function usualRole(creature: Creature): (typeof ROLES)[number] {
  if (isPc(creature)) return 'PC';
  return creature.size && sizeStep(creature.size) > 1 ? 'Lone creature' : 'Regiment';
}

export const musterDefault = (creature: Creature, count: number | undefined, side: string) =>
  attempt(() => {
    const pc = isPc(creature);
    return pc || (count === undefined && usualRole(creature) !== 'Regiment')
      ? { unit: lone5e({ creature, pc, leads: pc }, side), block: null }
      : musterPlan({ troops: [{ creature, count }] }, side);
  });

export function Muster(props: MusterProps<Battle5e>) {
  const [role, setRole] = useState(usualRole(props.creature));
  return (
    <>
      <Chips label="Joins as" value={role} options={ROLES} onChange={setRole} />
      {role === 'Regiment' ? (
        <RegimentBuilder {...props} />
      ) : (
        <Alone key={role} {...props} pc={role === 'PC'} />
      )}
    </>
  );
}

export const TypedPc = (props: Omit<MusterProps<Battle5e>, 'creature'>) => (
  <Alone {...props} creature={newPc().base} pc />
);

function Alone({ creature, side, children, pc }: MusterProps<Battle5e> & { readonly pc: boolean }) {
  const [typed, setHero] = useState<Hero>({ base: creature, pc, leads: pc });
  const [switched, setReach] = useState<boolean>();
  const hero = { ...typed, base: creature };
  const reach = switched ?? hasReach(creature);
  const recruit = () => ({ unit: { ...lone5e(planOfHero(hero), side), reach }, block: null });
  return (
    <>
      <Hint>Has hit points in place of units, and takes double damage from regiments.</Hint>
      {pc ? (
        <HeroFields hero={hero} onChange={setHero} />
      ) : (
        <CheckField
          label="Is a leader"
          value={hero.leads}
          onChange={(leads) => setHero({ ...hero, leads })}
        />
      )}
      <ReachField value={reach} onChange={setReach} />
      {children(attempt(recruit))}
    </>
  );
}
