import type { Size } from '../core/size';

/** Our headers in French, German, Spanish, Italian and Portuguese, without accents or spaces. */
const HEADERS: Readonly<Record<string, string>> = {
  Name: 'nom nombre nome monstre monstruo mostro monstro kreatur criatura creatura bezeichnung',
  Edition: 'edicion edizione edicao regelwerk systeme sistema',
  Size: 'taille grosse groesse grossenkategorie tamano taglia dimensione dimensioni tamanho',
  Type: 'typ art kreaturentyp tipo',
  Alignment: 'alignement gesinnung alineamiento allineamento alinhamento tendencia',
  HP: 'pv pvs pdv pointsdevie tp lp trefferpunkte lebenspunkte pg pdg puntosdegolpe puntosdevida pf puntiferita pontosdevida vida',
  'Hit Dice': 'dv desdevie tw trefferwurfel dg dadosdegolpe dadivita dadivida dadosdevida',
  AC: 'ca classedarmure rk rustungsklasse ruestungsklasse clasedearmadura classearmatura classedarmatura classedearmadura',
  Armor: 'armure rustung armadura armatura',
  CR:
    'fp facteurdepuissance puissance dangerosite indicededangerosite defi hg herausforderung herausforderungsgrad ' +
    'desafio valordedesafio gs sfida gradodisfida gradosfida nd niveldedesafio',
  XP: 'px ep pe',
  Speed:
    'vd vit vitesse deplacement vitessededeplacement br bewegung bewegungsrate geschwindigkeit tempo ' +
    'vel velocidad movimiento velocita movimento deslocamento desl velocidade',
  Initiative: 'ini iniciativa iniziativa',
  'Base Attack': 'bba bonusdebasealattaque gab grundangriff ataquebase attaccobase',
  Grapple: 'lutte bmo ringkampf kmb presa lotta agarrar',
  Space: 'espace angriffsflache espacio spazio espaco',
  Reach: 'allonge portata',
  Range: 'portee reichweite alcance gittata',
  Str: 'for force st starke fue fuerza forza forca',
  Dex: 'dexterite ge ges geschicklichkeit des destreza destrezza',
  Con: 'ko kon konstitution constitucion cos costituzione constituicao',
  Int: 'in intelligenz inteligencia intelligenza',
  Wis: 'sag sagesse we wei weisheit sab sabiduria saggezza sabedoria',
  Cha: 'charisme ch car carisma',
  Fort: 'vig vigueur zah zahigkeit fortaleza tempra',
  Ref: 'reflexes reflejos riflessi reflexos',
  Will: 'volonte wil wille willen voluntad volonta vontade',
  Saves:
    'jetsdesauvegarde sauvegardes rettungswurfe salvaciones tiradasdesalvacion tirisalvezza testesderesistencia salvaguardas',
  Attack:
    'attaque attaques arme armes angriff angriffe waffe waffen ataque ataques arma armas attacco attacchi armi',
  'Full Attack': 'attaqueaoutrance vollerangriff ataquecompleto attaccocompleto ataquetotal',
  Melee: 'corpsacorps cac nahkampf cuerpoacuerpo mischia corpoacorpo',
  Ranged: 'adistance distance fernkampf adistancia distancia adistanza distanza',
  'To Hit':
    'toucher bonusdattaque angriffsbonus bonificadordeataque bonodeataque bonusdiattacco tiropercolpire bonusdeataque',
  Damage: 'degats dommages schaden dano danno danni',
  Actions: 'aktionen acciones azioni acoes',
  DR: 'rd reductiondedegats schadensreduzierung reducciondedano riduzionedeldanno reducaodedano',
  Resistances: 'resistenzen schadensresistenzen resistencias resistenze resistancesauxdegats',
  Immunities: 'immunites immunitaten schadensimmunitaten inmunidades immunita imunidades',
  Vulnerabilities:
    'vulnerabilites faiblesses anfalligkeiten schwachen vulnerabilidades vulnerabilita debolezze fraquezas',
  Spells: 'sorts zauber conjuros hechizos incantesimi magias',
  Senses: 'sens sinne sentidos sensi',
  Languages: 'langues sprachen idiomas lingue linguaggi',
  Feats: 'dons talente dotes talenti talentos',
  Skills: 'competences fertigkeiten habilidades abilita pericias',
  Traits: 'capacites particularites merkmale rasgos tratti tracos',
};

let ours: Map<string, string> | undefined;

/** Our header for a foreign one, given in lower case without accents or spaces. */
export function translated(squashed: string): string | undefined {
  ours ??= new Map(
    Object.entries(HEADERS).flatMap(([header, theirs]) =>
      theirs.split(' ').map((each) => [each, header] as const),
    ),
  );
  return ours.get(squashed);
}

/** Abbreviations, and the sizes in those languages. */
export const OTHER_SIZES: readonly (readonly [RegExp, Size])[] = [
  [/^(tp$|tr[eè]s petit|winzig|sehr klein|min[uú]sc|menud|mi[uú]d|diminut[oa])/i, 'Tiny'],
  [/^([pk]$|sml$|petit|klein|peque|piccol)/i, 'Small'],
  [/^(md$|moyen|mittel|m[eé]di[ao])/i, 'Medium'],
  [/^(lr?g$|grand|gro[sß])/i, 'Large'],
  [/^(tg$|tr[eè]s grand|riesig|[eé]norme)/i, 'Huge'],
  [/^(grg$|gig|gargant|mastodont|imens)/i, 'Gargantuan'],
];
