// Figures from the System Reference Document 5.1, CC BY 4.0. See docs/credits.md.
// The pike guard is its guard with no shield. The fighter and the wizard are 5th-level characters.

/** Records are a blank line apart, and a bar or a new line ends a cell. */
export const STARTER_5E = `Name|Size|CR|HP|AC|Speed
Attacks
Str|Dex|Con|Int|Wis|Cha|Caster|Type|Saving Throws|Damage Immunities|Damage Vulnerabilities
Traits|Powers

Commoner|Medium|0|4|10|30
Club +2 melee (1d4 bludgeoning)
10|10|10|10|10|10|no|Humanoid

Guard|Medium|1/8|11|16|30
Spear +3 melee (1d6+1 piercing) or spear +3 ranged (1d6+1 piercing)
13|12|12|10|11|10|no|Humanoid

Pike Guard|Medium|1/8|11|14|30
Pike +3 melee (1d10+1 piercing, reach 10 ft.)
13|12|12|10|11|10|no|Humanoid

Bandit|Medium|1/8|11|12|30
Scimitar +3 melee (1d6+1 slashing) or light crossbow +3 ranged (1d8+1 piercing)
11|12|12|10|10|10|no|Humanoid

Scout|Medium|1/2|16|13|30
2 shortswords +4 melee (1d6+2 piercing) or 2 longbows +4 ranged (1d8+2 piercing)
11|14|12|11|13|11|no|Humanoid

Berserker|Medium|2|67|13|30
Greataxe +5 melee (1d12+3 slashing)
16|12|17|9|11|9|no|Humanoid|||
Reckless

Veteran|Medium|3|58|17|30
2 longswords +5 melee (1d8+3 slashing) and shortsword +5 melee (1d6+3 piercing) or heavy crossbow +3 ranged (1d10+1 piercing)
16|13|14|10|11|10|no|Humanoid

Knight|Medium|3|52|18|30
2 greatswords +5 melee (2d6+3 slashing) or heavy crossbow +2 ranged (1d10 piercing)
16|11|14|11|11|15|no|Humanoid|Con +4, Wis +2||
Brave

Acolyte|Medium|1/4|9|10|30
Club +2 melee (1d4 bludgeoning)
10|10|10|10|14|11|yes|Humanoid|||
|Spellcasting (caster level 1, +4 to hit, DC 12, slots 3); Sacred Flame; Bless; Cure Wounds; Sanctuary

Priest|Medium|2|27|13|25
Mace +2 melee (1d6 bludgeoning)
10|10|12|13|16|13|yes|Humanoid|||
|Spellcasting (caster level 5, +5 to hit, DC 13, slots 4/3/2); \
Sacred Flame; Cure Wounds; Guiding Bolt; Sanctuary; Spiritual Weapon; Dispel Magic; Spirit Guardians

Mage|Medium|6|40|12|30
Dagger +5 melee (1d4+2 piercing) or dagger +5 ranged (1d4+2 piercing)
9|14|11|17|12|11|yes|Humanoid|Int +6, Wis +4||
|Spellcasting (caster level 9, +6 to hit, DC 14, slots 4/3/3/3/1); \
Fire Bolt; Mage Armor; Magic Missile; Shield; Misty Step; Counterspell; Fireball; Fly; Greater Invisibility; Ice Storm; Cone of Cold

Fighter|Medium|5|44|18|30
2 longswords +7 melee (1d8+4 slashing) or 2 longbows +4 ranged (1d8+1 piercing)
18|12|14|10|10|14|no|Humanoid|Str +7, Con +5

Wizard|Medium|5|32|12|30
Dagger +5 melee (1d4+2 piercing) or fire bolt +7 ranged (2d10 fire, range 120 ft.)
8|14|14|18|12|10|yes|Humanoid|Int +7, Wis +4||
|Spellcasting (caster level 5, +7 to hit, DC 15, slots 4/3/2); Magic Missile; Shield; Sleep; Scorching Ray; Web; Fireball; Haste

Centaur|Large|2|45|12|50
Pike +6 melee (1d10+4 piercing, reach 10 ft.) and hooves +6 melee (2d6+4 bludgeoning) or 2 longbows +4 ranged (1d8+2 piercing)
18|14|14|9|13|11|no|Monstrosity|||
Charge (3d6 piercing)

Kobold|Small|1/8|5|12|30
Dagger +4 melee (1d4+2 piercing) or sling +4 ranged (1d4+2 bludgeoning)
7|15|9|8|7|8|no|Humanoid|||
Pack Tactics; Sunlight Sensitivity

Goblin|Small|1/4|7|15|30
Scimitar +4 melee (1d6+2 slashing) or shortbow +4 ranged (1d6+2 piercing)
8|14|10|10|8|8|no|Humanoid

Hobgoblin|Medium|1/2|11|18|30
Longsword +3 melee (1d8+1 slashing) or longbow +3 ranged (1d8+1 piercing)
13|12|12|10|10|9|no|Humanoid|||
Martial Advantage (2d6)

Bugbear|Medium|1|27|16|30
Morningstar +4 melee (2d8+2 piercing) or javelin +4 ranged (1d6+2 piercing)
15|14|13|8|11|9|no|Humanoid|||
Surprise Attack (2d6)

Orc|Medium|1/2|15|13|30
Greataxe +5 melee (1d12+3 slashing) or javelin +5 ranged (1d6+3 piercing)
16|12|16|7|11|10|no|Humanoid|||
Aggressive

Gnoll|Medium|1/2|22|15|30
Spear +4 melee (1d6+2 piercing) or bite +4 melee (1d4+2 piercing) or longbow +3 ranged (1d8+1 piercing)
14|12|11|6|10|7|no|Humanoid|||
Rampage

Ogre|Large|2|59|11|40
Greatclub +6 melee (2d8+4 bludgeoning) or javelin +6 ranged (2d6+4 piercing)
19|8|16|5|7|7|no|Giant

Troll|Large|5|84|15|30
Bite +7 melee (1d6+4 piercing) and 2 claws +7 melee (2d6+4 slashing)
18|13|20|7|9|7|no|Giant|||
Regeneration (10, except acid or fire)

Hill Giant|Huge|5|105|13|40
2 greatclubs +8 melee (3d8+5 bludgeoning, reach 10 ft.) or rock +8 ranged (3d10+5 bludgeoning, range 60/240 ft.)
21|8|19|5|9|6|no|Giant

Skeleton|Medium|1/4|13|13|30
Shortsword +4 melee (1d6+2 piercing) or shortbow +4 ranged (1d6+2 piercing)
10|14|15|6|8|5|no|Undead||poison|bludgeoning
|Condition Immunities (exhausted, poisoned)

Zombie|Medium|1/4|22|8|20
Slam +3 melee (1d6+1 bludgeoning)
13|6|16|3|6|5|no|Undead|Wis +0|poison|
Undead Fortitude|Condition Immunities (poisoned)

Riding Horse|Large|1/4|13|10|60
Hooves +5 melee (2d4+3 bludgeoning)
16|10|12|2|11|7|no|Beast

Warhorse|Large|1/2|19|11|60
Hooves +6 melee (2d6+4 bludgeoning)
18|12|13|2|12|7|no|Beast|||
Trampling Charge (Str DC 14, prone)

Wolf|Medium|1/4|11|13|40
Bite +4 melee (2d4+2 piercing)
12|15|12|3|12|6|no|Beast|||
Pack Tactics|Bite (on bite, Str DC 11, prone)

Worg|Large|1/2|26|13|50
Bite +5 melee (2d6+3 piercing)
16|13|13|7|11|8|no|Monstrosity|||
|Bite (on bite, Str DC 13, prone)

Dire Wolf|Large|1|37|14|50
Bite +5 melee (2d6+3 piercing)
17|15|15|3|12|7|no|Beast|||
Pack Tactics|Bite (on bite, Str DC 13, prone)

Giant Spider|Large|1|26|14|30 ft., climb 30 ft.
Bite +5 melee (1d8+3 piercing)
14|16|12|2|11|4|no|Beast|||
|Bite (on bite, 2d8 poison, Con DC 11 half); Web (range 60 ft, +5 to hit, DC 12, restrained, recharge 5-6)

Hippogriff|Large|1|19|11|40 ft., fly 60 ft.
Beak +5 melee (1d10+3 piercing) and claws +5 melee (2d6+3 slashing)
17|13|13|2|12|8|no|Monstrosity

Elephant|Huge|4|76|12|40
Gore +8 melee (3d8+6 piercing)
22|9|17|3|11|6|no|Beast|||
Trampling Charge (Str DC 12, prone)`;
