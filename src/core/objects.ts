/** T5: how one kind of object stands on a map. Each edition has its own figures for it. */
export interface ObjectType {
  /** In feet, as first offered. */
  readonly across: number;
  readonly down: number;
  /** It blocks shots, as a wall does. */
  readonly solid?: boolean;
  /** It makes a gap in the wall that it is put on, and its own side may open it. */
  readonly opens?: boolean;
  /** Anyone may stand on it, whatever lies below. */
  readonly bears?: boolean;
}

const DECLARED = {
  gate: { across: 5, down: 20, solid: true, opens: true },
  tower: { across: 15, down: 15, solid: true },
  bridge: { across: 20, down: 20, bears: true },
  wagon: { across: 10, down: 10 },
} satisfies Record<string, ObjectType>;

export type ObjectKind = keyof typeof DECLARED;
export const OBJECTS: Readonly<Record<ObjectKind, ObjectType>> = DECLARED;
// Object.keys forgets which keys they are.
export const OBJECT_KINDS = Object.keys(OBJECTS) as readonly ObjectKind[];

/** What makes a unit an object. Its hit points and AC are where a creature's are. */
export interface Structure {
  readonly kind: ObjectKind;
  /** In 5e, its damage threshold. */
  readonly hardness: number;
}

export interface ObjectFigures extends Structure {
  readonly hp: number;
  readonly ac: number;
}

/** The one word for how an object fares, since it does not bleed. */
export const soundnessOf = (hp: number, fullHp: number): string =>
  hp <= 0 ? 'Destroyed' : hp < fullHp ? 'Damaged' : 'Sound';
