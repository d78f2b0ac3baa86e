/** No letter here is easily misread, and each list's length divides 256, so that a random byte favours none. */
const CONSONANTS = "bdfghjkmnprstvxz";
const VOWELS = "aeou";
const WORDS = 3;

/** Something that can be read aloud, such as "bamoke-tuzare-nofesa". It has 54 bits of chance. */
export function temporaryPassword() {
  return Array.from({ length: WORDS }, word).join("-");
}

function word() {
  const letters = [...crypto.getRandomValues(new Uint8Array(6))].map((byte, place) => {
    const choices = place % 2 ? VOWELS : CONSONANTS;
    return choices[byte % choices.length];
  });
  return letters.join("");
}
