// Open Game Content: figures from the 3.5 System Reference Document. See docs/credits.md.
// The first four are made by its rules for warriors, fighters and wizards.

/** Records are a blank line apart, and a bar or a new line ends a cell. */
export const STARTER_35 = `Name|Size|CR|HP|AC|Speed
Full Attack
HD|Touch AC|Flat-Footed AC|Init|BAB|Grapple|Reach|Fort|Ref|Will|Str|Dex|Con|Int|Wis|Cha|Caster|Type|Alignment|Languages
Special Attacks|Special Qualities|Feats
Armor|Skills|Powers

Human Spearman|Medium|1/2|5|16|20
Shortspear +3 melee (1d6+1) or javelin +1 ranged (1d6+1)
1|10|16|0|1|2|5|3|0|-1|13|11|12|10|9|8|no|Humanoid (Human)|N|Common
||Alertness, Weapon Focus (shortspear)
+4 scale mail, +2 heavy shield|Listen +1, Spot +1

Human Archer|Medium|1/2|5|14|30
Short sword +1 melee (1d6/19-20) or longbow +3 ranged (1d8/x3)
1|11|13|1|1|1|5|3|1|-1|11|13|12|10|9|8|no|Humanoid (Human)|N|Common
||Alertness, Weapon Focus (longbow)
+1 Dex, +3 studded leather|Listen +1, Spot +1

Fighter|Medium|5|42|21|20
Longsword +9 melee (1d8+5/19-20) or longbow +6 ranged (1d8/x3)
5|11|20|5|5|8|5|6|2|1|16|13|14|10|10|8|no|Humanoid (Human)|N|Common
||Improved Initiative, Weapon Focus (longsword), Weapon Specialization (longsword)
+1 Dex, +8 full plate, +2 heavy shield|

Wizard|Medium|5|19|12|30
Quarterstaff +1 melee (1d6-1) or light crossbow +4 ranged (1d8/19-20)
5|12|10|2|2|1|5|2|3|5|8|14|13|16|12|10|yes|Humanoid (Human)|N|Common, Draconic
Spells|Summon familiar|Combat Casting, Scribe Scroll
+2 Dex|Concentration +9, Spellcraft +11|Spells (caster level 5, DC 13, slots 4/3/2); Magic Missile; Sleep; Mage Armor; Scorching Ray; Web; Fireball; Haste

Dwarf|Medium|1/2|6|16|20
Dwarven waraxe +3 melee (1d10+1/x3) or shortbow +1 ranged (1d6/x3)
1|10|16|0|1|2|5|4|0|-1|13|11|14|10|9|6|no|Humanoid (Dwarf)|LG|Common, Dwarven
|Darkvision 60 ft., dwarf traits|Weapon Focus (dwarven waraxe)
+4 scale mail, +2 heavy shield|Appraise +2, Craft (blacksmithing) +2, Craft (stonemasonry) +2, Listen +2, Spot +2

Elf|Medium|1/2|4|15|30
Longsword +2 melee (1d8+1/19-20) or longbow +3 ranged (1d8/x3)
1|11|14|1|1|2|5|2|1|-1|13|13|10|10|9|8|no|Humanoid (Elf)|CG|Common, Elven
|Elven traits|Weapon Focus (longbow)
+1 Dex, +3 studded leather, +1 light shield|Hide +1, Listen +2, Search +3, Spot +2

Gnome|Small|1/2|6|16|20
Longsword +2 melee (1d6/19-20) or light crossbow +3 ranged (1d6/19-20)
1|11|16|0|1|-3|5|4|0|-1|11|11|14|10|9|8|no|Humanoid (Gnome)|NG|Common, Gnome
|Gnome traits|Weapon Focus (light crossbow)
+1 size, +4 chain shirt, +1 light shield|Hide +3, Listen +1, Spot +1

Halfling|Small|1/2|5|16|20
Longsword +3 melee (1d6/19-20) or light crossbow +3 ranged (1d6/19-20)
1|12|15|1|1|-3|5|4|2|0|11|13|12|10|9|8|no|Humanoid (Halfling)|N|Common, Halfling
|Halfling traits|Weapon Focus (longsword)
+1 size, +1 Dex, +3 studded leather, +1 light shield|Climb +2, Hide +4, Jump -4, Listen +3, Move Silently +1

Centaur|Large|3|26|14|50
Longsword +7 melee (2d6+6/19-20) and 2 hooves +3 melee (1d6+2) or composite longbow +5 ranged (2d6+4/x3)
4|11|12|2|4|12|5|3|6|5|18|14|15|8|13|11|no|Monstrous Humanoid|NG|Elven, Sylvan
|Darkvision 60 ft.|Dodge, Weapon Focus (hoof)
-1 size, +2 Dex, +3 natural|Listen +3, Move Silently +4, Spot +3, Survival +2

Kobold|Small|1/4|4|15|30
Spear +1 melee (1d6-1/x3) or sling +3 ranged (1d3)
1|12|14|1|1|-4|5|2|1|-1|9|13|10|10|9|8|no|Humanoid (Reptilian)|LE|Draconic
|Darkvision 60 ft., light sensitivity|Alertness
+1 size, +1 Dex, +1 natural, +2 leather|Craft (trapmaking) +2, Hide +6, Listen +2, Move Silently +2, Profession (miner) +2, Search +2, Spot +2

Goblin|Small|1/3|5|15|30
Morningstar +2 melee (1d6) or javelin +3 ranged (1d4)
1|12|14|1|1|-3|5|3|1|-1|11|13|12|10|9|6|no|Humanoid (Goblinoid)|NE|Goblin
|Darkvision 60 ft.|Alertness
+1 size, +1 Dex, +2 leather armor, +1 light shield|Hide +5, Listen +2, Move Silently +5, Ride +4, Spot +2

Hobgoblin|Medium|1/2|6|15|30
Longsword +2 melee (1d8+1/19-20) or javelin +2 ranged (1d6+1)
1|11|14|1|1|2|5|4|1|-1|13|13|14|10|9|8|no|Humanoid (Goblinoid)|LE|Common, Goblin
|Darkvision 60 ft.|Alertness
+1 Dex, +3 studded leather, +1 light shield|Hide +3, Listen +2, Move Silently +3, Spot +2

Bugbear|Medium|2|16|17|30
Morningstar +5 melee (1d8+2) or javelin +3 ranged (1d6+2)
3|11|16|1|2|4|5|2|4|1|15|12|13|10|10|9|no|Humanoid (Goblinoid)|CE|Common, Goblin
|Darkvision 60 ft., scent|Alertness, Weapon Focus (morningstar)
+1 Dex, +3 natural, +2 leather armor, +1 light wooden shield|Climb +3, Hide +4, Listen +4, Move Silently +6, Spot +4

Orc|Medium|1/2|5|13|30
Falchion +4 melee (2d4+4/18-20) or javelin +1 ranged (1d6+3)
1|10|13|0|1|4|5|3|0|-2|17|11|12|8|7|6|no|Humanoid (Orc)|CE|Common, Orc
|Darkvision 60 ft., light sensitivity|Alertness
+3 studded leather armor|Listen +1, Spot +1

Gnoll|Medium|1|11|15|30
Battleaxe +3 melee (1d8+2/x3) or shortbow +1 ranged (1d6/x3)
2|10|15|0|1|3|5|4|0|0|15|10|13|8|11|8|no|Humanoid (Gnoll)|CE|Gnoll
|Darkvision 60 ft.|Power Attack
+1 natural, +2 leather armor, +2 heavy steel shield|Listen +2, Spot +3

Lizardfolk|Medium|1|11|15|30
2 claws +2 melee (1d4+1) and bite +0 melee (1d4) or club +2 melee (1d6+1) and bite +0 melee (1d4) or javelin +1 ranged (1d6+1)
2|10|15|0|1|2|5|1|3|0|13|10|13|9|10|10|no|Humanoid (Reptilian)|N|Draconic
|Hold breath|Multiattack
+5 natural|Balance +4, Jump +5, Swim +2

Troglodyte|Medium|1|13|15|30
Club +1 melee (1d6) and claw -1 melee (1d4) and bite -1 melee (1d4) or 2 claws +1 melee (1d4) and bite -1 melee (1d4) or javelin +1 ranged (1d6)
2|9|15|-1|1|1|5|5|-1|0|10|9|14|8|10|10|no|Humanoid (Reptilian)|CE|Draconic
Stench|Darkvision 90 ft.|Multiattack, Weapon Focus (javelin)
-1 Dex, +6 natural|Hide +5, Listen +3

Ogre|Large|3|29|16|30
Greatclub +8 melee (2d8+7) or javelin +1 ranged (1d8+5)
4|8|16|-1|3|12|10|6|0|1|21|8|15|6|10|7|no|Giant|CE|Giant
|Darkvision 60 ft., low-light vision|Toughness, Weapon Focus (greatclub)
-1 size, -1 Dex, +5 natural, +3 hide armor|Climb +5, Listen +2, Spot +2

Minotaur|Large|4|39|14|30
Greataxe +9/+4 melee (3d6+6/x3) and gore +4 melee (1d8+2)
6|9|14|0|6|14|10|6|5|5|19|10|15|7|10|8|no|Monstrous Humanoid|CE|Giant
Powerful charge 4d6+6|Darkvision 60 ft., natural cunning, scent|Great Fortitude, Power Attack, Track
-1 size, +5 natural|Intimidate +2, Listen +7, Search +2, Spot +7

Troll|Large|5|63|16|30
2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)
6|11|14|2|4|14|10|11|4|3|23|14|23|6|9|6|no|Giant|CE|Giant
Rend 2d6+9|Darkvision 90 ft., low-light vision, regeneration 5, scent|Alertness, Iron Will, Track
-1 size, +2 Dex, +5 natural|Listen +5, Spot +6

Hill Giant|Large|7|102|20|30
Greatclub +16/+11 melee (2d8+10) or 2 slams +15 melee (1d4+7) or rock +8 ranged (2d6+7, range 120 ft.)
12|8|20|-1|9|20|10|12|3|4|25|8|19|6|10|7|no|Giant|CE|Giant
Rock throwing|Low-light vision, rock catching|Cleave, Improved Bull Rush, Power Attack, Improved Sunder, Weapon Focus (greatclub)
-1 size, -1 Dex, +9 natural, +3 hide armor|Climb +7, Jump +7, Listen +3, Spot +6

Skeleton|Medium|1/3|6|15|30
Scimitar +1 melee (1d6+1/18-20) or 2 claws +1 melee (1d4+1)
1|11|14|5|0|1|5|0|1|2|13|13|||10|1|no|Undead|NE|
|Damage reduction 5/bludgeoning, darkvision 60 ft., immunity to cold, undead traits|Improved Initiative
+1 Dex, +2 natural, +2 heavy steel shield|

Zombie|Medium|1/2|16|11|30
Slam +2 melee (1d6+1) or club +2 melee (1d6+1)
2|9|11|-1|1|2|5|0|-1|3|12|8|||10|1|no|Undead|NE|
|Single actions only, damage reduction 5/slashing, darkvision 60 ft., undead traits|Toughness
-1 Dex, +2 natural|

Ghoul|Medium|1|13|14|30
Bite +2 melee (1d6+1) and 2 claws +0 melee (1d3)
2|12|12|2|1|2|5|0|2|5|13|15||13|14|12|no|Undead|CE|
Ghoul fever, paralysis|Darkvision 60 ft., undead traits, +2 turn resistance|Multiattack
+2 Dex, +2 natural|Balance +6, Climb +5, Hide +6, Jump +5, Move Silently +6, Spot +7

Wolf|Medium|1|13|14|50
Bite +3 melee (1d6+1)
2|12|12|2|1|2|5|5|5|1|13|15|15|2|12|6|no|Animal|N|
Trip|Low-light vision, scent|Track, Weapon Focus (bite)
+2 Dex, +2 natural|Hide +2, Listen +3, Move Silently +3, Spot +3, Survival +1

Worg|Medium|2|30|14|50
Bite +7 melee (1d6+4)
4|12|12|2|4|7|5|6|6|3|17|15|15|6|14|10|no|Magical Beast|NE|
Trip|Darkvision 60 ft., low-light vision, scent|Alertness, Track
+2 Dex, +2 natural|Hide +4, Listen +6, Move Silently +6, Spot +6, Survival +2

Dire Wolf|Large|3|45|14|50
Bite +11 melee (1d8+10)
6|11|12|2|4|15|5|8|7|6|25|15|17|2|12|10|no|Animal|N|
Trip|Low-light vision, scent|Alertness, Run, Track, Weapon Focus (bite)
-1 size, +2 Dex, +3 natural|Hide +0, Listen +7, Move Silently +4, Spot +7, Survival +2

War Pony|Medium|1/2|13|13|40
2 hooves +3 melee (1d3+2)
2|11|12|1|1|3|5|5|4|0|15|13|14|2|11|4|no|Animal|N|
|Low-light vision, scent|Endurance
+1 Dex, +2 natural|Listen +5, Spot +5

Light Warhorse|Large|1|22|14|60
2 hooves +4 melee (1d4+3) and bite -1 melee (1d3+1)
3|10|13|1|2|9|5|6|4|2|16|13|17|2|13|6|no|Animal|N|
|Low-light vision, scent|Endurance, Run
-1 size, +1 Dex, +4 natural|Listen +4, Spot +4

Heavy Warhorse|Large|2|30|14|50
2 hooves +6 melee (1d6+4) and bite +1 melee (1d4+2)
4|10|13|1|3|11|5|7|5|2|18|13|17|2|13|6|no|Animal|N|
|Low-light vision, scent|Endurance, Run
-1 size, +1 Dex, +4 natural|Listen +5, Spot +4

Hippogriff|Large|2|25|15|50 ft., fly 100 ft.
2 claws +6 melee (1d4+4) and bite +1 melee (1d8+2)
3|11|13|2|3|11|5|6|5|2|18|15|16|2|13|8|no|Magical Beast|N|
|Darkvision 60 ft., low-light vision, scent|Dodge, Wingover
-1 size, +2 Dex, +4 natural|Listen +4, Spot +8

Elephant|Huge|7|104|15|40
Slam +16 melee (2d6+10) and 2 stamps +11 melee (2d6+5) or gore +16 melee (2d8+15)
11|8|15|0|8|26|10|12|7|6|30|10|21|2|13|7|no|Animal|N|
Trample 2d8+15|Low-light vision, scent|Alertness, Endurance, Iron Will, Skill Focus (Listen)
-2 size, +7 natural|Listen +12, Spot +10`;
