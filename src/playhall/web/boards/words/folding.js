/** Turns typing into tiles as games/words/letters.py does. The hall folds every move again, and has the last word. */

/** What a word of a class's list may have besides letters. */
export const SIGNS = "'-";

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
const ACCENTS = new RegExp(
  [
    /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|[\ufe20-\ufe2f]|[\u0483-\u0489]|\u00b7/, // Latin, Greek, Cyrillic
    /[\u0591-\u05bd]|\u05bf|\u05c1|\u05c2|\u05c4|\u05c5|\u05c7/, // Hebrew
    /\u0640|[\u064b-\u065f]|\u0670/, // Arabic
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
/** Unicode builds these from a letter and an accent, but their readers see letters of their own. */
const WHOLE = new Set("йїўѓќӂӑӗӣӧӯӱӳӵӹؤئ");

/** @param {string} from @param {string | string[]} to @returns {[string, string][]} */
const pairs = (from, to) => [...from].map((letter, index) => [letter, to[index]]);
/** @param {number} first @param {string} to @returns {[string, string][]} */
const run = (first, to) => [...to].map((letter, index) => [String.fromCodePoint(first + index), letter]);

/** Letters that differ from another only by the keyboard that they were typed on. */
const KEYBOARD_VARIANTS = new Map([
  ...pairs("کیىہ", "كييه"),
  ...run(0x30a1, String.fromCodePoint(...Array.from({ length: 86 }, (_, index) => 0x3041 + index))),
]);
const COMMA_OR_CEDILLA = new Map(pairs("șşțţ", "şșţț"));

const PLAIN = new Map([
  ...pairs("œæß", ["oe", "ae", "ss"]),
  ...pairs("øłđħŧıς", "oldhtiσ"),
  ...pairs("ךםןףץ", "כמנפצ"),
  // The start, the vowel and the end of a Hangul syllable, as the letters on a keyboard.
  ...run(0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"),
  ...run(0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"),
  ...run(0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"),
  ...pairs("\u111a\u1121", "ㅀㅄ"),
]);

/**
 * The text without case, accents or surrounding spaces.
 * @param {string} text
 * @param {string} distinct Letters that stay, as tiles of their own.
 */
export function fold(text, distinct = "") {
  const straight = /['-]/.test(distinct) ? text.replace(/[’‘ʼ`´′]/g, "'").replace(/[‐‑–]/g, "-") : text;
  const composed = straight.replace(UNSEEN, "").normalize("NFKC");
  const small = composed.replaceAll("İ", "i").replaceAll("I", distinct.includes("ı") ? "ı" : "i");
  const parts = [...small.toLowerCase()].map((letter) => distinctTile(letter, distinct) ?? foldCharacter(letter));
  const tiles = [...parts.join("").normalize("NFC").trim()];
  const folded = tiles.map((tile) => (distinct.includes(tile) ? tile : (KEYBOARD_VARIANTS.get(tile) ?? tile))).join("");
  // NFKC splits the Thai and Lao vowel "am", which is one key, and NFC does not join it again.
  return folded.replaceAll("\u0e4d\u0e32", "\u0e33").replaceAll("\u0ecd\u0eb2", "\u0eb3");
}

/**
 * The tiles that the text fills. What is neither a letter nor distinct fills none.
 * @param {string} text
 * @param {string} distinct
 */
export function tilesOf(text, distinct = "") {
  return [...fold(text, distinct)].filter((tile) => /[\p{L}\p{M}]/u.test(tile) || distinct.includes(tile));
}

/** @param {string} letter @param {string} distinct */
function distinctTile(letter, distinct) {
  return [letter, COMMA_OR_CEDILLA.get(letter) ?? letter].find((tile) => distinct.includes(tile));
}

/** @param {string} character */
function foldCharacter(character) {
  if (WHOLE.has(character)) return character;
  return [...character.normalize("NFD").replace(ACCENTS, "")].map((part) => PLAIN.get(part) ?? part).join("");
}
